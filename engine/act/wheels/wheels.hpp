// Wheels that a user names, unpacked for as long as they are looked at.
#pragma once

#include <memory>

#include <nvfind/check.hpp>
#include <nvfind/packaging.hpp>

#include "act/run/tool.hpp"

namespace nvfind {

class UnpackedWheels {
 public:
  /// Of each `.whl` among `given`, the binaries and the records. Throws `usage`.
  UnpackedWheels(Strings given, bool has_sysroot);

  /// Puts each wheel's own path in place of its temporary one.
  void restore(std::string& text) const;
  void restore(Check& check) const;
  void restore(Scan& scan) const;

  Strings paths;  ///< As given, but with a site directory for each wheel.
  Strings sites;

 private:
  void restore(Cause& cause) const;
  template <class Finding>
  void restore_finding(Finding& finding) const;

  std::unique_ptr<PrivateDirectory> temporary_;
  Strings originals_;
};

}  // namespace nvfind

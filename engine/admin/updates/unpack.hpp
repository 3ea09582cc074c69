// A release's archive, checked and unpacked.
#pragma once

#include <string>

#include "act/run/tool.hpp"

namespace nvfind {

/// A temporary directory with the archive's files, which is removed with this object.
class Unpacked {
 public:
  /// `given` names the archive in errors. `sha256` may be empty. Throws `usage`.
  Unpacked(const std::string& path, const std::string& given, const std::string& sha256);

  /// The archive's top, or the one folder that holds all of it.
  [[nodiscard]] const std::string& directory() const { return directory_; }

 private:
  PrivateDirectory temporary_;
  std::string directory_;
};

}  // namespace nvfind

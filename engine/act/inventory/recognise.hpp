// What a file is, wherever it lies and whatever it is called.
#pragma once

#include "decide/check/owners.hpp"

namespace nvfind {

class Recogniser {
 public:
  explicit Recogniser(Context& context);

  /// False if the name alone shows that the file is none of the catalog's, and holds none.
  [[nodiscard]] bool may_matter(const std::string& name) const;
  /// The file itself, or else the static copies in it. Nothing if it is neither.
  std::vector<InventoryFile> what_is(const std::string& path);
  /// For a file that is known to be the subject's.
  InventoryFile describe(Subject subject, const std::string& path);
  InventoryFile describe_other(const std::string& path);

 private:
  std::optional<Subject> library_called(const std::string& name);

  Context& context_;
  FileOwners owners_{context_};
  std::map<std::string, Subject> others_;  ///< The programs, archives and bitcode, by file name.
};

}  // namespace nvfind

// The files that a process would map for a program, a library or a Python package.
#pragma once

#include "decide/check/members.hpp"
#include "read/search/collector.hpp"

namespace nvfind {

inline bool is_program(const Collected& binary) {
  return binary.info.why_not_library.code == Why::is_program;
}

/// The interpreter of the environment that a site directory belongs to; empty if there is none. Its DT_RPATH
/// counts for every extension, which conda's packages rely on.
std::string interpreter_of(Files& files, const std::string& site);

/// The library of this name in the site's wheels; empty if there is none.
Reached in_wheel(Context& context, const std::string& site, Subject subject, const std::string& name);

class Foreteller {
 public:
  /// `unpacked` are site directories that hold one wheel each, without the packages that it requires.
  Foreteller(Context& context, const std::vector<Collected>& binaries, Strings unpacked)
      : context_(context), binaries_(binaries), unpacked_(std::move(unpacked)) {}

  [[nodiscard]] bool is_native() const;

  LoadOrder of_program(const std::string& path);
  /// As one process would open them, in this order. `framework` may be null.
  LoadOrder of_libraries(const Strings& paths, const Framework* framework);

  /// Whether installing the file's wheel would bring this library.
  bool comes_by_requirement(const std::string& path, Subject subject);

 private:
  enum class Wheels { never, where_missed, first };

  Process start(const Requester& program, const std::string& file);
  LoadOrder open_all(const Strings& paths, const Framework* framework, Wheels wheels);
  Reached amend(const std::string& root, Wheels wheels, const std::string& name, Reached predicted);

  Context& context_;
  const std::vector<Collected>& binaries_;
  Strings unpacked_;
};

}  // namespace nvfind

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace nvfind {

enum class Os { gnu_linux, windows };
enum class Arch { x86_64, aarch64 };

struct Platform {
  Os os = Os::gnu_linux;
  Arch arch = Arch::x86_64;

  static Platform host();
  static std::vector<Platform> all();
  static std::optional<Platform> parse(std::string_view name);

  [[nodiscard]] std::string_view os_name() const { return os == Os::windows ? "windows" : "linux"; }
  [[nodiscard]] std::string_view arch_name() const { return arch == Arch::aarch64 ? "aarch64" : "x86_64"; }
  /// "linux-x86_64".
  [[nodiscard]] std::string name() const;
  /// Debian's name for it, "x86_64-linux-gnu".
  [[nodiscard]] std::string multiarch() const;
  [[nodiscard]] bool is_windows() const { return os == Os::windows; }
  /// How it compares the names of files and variables.
  [[nodiscard]] Case letter_case() const { return is_windows() ? Case::folded : Case::exact; }
  /// What separates the elements of a variable such as PATH.
  [[nodiscard]] std::string_view list_separator() const { return is_windows() ? ";" : ":"; }
  /// The non-empty elements of such a variable.
  [[nodiscard]] Strings split_list(std::string_view value) const;
  /// The variable that has the loader's search path.
  [[nodiscard]] std::string library_path_variable() const {
    return is_windows() ? "PATH" : "LD_LIBRARY_PATH";
  }
  /// A scope is "all", an OS or a platform.
  [[nodiscard]] bool in_scope(std::string_view scope) const;

  bool operator==(const Platform&) const = default;
};

/// A list of directories, and what its reader would not take as part of one.
struct PathList {
  std::string name;  ///< For messages.
  Strings marks;

  static PathList variable(const std::string& name, Platform platform);
  static PathList run_path();

  /// The first mark in `directory`; empty if it has none.
  [[nodiscard]] std::string mark_in(std::string_view directory) const;
};

}  // namespace nvfind

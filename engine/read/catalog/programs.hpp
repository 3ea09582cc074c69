// search/rules.programs.yaml as plain structs; its keys are described in format_programs.cpp.
#pragma once

#include "read/catalog/types.hpp"

namespace nvfind {

/// A file that a package's compiler looks for in its own way, and not through the loader.
struct CompilerNeed {
  std::string request;
  Range versions{};        ///< Of the package.
  bool is_linked = false;  ///< It is a library that the system's linker has to find.
  Strings in_site{};
  Strings in_conda{};
  std::vector<Root> in_roots{};
  bool on_path = false;
  std::string beside_compiler{};  ///< A directory of the toolkit whose compiler is on PATH.
  std::string variable{};
  std::string value{};
};

struct Framework {
  std::string name;
  Strings packages{};
  Strings cuda_files{};
  std::string cuda_build{};
  bool refuses_other_compiler = false;
  Strings loads_wheels{};
  bool always_loads_wheels = false;
  Strings optional{};
  std::vector<CompilerNeed> compiles_with{};

  [[nodiscard]] bool has_package(const std::string& package) const;
};

/// How a library that was linked in statically shows.
struct StaticCopy {
  std::string entry;
  Strings texts;
  std::map<unsigned, std::string, std::greater<>> majors{};
};

struct ProgramRules {
  std::vector<Framework> frameworks;
  Strings frozen_markers;
  Strings frozen_folders;
  std::vector<StaticCopy> static_copies;

  /// Null if the package is part of none.
  [[nodiscard]] const Framework* framework_of(const std::string& package) const;
};

}  // namespace nvfind

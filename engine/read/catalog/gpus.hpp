// search/rules.gpus.yaml and search/rules.machine.yaml as plain structs; their keys are described in
// format_gpus.cpp.
#pragma once

#include "read/catalog/types.hpp"

namespace nvfind {

/// A compute capability as a number: 86 for 8.6.
using Capability = unsigned;

inline std::string capability_name(Capability capability) { return cat("sm_", capability); }

struct GpuKind {
  Capability capability = 0;
  Range cuda{};  ///< The releases that compile for it.
  unsigned first_driver = 0;
  unsigned last_driver = 0;  ///< 0 if none has dropped it.
  std::vector<std::pair<unsigned, unsigned>> ids{};
  bool has_geforce = false;
  std::string board{};  ///< Such a GPU shares machine code with no other.
  std::vector<Capability> may_take{};
  Capability once = 0;
};

struct GpuRules {
  std::vector<GpuKind> kinds;  ///< Oldest first.

  std::string bus;
  std::string vendor;
  Strings classes;
  std::string in_use;
  std::string kernel_driver;
  Strings device_trees;
  std::string geforce_digits;
  std::string visible_variable;

  std::map<unsigned, unsigned> ptx_of_driver;  ///< From a branch on; 84 is version 8.4.
  unsigned zstd_driver = 0;
  Strings driver_named_in;
  std::string board_release;
  std::map<unsigned, unsigned> boards;
  std::string compat_note;

  std::map<Capability, unsigned> empty_below;
  Strings only_ptx_variables;
  Strings no_ptx_variables;
  Strings compilers;
  Strings for_some_gpus;
  std::map<std::string, std::vector<std::pair<Range, Capability>>> oldest_gpu;

  /// Null if the catalog does not know it.
  [[nodiscard]] const GpuKind* kind(Capability capability) const;
};

struct DriverInterface {
  std::string name;
  Strings entries;
  std::vector<std::pair<Version, Version>> drivers;  ///< Each version of it, and its first driver; ascending.
};

struct CompilerFamily {
  std::string name;
  std::string error;
  std::string macro;
  Strings defaults;
  Strings programs;
  Strings version_dirs;
  std::string conda;
};

struct HostCompilerRules {
  std::string header;
  std::vector<CompilerFamily> families;
  Strings more_dirs;
  Strings wrappers;
  std::string variable;
  std::string cmake_variable;
  Strings flags_variables;
  Strings flags;
  std::string glibc_header;
  std::vector<std::pair<Version, std::string>> glibc_clashes;
  std::string own_sysroot;
  std::string glibc_mended_in;
};

struct MachineRules {
  std::vector<std::pair<std::string, Capability>> gpu_names;
  Strings ignored_words;
  Strings ambiguous_names;
  Strings geforce_names;

  std::string control_node;
  std::string gpu_node;
  Strings other_nodes;
  std::string node_maker;
  Strings container_marks;
  Strings no_bus_marks;

  Strings probe_calls;
  Strings probe_attributes;
  unsigned probe_seconds = 0;
  std::map<std::string, std::pair<std::string, std::string>> probe_errors;  ///< Its meaning, and the fix.

  std::vector<DriverInterface> interfaces;
  HostCompilerRules host_compilers;
};

GpuRules decode_gpu_rules(const Node& node, CatalogProblems& problems);
MachineRules decode_machine_rules(const Node& node, Platform platform);

}  // namespace nvfind

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace nvfind {

/// The way in that is used. A fix names an option as that way spells it.
enum class Caller {
  cpp,
  command,
  c,
  python,
  variables,  ///< It takes no options, as `nvfind::load` does not.
};

/// The command line's options. In each list the first element wins.
struct Options {
  std::vector<std::string> catalogs{};       ///< Catalog layers above all others.
  std::vector<std::string> prefixes{};       ///< Roots searched ahead of wheels and conda.
  std::vector<std::string> site_packages{};  ///< If any, they replace the discovered site directories.
  std::string cuda{};                        ///< "12" or "12.4": refuse files of another CUDA.
  std::string target{};                      ///< Such as "windows-x86_64"; empty for this machine's platform.
  std::string sysroot{};                     ///< Resolve inside this directory as if it were "/".
  std::string plan{};                        ///< A saved plan, which then answers in place of any search.
  bool allow_stubs = false;                  ///< Take a link-time stub if nothing else is there.
  bool isolated = false;                     ///< Read no variables, and no site or user catalog.
  bool local = false;                        ///< Load with RTLD_LOCAL.

  /// Whether the plan is for this process, so that what it has loaded counts. A sysroot or a foreign
  /// target turns this off.
  bool this_process = true;

  /// If any, they stand in for the running program's prefix, as an interpreter's own environment does.
  std::vector<std::string> program_prefixes{};

  /// Replaces the process's variables.
  std::optional<std::map<std::string, std::string>> environment{};

  /// Prefer the CUDA major of the active environment, or else of a loaded module, as the command does.
  bool follow_packages = false;

  /// Add what the libraries may open later, as `nvfind plan` does: for a plan that is saved or shipped.
  bool whole_plan = false;

  Caller caller = Caller::cpp;

  std::vector<std::string>
      gpus{};            ///< "sm_90", "9.0" or "H100": answer for these, and not for this machine's.
  std::string driver{};  ///< "570.86" or "580": likewise. It counts as installed.
  bool probe = false;    ///< A diagnosis also asks the driver itself, in a child process.
};

}  // namespace nvfind

// Making causes, and putting them into words. The table is <nvfind/causes.def>.
#pragma once

#include <array>
#include <optional>
#include <variant>

#include <nvfind/error.hpp>
#include <nvfind/plan.hpp>

#include "base/fix.hpp"

namespace nvfind {

using Why = CauseCode;

// clang-format off
#define NVFIND_WARNING_CODES(X) \
  X(catalog_loss) X(newer_catalog) X(contradicted) X(uncovered) \
  X(bad_catalog) X(bad_option) X(bad_registry) X(bad_variable) X(broken_companion) X(conflict) \
  X(dangling_link) X(driver_mismatch) X(driver_shipped) X(driver_too_old) X(foreign_companion) \
  X(damaged_package) X(overlapping_packages) X(unknown_part) X(executable_stack) X(encoding) \
  X(keys_dropped) X(misplaced_catalog) X(missing_companion) X(mistyped_variable) X(mixed_majors) \
  X(moved_by_headers) X(no_driver) X(no_effect) X(no_import_library) X(no_version) X(not_scanned) \
  X(old_catalog) X(preference_applied) X(preference_dropped) X(prefix_passed_over) X(run_path_not_enough) \
  X(saved_plan) X(stub) X(unmet_need) X(unreachable_companion) X(unreadable) X(unreadable_catalog) \
  X(variables_differ) X(variables_not_enough) X(version_unknown) X(policy) X(relation_broken) \
  X(toolkit_passed_over) X(not_found) X(two_copies) X(mixed_releases) X(replaced) \
  X(no_compiler) X(stale_toolkit) X(unwatched) X(requirement) X(cpu_build) X(compiler_input) \
  X(no_gpu) X(no_module) X(device_nodes) X(gpus_hidden) X(driver_too_new) X(driver_fails) X(driver_interface) \
  X(host_compiler) X(unfinished)
// clang-format on

enum class WarningCode {
#define NVFIND_NAME(name) name,
  NVFIND_WARNING_CODES(NVFIND_NAME)
#undef NVFIND_NAME
};

std::string_view to_string(WarningCode code);

/// The causes that have no code of their own.
enum class Aside {
  detail,
  hint,   ///< It helps the reader of one error, and a summary leaves it out.
  frame,  ///< It counts as its first ground does.
};

using CountsAs = std::variant<Aside, Flaw, WarningCode, ErrorCode>;

struct CauseRow {
  CountsAs counts_as;
  std::string_view wording;
};

inline constexpr auto cause_rows = std::to_array({
    CauseRow{Aside::detail, ""},
#define NVFIND_CAUSE(name, counts_as, wording) CauseRow{counts_as, wording},
#include <nvfind/causes.def>
#undef NVFIND_CAUSE
});

/// Calls `visit` with the name of each fact in a wording, once, in their order.
template <class Visit>
constexpr void each_fact(std::string_view wording, Visit visit) {
  for (auto at = wording.find('{'); at != std::string_view::npos; at = wording.find('{', at + 1)) {
    const std::string_view hole = wording.substr(at, wording.find('}', at) + 1 - at);
    if (hole != "{because}" && wording.find(hole) == at) visit(hole.substr(1, hole.size() - 2));
  }
}

constexpr std::size_t count_facts(Why code) {
  std::size_t count = 0;
  each_fact(cause_rows.at(static_cast<std::size_t>(code)).wording, [&](std::string_view) { ++count; });
  return count;
}

/// The three facts by which a message names a file.
struct Mention {
  std::string path;
  std::string cuda;
  std::string via;
};

class CauseParts {
 public:
  template <class Part>
  static constexpr std::size_t facts_in =
      std::is_same_v<Part, Cause> || std::is_same_v<Part, std::vector<Cause>>
          ? 0
          : 1 + (std::is_same_v<Part, Mention> ? 2 : 0);

  void add(std::string_view fact);
  void add(std::integral auto number) { add(std::to_string(number)); }
  void add(const Mention& file);
  void add(const Cause& ground);
  void add(const std::vector<Cause>& grounds);
  Cause finish(Why code);

 private:
  Cause cause_;
};

/// A cause from its facts, in the order of its wording, and from its grounds.
template <Why code, class... Parts>
Cause cause(const Parts&... parts) {
  static_assert((CauseParts::facts_in<Parts> + ... + 0) == count_facts(code), "the wording has other facts");
  CauseParts all;
  (all.add(parts), ...);
  return all.finish(code);
}

/// `none` for a name that this release does not know.
Why cause_named(std::string_view name);

CountsAs counts_as(const Cause& cause);
/// The spelling of its flaw, or of its code as a warning or an error.
std::string code_of(const Cause& cause);
/// `none` unless it is a refusal.
Flaw flaw_of(const Cause& cause);

/// All its lines, with those of its grounds.
Strings lines_of(const Cause& cause);
Cause without_hints(Cause cause);

Warning as_warning(Cause cause, Fix fix = {});
/// Also for one that was read from a file with no cause in it.
inline bool has_code(const Warning& warning, WarningCode code) { return warning.code == to_string(code); }

}  // namespace nvfind

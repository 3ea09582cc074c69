// What to do about a problem, as data. Every `fix` text of nvfind's is worded from one of these.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nvfind/export.h>

namespace nvfind {

/// Later releases may add to these. Each names the members of a step that it uses.
enum class Action {
  install,  ///< `packages`, with `installer` and `mode`. `path` is the Python or the conda environment, if it
            ///< is not the active one.
  uninstall,  ///< `packages`, with `installer`.
  remove,     ///< `path`. `mode` is "tree" for a directory with all in it.
  set,        ///< `variable` to `value`.
  unset,      ///< `variable`.
  prepend,    ///< `path` to the list in `variable`.
  take_off,   ///< `path` from the list in `variable`, which leaves `value`.
  run,        ///< Start the program under `nvfind run WORDS --`, which gives it `path` if that is set.
  command,    ///< Run `words`.
  manual,     ///< Only a person can do it, and `note` says what.
};

struct Package {
  std::string name;
  std::string range{};  ///< Such as ">=9.3,<10"; empty for any version.

  bool operator==(const Package& other) const { return name == other.name && range == other.range; }
};

struct FixStep {
  Action action = Action::manual;
  std::string installer{};  ///< "pip", "uv", "conda", "mamba", "micromamba", "pixi" or "apt".
  std::vector<Package> packages{};
  /// Empty; or "upgrade"; "reinstall", whatever the records say; or "restore", which is that with no other
  /// package.
  std::string mode{};
  std::string variable{};
  std::string value{};
  std::string path{};
  std::vector<std::string> words{};
  std::string note{};
  bool is_for_powershell = false;       ///< How it is worded.
  std::vector<FixStep> alternatives{};  ///< Any one of these may be taken in its place.
};

/// Steps to take in their order. There are none if nothing can be advised.
struct Fix : std::vector<FixStep> {
  Fix() = default;
  // NOLINTBEGIN(*-explicit-*): a step, or an instruction for a person, is a fix.
  Fix(FixStep step) { push_back(std::move(step)); }
  Fix(std::string instruction) {
    if (!instruction.empty()) emplace_back().note = std::move(instruction);
  }
  Fix(const char* instruction) : Fix(std::string(instruction)) {}
  // NOLINTEND(*-explicit-*)
};

/// "install", "take-off" and so on, as in the JSON output.
NVFIND_API std::string_view to_string(Action action);
/// A command or an instruction, without the alternatives.
NVFIND_API std::string to_string(const FixStep& step);
/// All of it, in one line.
NVFIND_API std::string to_string(const Fix& fix);

}  // namespace nvfind

// Picks one option for each slot so that all fit together. A pure function of `Facts`: it knows no files.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/range.hpp"

namespace nvfind::solve {

/// Something to be chosen: one kind of one entry.
using Slot = std::size_t;

/// What an option needs of another slot.
struct Requirement {
  Slot slot = 0;
  bool optional = false;
  bool driver = false;      ///< Optional unless the rules ask for the driver.
  bool together = false;    ///< It must lie in the same directory, or be known to be of the same release.
  std::string link_name{};  ///< The name under which it is linked in; empty if it is only declared.
  bool late = false;        ///< It is opened only for some work. The solver takes it as any optional one.
};

/// A file that could fill a slot.
struct Option {
  Slot slot = 0;
  std::string directory;       ///< Where it was found.
  std::string real_directory;  ///< Where it is, with links resolved.
  std::string installation;
  CudaVersion cuda;
  std::vector<Requirement> needs;
  std::vector<std::string> names{};  ///< The file names that it answers for.
  Release release{};
};

/// How well a dependency serves the library that is linked to it.
struct Link {
  bool answers_to_name = true;
  std::string missing{};                       ///< A symbol or a version that it alone could define.
  std::vector<std::string> missing_symbols{};  ///< Another of the library's dependencies may export these.

  [[nodiscard]] const std::string& first_lack() const {
    return missing_symbols.empty() ? missing : missing_symbols[0];
  }
};

class Facts {
 public:
  Facts() = default;
  Facts(const Facts&) = delete;
  Facts& operator=(const Facts&) = delete;
  virtual ~Facts() = default;

  /// A slot's options in search order; null past the last. Each keeps its address.
  virtual const Option* option(Slot slot, std::size_t index) = 0;
  /// Further options for a need's slot, which lie where only this dependent would look. It always gives the
  /// same ones, and none of those that `option` gives.
  virtual std::vector<const Option*> nearby(const Option& dependent, const Requirement& need) = 0;
  virtual const Link& link(const Option& library, const Requirement& need, const Option& dependency) = 0;
  virtual bool exports(const Option& option, const std::string& symbol) = 0;
};

/// Two slots that are to come from one installation, or else, unless `strict`, from one CUDA minor.
struct Pairing {
  Slot first = 0;
  Slot second = 0;
  bool strict = false;
};

/// What a request asks of its slot's option.
struct Demand {
  Slot slot = 0;
  std::string name{};
  Majors cuda{};
  Range range{};
  bool is_strict = false;  ///< A version that may or may not be in the range will not do.
};

/// The first `parts` numbers of two slots' releases are equal, or else the first slot's may be higher.
struct Match {
  Slot first = 0;
  Slot second = 0;
  std::size_t parts = 0;
  bool may_be_newer = false;

  /// True unless the two are known to break it.
  [[nodiscard]] bool holds(const Release& of_first, const Release& of_second) const;
  bool operator==(const Match&) const = default;
};

struct Rules {
  CudaVersion cuda;
  Majors preferred;
  std::vector<Demand> demands;
  std::vector<Pairing> pairings;
  std::vector<Match> matches;
  std::map<Slot, const Option*> fixed;
  std::vector<const Option*> shunned;
  /// Options that are settled outside the set, and count only in pairings and matches.
  std::map<Slot, const Option*> given;
  bool need_driver = false;
  std::size_t budget = 2'000'000;  ///< Options tried.
};

/// The more telling last.
enum class Reason {
  asked_name,
  asked_package,
  asked_version,
  unsure_version,
  asked_cuda,
  preference,
  mismatch,
  major,
  name,
  together,
  symbol
};

/// Why `option` could not stand. `other` is null if a rule alone refused it.
struct Clash {
  Reason reason = Reason::major;
  const Option* option = nullptr;  ///< For a fault of a link, the library.
  const Option* other = nullptr;   ///< For a fault of a link, the dependency.
  std::string detail;              ///< The missing name, symbol or version; or what was demanded.

  bool operator==(const Clash&) const = default;
};

/// A slot that has no options at all, or none that meets its demands. `needed_by` is null for a request.
struct Lack {
  Slot slot = 0;
  const Option* needed_by = nullptr;
};

/// Why an option was given up: what went wrong with it or below it.
struct Failure {
  std::vector<Clash> clashes;
  std::vector<Lack> lacks;
};

struct Solution {
  bool found = false;
  bool out_of_budget = false;
  std::size_t steps = 0;
  std::map<Slot, const Option*> chosen;      ///< Null for an optional slot that stays empty.
  Failure failure;                           ///< Unless found: the first few grounds of the proof.
  std::map<const Option*, Failure> refused;  ///< For each option given up, its last ground.
};

/// The first fitting set: by the requests from left to right, then by required needs, then by optional ones.
///
/// A slot's options are tried in this order: its ordinary ones; those near the dependents chosen so far;
/// none, if it is optional; and those near any other file that the requests can lead to.
Solution solve(Facts& facts, const std::vector<Slot>& requests, const Rules& rules);

/// Every rule that a given set breaks, in the order of the set. `solve` gives only sets that break none.
std::vector<Clash> judge(Facts& facts, const std::vector<const Option*>& set, const Rules& rules);

}  // namespace nvfind::solve

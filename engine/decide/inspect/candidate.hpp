#pragma once

#include <vector>

#include "decide/solve/solver.hpp"
#include "read/search/finder.hpp"

namespace nvfind {

/// A library outside the catalog that the loader would take for one of a candidate's needs.
struct SystemUse {
  std::string name;
  std::string path;
  const LibraryInfo* info = nullptr;
  Strings versions;  ///< Those that the user needs of it.
  bool needs_preload = false;
};

struct CompanionFile {
  std::string path;
  std::string soname;
  bool preload = false;
  bool needs_library = false;  ///< So it is loaded after its library, not before.
};

/// A file with nothing wrong in itself. Whether it fits the others is the solver's question.
struct Candidate : solve::Option {
  Subject subject;
  Found found;
  std::string path;  ///< As it is reported and loaded.
  std::string real;
  std::string soname;  ///< The bare name that it answers to once loaded.

  const LibraryInfo* info = nullptr;  ///< Null unless it is a library.
  Version version;
  bool is_stub = false;
  bool is_compat = false;  ///< A forward-compatibility driver, over an older kernel module.
  bool is_wheel = false;
  bool is_conda = false;
  bool ahead_of_module =
      false;  ///< A driver library newer than the kernel module, which it will not work with.
  std::vector<SystemUse> system_uses;     ///< Each after those that it needs.
  std::vector<CompanionFile> companions;  ///< Likewise.
  std::vector<Warning> warnings;          ///< They count if it is chosen.
};

inline Mention mention(const Candidate& file) {
  const Place& place = file.found.place;
  return {file.path, file.cuda.majors.known() ? file.cuda.description() : "",
          place.loaded() ? "already loaded" : place.found_via};
}

/// The solver hands back the options that it was given, and those are all candidates.
inline const Candidate& as_candidate(const solve::Option& option) {
  return static_cast<const Candidate&>(option);
}

/// Null if the solution leaves the slot empty, or never came to it.
inline const Candidate* chosen_for(const solve::Solution& solution, solve::Slot slot) {
  const auto found = solution.chosen.find(slot);
  return found == solution.chosen.end() ? nullptr : static_cast<const Candidate*>(found->second);
}

/// Numbers the subjects that a call meets.
class Slots {
 public:
  solve::Slot of(Subject subject) {
    const auto [known, is_new] = numbers_.try_emplace(subject.part, subjects_.size());
    if (is_new) subjects_.push_back(subject);
    return known->second;
  }
  [[nodiscard]] Subject subject(solve::Slot slot) const { return subjects_.at(slot); }

 private:
  std::vector<Subject> subjects_;
  std::map<const Part*, solve::Slot> numbers_;
};

}  // namespace nvfind

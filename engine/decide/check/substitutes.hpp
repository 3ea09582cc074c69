// nvfind's own answer for the libraries that another program asks for: the one search and solver, with the
// loader's choices tried first, so that as few as possible change.
#pragma once

#include <set>

#include "decide/check/judge.hpp"
#include "decide/plan/resolve.hpp"

namespace nvfind {

struct Substitutes {
  Attempt attempt;
  std::vector<std::size_t> asked;  ///< For each result, the index of the file that it is for.

  /// What the plan has in place of a mapped or missing file; null if it has nothing.
  [[nodiscard]] const std::string* path_for(const Image& image, std::size_t index) const;
};

/// For all that the program's own files ask for; or, if no set serves them all, for `needed` alone. The files
/// in `kept` stay as they are, as do the settled ones.
Substitutes find_substitutes(const Image& image, std::size_t needed, const std::set<std::size_t>& kept = {});

/// The files that `run` cannot or will not change when it comes to this load: those that earlier loads have
/// mapped without a fault, and those that are asked for by path and have none of their own.
std::set<std::size_t> kept_by_run(const Image& image, const std::vector<Fault>& faults, std::size_t load);

}  // namespace nvfind

// Puts the files of one process before the judge of decide/solve/fit.hpp, and words its verdict.
#pragma once

#include <nvfind/diagnosis.hpp>

#include "decide/check/image.hpp"

namespace nvfind {

struct Fault {
  Severity severity = Severity::error;
  Cause why;
  std::size_t culprit = 0;             ///< The file that another would have to replace.
  Fix fix{};                           ///< Empty if it takes a search to tell.
  std::optional<std::size_t> other{};  ///< The file that the culprit does not fit.
  bool is_tolerated = false;           ///< The program may do without the file, so it is told as a warning.
  bool is_note = false;                ///< It is worth knowing, and no problem.
  Fix last_resort{};  ///< In place of a package to install, if the search finds no other file.
};

/// Of the files that are mapped. It is for the caller to say what a miss means.
std::vector<Fault> judge(const Image& image);

/// A warning for each companion that its library would not find, or would find another file for.
std::vector<Fault> foretell_companions(const Image& image);

/// For a file that the loader does not find.
Cause cause_of_miss(const Image& image, std::size_t index);

/// For each library outside the catalog that lacks a symbol version which another such file needs.
std::vector<Fault> judge_versions(const LoadOrder& order, const Members& members);

/// For each library that is mapped or linked under a later name than its entry has.
std::vector<Fault> names_beyond_catalog(const Image& image);

}  // namespace nvfind

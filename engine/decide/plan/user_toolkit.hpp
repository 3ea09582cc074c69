#pragma once

#include "decide/plan/offers.hpp"

namespace nvfind {

/// A toolkit that the user has named in a variable.
struct UserToolkit {
  std::string variable;
  std::string root;
};

std::vector<UserToolkit> user_toolkits(Context& context);

/// A warning if such a toolkit has a requested file, and the answer is of another CUDA version. Only the
/// first is named, since the others mostly follow from it.
std::vector<Warning> passed_toolkit(Offers& offers, const solve::Solution& solution, const Record& record);

/// The prefixes, and then the toolkits that the variables name, each by its real path.
Strings named_roots(Context& context);

/// A warning if one of those is of a CUDA that the catalog lacks, and an answer is not of it.
std::vector<Warning> named_beyond_catalog(Offers& offers, const solve::Solution& solution);

}  // namespace nvfind

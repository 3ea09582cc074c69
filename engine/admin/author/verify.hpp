// The checks of `catalog verify`.
#pragma once

#include "admin/author/coverage.hpp"
#include "base/findings.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

/// What the checks share.
struct Verifier {
  Context& context;
  const TreeContents& tree;
  Installations& installations = context.installations;
  Findings findings{};
  std::vector<Candidate> libraries{};  ///< Those that have been checked.
};

/// A library that its entry declares: its needs, its CUDA major, and the names among its strings.
void verify_library(Verifier& verifier, const Claim& claim, const LibraryInfo& info);

/// After the libraries. Returns the include directories that have the marker.
Strings verify_headers(Verifier& verifier, Subject headers);

}  // namespace nvfind

#pragma once

#include <nvfind/packaging.hpp>

#include "decide/plan/session.hpp"

namespace nvfind {

struct BundleContents {
  std::vector<BundledFile> files;
  Strings left_out;
  Plan plan;  ///< For the manifest: with paths under the bundle, and without the driver.
};

/// Where each file of a plan goes: the bundle is laid out as a prefix, and as a stock toolkit if it has a
/// program that looks for others. The files at the `omitted` paths stay out.
BundleContents contents_of(Session& session, const Plan& plan, const Strings& omitted = {});

}  // namespace nvfind

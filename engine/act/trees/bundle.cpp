#include "act/trees/bundle_contents.hpp"
#include "act/trees/growing_set.hpp"
#include "act/trees/own_directory.hpp"
#include "act/trees/trees.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {

Bundle bundle_plan(Session& session, const Resolve& resolve, Plan plan, const Requests& requests,
                   const std::string& directory, const BundleOptions& options, const Strings& omitted) {
  if (directory.empty()) throw Error(cause<Why::bundle_unnamed>());
  GrowingSet set(session, resolve, requests.empty() ? requests_of(plan) : requests, std::move(plan));
  set.add_what_programs_use();
  const BundleContents contents = contents_of(session, set.plan(), omitted);
  if (contents.files.empty()) throw Error(cause<Why::nothing_to_bundle>());
  const OwnDirectory place(directory, "nvfind-bundle.json");
  place.require_replaceable();
  Bundle bundle{place.path(), contents.files, contents.left_out, false, set.warnings()};
  const auto manifest = [&](const std::vector<Written>& written) {
    return manifest_of(contents.plan, written);
  };
  bundle.written = !options.dry_run && place.replace({contents.files}, manifest, options);
  return bundle;
}

}  // namespace nvfind

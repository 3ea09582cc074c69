// `catalog install`, `rollback` and `status`.
#include <system_error>

#include "admin/updates/diff.hpp"
#include "admin/updates/release.hpp"
#include "admin/updates/update_store.hpp"
#include "base/fault.hpp"
#include "base/path.hpp"
#include "read/catalog/request.hpp"

namespace nvfind {
namespace {

std::string scope_option(UpdateScope scope) {
  return scope == UpdateScope::own ? "" : cat(" --", to_string(scope));
}

void warn_of_losses(const CatalogDiff& diff, const std::string& fix, std::vector<Warning>& warnings) {
  constexpr std::size_t most_named = 8;
  Strings removed;
  for (const CatalogChange& change : diff.changes) {
    if (change.change != "removed" || change.what == "key") continue;
    add_once(removed, change.what == "file" ? change.detail : Request{change.kind, change.name}.text());
  }
  const std::size_t first = warnings.size();
  if (!removed.empty())
    warnings.push_back(as_warning(cause<Why::release_removes>(join_some(removed, most_named))));
  for (const MovedAnswer& answer : diff.answers) {
    if (answer.before && !answer.after)
      warnings.push_back(as_warning(cause<Why::release_loses>(answer.request, *answer.before)));
  }
  if (warnings.size() > first) warnings.back() = as_warning(warnings.back().cause, fix);
}

void warn_of_newer_updates(const Version& version, UpdateScope scope, const Options& options,
                           std::vector<Warning>& warnings) {
  std::vector<Warning> unrelated;
  for (const Update& other : find_updates(find_shipped(), Environment(options), unrelated)) {
    if (version.parts >= other.version.parts) continue;
    warnings.push_back(as_warning(
        other.scope == scope
            ? cause<Why::older_than_previous>(version.text, other.version.text)
            : cause<Why::update_outranked>(version.text, other.version.text, other.layer.directory())));
  }
}

}  // namespace

Installed install_catalog(const std::string& release, const ReleaseOptions& how, const Options& options) {
  const UpdateStore store(how.scope, options);
  const CatalogRelease opened(release, how.sha256, find_shipped().bundled);
  Installed installed{
      {"update", store.link(), opened.version().text}, opened.warnings(), how.scope, !how.dry_run};
  warn_of_newer_updates(opened.version(), how.scope, options, installed.warnings);
  const std::string fix = cat(
      "if that is not meant, give the release's files `extends: true`, and keep those of the last update in "
      "it",
      how.dry_run ? "" : cat("; `nvfind catalog rollback", scope_option(how.scope), "` undoes this install"));
  // A fault in this shell's variables is no reason to refuse a release.
  if (const auto fault = fault_of([&] {
        warn_of_losses(compare_catalogs(find_layers(options), opened.in_place(how.scope, options), options),
                       fix, installed.warnings);
      }))
    installed.warnings.push_back(as_warning(cause<Why::losses_unknown>(fault->cause())));
  try {
    if (!how.dry_run) store.install(opened.layer(), opened.version());
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::cannot_install>(failure.what()),
                step::let_write(failure.code(), parent_of(store.link())));
  }
  return installed;
}

RolledBack rollback_catalog(UpdateScope scope, const Options& options) {
  const UpdateStore store(scope, options);
  try {
    if (const auto result = store.roll_back()) return *result;
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::cannot_roll_back>(failure.what()),
                step::let_write(failure.code(), parent_of(store.link())));
  }
  Strings others;
  for (const KeptRelease& release : catalog_status(options).releases) {
    if (release.state == "current") others.push_back("nvfind catalog rollback" + scope_option(release.scope));
  }
  throw Error(cause<Why::no_update>(parent_of(store.link())), join(others, "; or "));
}

CatalogStatus catalog_status(const Options& options) {
  const Layers layers = find_layers(options);
  CatalogStatus status{describe_layers(layers), {}, layers.warnings};
  // A scope that has no directory has no releases.
  for (const UpdateScope scope : all_scopes)
    fault_of([&] { append(status.releases, UpdateStore(scope, options).kept()); });
  return status;
}

}  // namespace nvfind

// `catalog diff`: the changes, and what they do to this machine's answers.
#include "admin/updates/diff.hpp"

#include "admin/updates/changes.hpp"
#include "admin/updates/release.hpp"
#include "base/wildcard.hpp"
#include "decide/plan/resolve.hpp"

namespace nvfind {
namespace {

std::optional<std::string> answer_to(Session& session, const Request& request) {
  const Attempt attempt = resolve_requests(session, {request});
  throw_if_fatal(attempt.error);
  if (attempt.error && attempt.error->code() == ErrorCode::usage) throw Error(*attempt.error);
  return attempt.plan ? std::optional(attempt.plan->results.at(0).path) : std::nullopt;
}

class AnswerComparer {
 public:
  AnswerComparer(const Layers& before, const Layers& after, const Options& options)
      : old_catalog_(before, target_platform(options)),
        new_catalog_(after, target_platform(options)),
        old_(options, old_catalog_),
        new_(options, new_catalog_) {}

  std::vector<MovedAnswer> run() {
    std::map<std::pair<std::string, Kind>, Subject> subjects;
    for (Catalog* catalog : {&old_catalog_, &new_catalog_}) {
      for (const auto& name : catalog->names()) {
        const Entry* entry = catalog->find_if_sound(name);
        if (entry == nullptr) continue;
        for (const Part& part : entry->parts)
          subjects.try_emplace({lower(name), part.kind}, Subject{entry, &part});
      }
    }
    for (const auto& [key, subject] : subjects) compare(subject);
    return std::move(moved_);
  }

 private:
  void compare(Subject subject) {
    Request request{subject.part->kind, subject.entry->name};
    const auto first = answer_to(old_, request);
    add(subject.request(), first, request);
    if (!first || subject.part->kind != Kind::library) return;
    // An older release may be installed behind the first answer, for the programs that were built with it.
    for (const auto& name : subject.part->file_names()) {
      request.file_name = name;
      const auto other = has_wildcards(name) ? std::nullopt : answer_to(old_, request);
      if (other && other != first) add(name, other, request);
    }
  }

  void add(const std::string& shown, const std::optional<std::string>& before, const Request& request) {
    if (const auto after = answer_to(new_, request); after != before)
      moved_.push_back({shown, before, after});
  }

  Catalog old_catalog_;
  Catalog new_catalog_;
  Session old_;
  Session new_;
  std::vector<MovedAnswer> moved_;
};

}  // namespace

CatalogDiff compare_catalogs(const Layers& before, const Layers& after, const Options& options) {
  CatalogDiff diff{list_changes(before, after), {}, {}};
  const auto may_move_answers = [](const CatalogChange& change) { return change.detail != "description"; };
  if (std::ranges::any_of(diff.changes, may_move_answers))
    diff.answers = AnswerComparer(before, after, options).run();
  return diff;
}

CatalogDiff diff_catalog(const std::string& release, const ReleaseOptions& how, const Options& options) {
  const CatalogRelease opened(release, how.sha256, find_shipped().bundled);
  CatalogDiff diff = compare_catalogs(find_layers(options), opened.in_place(how.scope, options), options);
  diff.warnings = opened.warnings();
  return diff;
}

CatalogDiff diff_releases(const std::string& before, const std::string& after, const ReleaseOptions& how,
                          const Options& options) {
  const Layer bundled = find_shipped().bundled;
  const CatalogRelease old(before, {}, bundled);
  const CatalogRelease fresh(after, how.sha256, bundled);
  CatalogDiff diff =
      compare_catalogs(old.in_place(how.scope, options), fresh.in_place(how.scope, options), options);
  diff.warnings = old.warnings();
  append(diff.warnings, fresh.warnings());
  return diff;
}

}  // namespace nvfind

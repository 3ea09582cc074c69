#include <utility>

#include "act/lazy/lazy.hpp"
#include "decide/plan/advice.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {
namespace {

/// Being there counts for more than being new enough, and the library that is called comes first.
Plan largest_set(const Resolve& resolve, const Requests& ranked) {
  Requests set;
  std::vector<Range> ranges;
  Plan plan;
  const auto holds = [&] {
    Attempt attempt = resolve(set);
    throw_if_fatal(attempt.error);
    if (attempt.error && set.size() == 1 && !set[0].range) throw Error(*attempt.error);
    if (attempt.plan) plan = std::move(*attempt.plan);
    return !attempt.error;
  };
  for (const Request& request : ranked) {
    set.push_back(request);
    const Range range = std::exchange(set.back().range, {});
    holds() ? ranges.push_back(range) : set.pop_back();
  }
  for (std::size_t i = 0; i < set.size(); ++i) {
    set[i].range = ranges[i];
    if (ranges[i] && !holds()) set[i].range = {};
  }
  return plan;
}

}  // namespace

Plan plan_for_one_of(Session& session, const Resolve& resolve, const Requests& requests, std::size_t index) {
  Catalog& catalog = session.context.catalog;
  const Request own = catalog.canonical(requests.at(index));
  Requests all;
  // This machine's catalog may lack one of the others.
  for (const Request& request : requests) fault_of([&] { all.push_back(catalog.canonical(request)); });
  Attempt whole = resolve(all);
  Requests ranked = {own};
  std::ranges::remove_copy(all, std::back_inserter(ranked), own.name, &Request::name);
  Plan plan = subset_of(whole.plan ? *whole.plan : largest_set(resolve, ranked), {{own.kind, own.name}});
  const auto file = std::ranges::find(plan.files, plan.results.at(0).path, &File::path);
  if (file != plan.files.end() && own.range.holds(Release::parse(file->release.value_or(""))) != Verdict::yes)
    plan.warnings.push_back(as_warning(
        cause<Why::older_than_built>(file->path, file->release.value_or(""), own.name + own.range.text()),
        Advice(session).to_install({catalog.subject(own), own.cuda, own.range, {own.file_name}})));
  return plan;
}

}  // namespace nvfind

#include "decide/plan/user_toolkit.hpp"

#include <ranges>

#include "base/option_names.hpp"
#include "base/path.hpp"
#include "decide/inspect/undeclared.hpp"
#include "decide/plan/resolve.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

struct Offered {
  std::string path;
  CudaVersion cuda;
  Cause refusal;  ///< If it is unfit in itself.
};

std::optional<Offered> offered_by(Session& session, const UserToolkit& toolkit, Subject subject) {
  Places places;
  add_root(session.context, toolkit.root, subject.part->directories({"root"}),
           {toolkit.variable, toolkit.variable}, places);
  CandidateStream stream(session.inspector, subject, Finder(session.context, subject, places.list));
  if (const Candidate* file = stream.at(0)) return Offered{file->found.path, file->cuda, {}};
  const std::vector<Look>& looks = stream.finder().looks();
  const auto refused = std::ranges::find(looks, Outcome::refused, &Look::outcome);
  if (refused == looks.end()) return std::nullopt;
  return Offered{refused->path,
                 session.context.installations.cuda_of(session.context.files.real(toolkit.root)),
                 refused->cause};
}

Warning warning_for(Session& session, const UserToolkit& toolkit, Offered own, const Candidate& taken,
                    const Search& search) {
  for (const Look& look : search.looks) {
    if (!own.refusal && look.outcome == Outcome::refused &&
        session.context.files.same_file(look.path, own.path))
      own.refusal = look.cause;
  }
  if (const CudaVersion asked = asked_cuda(session.context); !own.cuda.agrees_with(asked))
    own.refusal = cause<Why::other_cuda>(asked.description());
  const Mention file = mention(taken);
  Fix fix = step::set("NVFIND_PREFIX", session.context.files.on_target(toolkit.root));
  // The environment's packages would not thank the user for another CUDA.
  if (own.refusal || taken.found.place.chosen() || session.lead().why)
    fix = cat(
        "point ", toolkit.variable, " at a toolkit of CUDA ", taken.cuda.description(),
        ", or insist on its own with ",
        option_setting(session.context.options.caller, Option::cuda, own.cuda.text().value_or("VERSION")));
  const Cause why = own.refusal ? own.refusal : cause<Why::earlier_place>(file.via);
  return as_warning(
      cause<Why::toolkit_passed_over>(file, toolkit.variable, own.cuda.description(), own.path, why), fix);
}

std::optional<Warning> by_names_in(Context& context, const std::string& root, Subject subject) {
  Places places;
  add_root(context, root, subject.part->directories({"root"}),
           {.source = {}, .found_via = {}, .step = Step::prefix}, places);
  Finder finder(context, subject, places.list);
  while (finder.next()) {
  }
  return unknown_major_among(context, subject, finder.looks());
}

}  // namespace

std::vector<UserToolkit> user_toolkits(Context& context) {
  std::vector<UserToolkit> toolkits;
  for (const auto& variable : context.catalog.rules().toolkit_variables) {
    const Strings& roots = expand_root(context, {"$" + variable, {}}).directories;
    if (!roots.empty()) toolkits.push_back({variable, roots[0]});
  }
  return toolkits;
}

Strings named_roots(Context& context) {
  Strings roots = path_list(context.target, "NVFIND_PREFIX");
  for (const auto& prefix : context.options.prefixes | std::views::reverse) {
    if (!prefix.empty()) roots.insert(roots.begin(), context.files.enter(prefix));
  }
  for (const UserToolkit& toolkit : user_toolkits(context)) roots.push_back(toolkit.root);
  for (auto& root : roots) root = context.files.real(root);
  return roots;
}

std::vector<Warning> named_beyond_catalog(Offers& offers, const solve::Solution& solution) {
  Context& context = offers.session().context;
  const Majors asked = asked_cuda(context).majors;
  if (asked.known() && !context.catalog.rules().is_beyond(asked)) return {};
  for (const auto& root : named_roots(context)) {
    for (const solve::Slot slot : offers.requests()) {
      const Candidate& taken = *chosen_for(solution, slot);
      if (taken.subject.part->driver || taken.subject.entry->any_cuda || taken.found.place.pinned()) continue;
      const Majors majors = context.installations.cuda_of(root).majors;
      if (majors.known() && taken.cuda.majors.within(majors)) continue;
      std::optional<Warning> warning = unknown_major(context, root, majors);
      if (!majors.known() && !is_inside(taken.real, root))
        warning = by_names_in(context, root, taken.subject);
      if (warning) return {std::move(*warning)};
    }
  }
  return {};
}

std::vector<Warning> passed_toolkit(Offers& offers, const solve::Solution& solution, const Record& record) {
  Session& session = offers.session();
  const std::vector<UserToolkit> toolkits = user_toolkits(session.context);
  for (std::size_t i = 0; i < offers.slots().size() && !toolkits.empty(); ++i) {
    const Candidate* taken = chosen_for(solution, offers.slots()[i]);
    if (!has(offers.requests(), offers.slots()[i]) || !taken->cuda.majors.known()) continue;
    const auto holds_it = [&](const UserToolkit& toolkit) {
      return is_inside(taken->real, session.context.files.real(toolkit.root));
    };
    if (std::ranges::any_of(toolkits, holds_it)) continue;
    for (const UserToolkit& toolkit : toolkits) {
      const auto own = offered_by(session, toolkit, taken->subject);
      if (own && !own->cuda.agrees_with(taken->cuda))
        return {warning_for(session, toolkit, *own, *taken, record.at(i))};
    }
  }
  return {};
}

}  // namespace nvfind

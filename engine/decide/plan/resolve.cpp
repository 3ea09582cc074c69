#include "decide/plan/resolve.hpp"

#include "base/option_names.hpp"
#include "base/path.hpp"
#include "decide/plan/assemble.hpp"
#include "decide/plan/failure.hpp"
#include "decide/plan/preferences.hpp"
#include "decide/plan/record.hpp"
#include "decide/plan/unknown_parts.hpp"
#include "decide/plan/user_toolkit.hpp"

namespace nvfind {
namespace {

/// A fault in a place beyond the answer does not undo the answer.
void look_everywhere(Offers& offers, std::vector<Warning>& warnings) {
  for (const solve::Slot slot : offers.slots()) {
    if (const auto fault = fault_of([&] { offers.session().stream(slot).finish(); }))
      add_once(warnings, as_warning(cause<Why::earlier_failure>(fault->cause()), step::validate_catalog()));
  }
}

Attempt attempt_of(Session& session, const Requests& requests) {
  const Query& query = session.context.query;
  solve::Rules rules = rules_of(session.context);
  Offers offers(session, requests);
  rules.demands = offers.demands();
  solve::Solution solution = offers.solve(rules);

  std::vector<Warning> later =
      solution.found ? apply_preferences(offers, rules, solution) : std::vector<Warning>();
  if (query.detail >= Detail::survey) look_everywhere(offers, later);
  Record record = make_record(offers, solution, rules.cuda);
  if (!solution.found) {
    session.habits();  // In either case, since it tells of a fault in the rules for packages.
    if (query.detail == Detail::brief || (query.detail == Detail::survey && is_simply_absent(record))) {
      const Cause why = headline_of(offers, solution, record);
      return {{}, Error(why, {}, std::move(record))};
    }
    return {{}, make_error(offers, solution, rules.cuda, Advice(session), std::move(record))};
  }

  Plan plan = assemble_plan(offers, solution);
  plan.record = std::move(record);
  std::vector<Warning> warnings = search_warnings(offers);
  append(warnings, passed_prefix(plan.record));
  append(warnings, later);
  append(warnings, passed_toolkit(offers, solution, plan.record));
  append(warnings, named_beyond_catalog(offers, solution));
  append(warnings, passed_plugins(offers, solution, plan.record));
  if (query.depth == Depth::shipped) append(plan.warnings, unknown_parts(session.context, plan));
  plan.warnings.insert(plan.warnings.begin(), warnings.begin(), warnings.end());
  return {std::move(plan), {}};
}

}  // namespace

CudaVersion asked_cuda(const Options& options, const Environment& environment) {
  const bool by_option = !options.cuda.empty();
  const std::string text = by_option ? options.cuda : environment.get("NVFIND_CUDA").value_or("");
  const CudaVersion cuda = CudaVersion::from(Version::whole(trim(text)));
  if (text.empty() || cuda.majors.known()) return cuda;
  throw Error(
      cause<Why::bad_cuda>(by_option ? option_name(options.caller, Option::cuda) : "NVFIND_CUDA", text));
}

void require_readable_options(const Context& context) {
  asked_cuda(context);
  context.machine.stated();
}

solve::Rules rules_of(const Context& context) {
  require_readable_options(context);
  solve::Rules rules;
  rules.cuda = asked_cuda(context);
  rules.need_driver = context.query.needs_driver;
  return rules;
}

Depth depth_for(Catalog& catalog, const Requests& requests) {
  bool is_companion = false;
  for (const Request& request : requests) {
    if (request.file_name.empty() && !has(request.name, '.')) continue;
    fault_of([&] {  // Resolving it will tell.
      const Request own = catalog.canonical(request);
      is_companion = is_companion || catalog.subject(own).part->has_companion(own.file_name);
    });
  }
  return is_companion ? Depth::companions : Depth::answer;
}

Attempt resolve_requests(Session& session, const Requests& requests) {
  try {
    return attempt_of(session, requests);
  } catch (const Error& error) {
    return {{}, error};
  }
}

}  // namespace nvfind

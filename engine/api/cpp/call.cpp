#include "api/cpp/call.hpp"

#include "api/cpp/log.hpp"
#include "act/json/saved_plan.hpp"
#include "act/load/load.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {

ResolverState::ResolverState(Options given) : options(std::move(given)) {
  if (options.plan.empty()) options.plan = environment.get("NVFIND_PLAN").value_or("");
  if (options.plan.empty()) catalog();
}

Catalog& ResolverState::catalog() {
  const std::scoped_lock lock(mutex);
  if (!opened) opened.emplace(find_layers(options, environment), platform);
  return *opened;
}

Session& Call::session() { return session_ ? *session_ : session_.emplace(state_.options, state_.catalog()); }

Plan Call::saved_answer(const Requests& requests, const Purpose& purpose) {
  const Options& options = state_.options;
  if (!saved_) saved_ = read_saved_plan(options.plan);
  if (saved_->target != state_.platform.name())
    throw Error(cause<Why::plan_of_other_target>(options.plan, saved_->target, state_.platform.name()));
  // Only a name that the plan does not have is looked up in the catalog.
  Requests known = requests;
  for (Request& request : known) {
    const auto has_it = [&](const File& file) { return same_text(file.name, request.name, Case::folded); };
    if (std::ranges::none_of(saved_->files, has_it))
      fault_of([&] { request = state_.catalog().canonical(request); });
  }
  Plan plan = requests.empty() ? *saved_ : subset_of(*saved_, known, options.plan);
  if (!purpose.is_whole && !purpose.to_ship && !options.whole_plan) plan = without_late(std::move(plan));
  const CudaVersion asked = asked_cuda(options, Environment(options, state_.platform));
  for (const File& file : plan.files) {
    if (!asked.agrees_with(CudaVersion::from(Version::leading(file.cuda.value_or("")))))
      throw Error(cause<Why::plan_of_other_cuda>(file.path, asked.description()));
  }
  require_unchanged(plan);
  if (purpose.to_load) leave_driver_to_loader(plan);
  return plan;
}

Attempt Call::attempt(const Requests& requests, const Purpose& purpose) {
  try {
    if (!state_.options.plan.empty()) return {saved_answer(requests, purpose), {}};
    Attempt outcome = resolve_requests(session(), requests, purpose);
    const Environment& environment = session().context.environment;
    if (outcome.plan) {
      outcome.plan->variables = environment.asked();
      const std::scoped_lock lock(state_.mutex);
      outcome.plan->variables.insert(state_.environment.asked().begin(), state_.environment.asked().end());
    }
    log_attempt(environment, outcome);
    return outcome;
  } catch (const Error& error) {
    return {{}, error};
  }
}

Attempt Call::attempt(const Strings& requests, const Purpose& purpose) {
  try {
    return attempt(parse_requests(requests), purpose);
  } catch (const Error& error) {
    return {{}, error};
  }
}

Plan Call::plan(const Strings& requests, const Purpose& purpose) {
  Attempt outcome = attempt(requests, purpose);
  if (outcome.error) throw Error(*outcome.error);
  return std::move(outcome.plan).value_or(Plan());
}

}  // namespace nvfind

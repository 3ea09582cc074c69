#include "api/cpp/call.hpp"

#include "act/json/saved_plan.hpp"
#include "act/load/load.hpp"
#include "api/cpp/log.hpp"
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

Call::Call(ResolverState& state, Query query) : state_(state), query_(std::move(query)) {
  if (state.options.whole_plan) query_.depth = Depth::shipped;
}

Session& Call::session(const Requests& requests) {
  if (session_) return *session_;
  query_.depth = std::max(query_.depth, depth_for(state_.catalog(), requests));
  return session_.emplace(state_.options, state_.catalog(), query_);
}

Plan Call::saved_answer(const Requests& requests) {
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
  if (query_.depth < Depth::whole) plan = without_late(std::move(plan));
  const CudaVersion asked = asked_cuda(options, Environment(options, state_.platform));
  for (const File& file : plan.files) {
    if (!asked.agrees_with(cuda_of(file)))
      throw Error(cause<Why::plan_of_other_cuda>(file.path, asked.description()));
  }
  require_unchanged(plan);
  if (query_.needs_driver) leave_driver_to_loader(plan);
  return plan;
}

Attempt Call::attempt(const Requests& requests) {
  try {
    if (!state_.options.plan.empty()) return {saved_answer(requests), {}};
    Attempt outcome = resolve_requests(session(requests), requests);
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

Attempt Call::attempt(const Strings& requests) {
  try {
    return attempt(parse_requests(requests));
  } catch (const Error& error) {
    return {{}, error};
  }
}

Plan Call::plan(const Strings& requests) {
  Attempt outcome = attempt(requests);
  if (outcome.error) throw Error(*outcome.error);
  return std::move(outcome.plan).value_or(Plan());
}

}  // namespace nvfind

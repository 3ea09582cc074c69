// find, plan and load: three views of one plan.
#include "commands.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

template <class Item>
int show(const Invocation& call, const Plan& plan, const std::vector<Item>& items) {
  if (call.json) return print_json(plan);
  print_warnings(plan.warnings);
  for (const Item& item : items) print_path(item.path);
  return 0;
}

}  // namespace

int run_find(const Invocation& call) {
  const Plan plan = Resolver(call.options).resolve(call.arguments);
  return show(call, plan, plan.results);
}

int run_plan(const Invocation& call) {
  Options options = call.options;
  options.whole_plan = true;
  const Plan plan = Resolver(options).resolve(call.arguments);
  if (!call.destination.empty()) save_plan(plan, call.destination);
  return show(call, plan, plan.files);
}

int run_load(const Invocation& call) {
  const Loaded loaded = Resolver(call.options).resolve_and_load(call.arguments);
  return show(call, loaded.plan, loaded.libraries);
}

}  // namespace nvfind::cli

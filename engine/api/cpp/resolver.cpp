#include <nvfind/resolver.hpp>

#include "act/build/build.hpp"
#include "act/doctor/diagnose.hpp"
#include "act/inventory/inventory.hpp"
#include "act/lazy/lazy.hpp"
#include "act/load/load.hpp"
#include "act/run/launch.hpp"
#include "act/run/temporary_place.hpp"
#include "act/scan/scan.hpp"
#include "act/trees/trees.hpp"
#include "act/trees/usage.hpp"
#include "act/watch/watch.hpp"
#include "act/wheels/wheels.hpp"
#include "api/cpp/call.hpp"
#include "decide/check/check.hpp"
#include "decide/check/observed.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {

struct Resolver::State : ResolverState {
  using ResolverState::ResolverState;
};

const Record& Attempt::record() const {
  static const auto& none = *new Record();
  if (plan) return plan->record;
  return error ? error->record() : none;
}

Resolver::Resolver(Options options) : state_(std::make_shared<State>(std::move(options))) {}

Plan Resolver::resolve(const Strings& requests) const { return Call(*state_).plan(requests); }

Attempt Resolver::try_resolve(const Strings& requests) const { return Call(*state_).attempt(requests); }

Attempt Resolver::explain(const Strings& requests) const {
  return Call(*state_, {.detail = Detail::full}).attempt(requests);
}

Loaded Resolver::load(Plan plan) const {
  require_native(plan.target);
  require_unchanged(plan);
  leave_driver_to_loader(plan);
  return load_plan(std::move(plan), state_->options.local);
}

Loaded Resolver::resolve_and_load(const Strings& requests) const {
  require_native(state_->platform.name());
  return load_when_planned(state_->options, [&] {
    return Call(*state_, {.depth = Depth::load, .needs_driver = true}).plan(requests);
  });
}

std::vector<Listing> Resolver::list(const ListOptions& options) const {
  Call call(*state_, {.detail = options.explain ? Detail::usual : Detail::brief});
  std::vector<Listing> listings;
  resolve_each(call.session(), [&](const std::string& name, Subject subject, const Attempt& attempt) {
    if (attempt.error && attempt.error->code() == ErrorCode::usage) throw Error(*attempt.error);
    Listing listing{name, {}, {}, {}, attempt.error, {}};
    if (subject.entry != nullptr) {
      listing.kind = subject.part->kind;
      listing.description = subject.entry->description;
    }
    if (attempt.plan) {
      listing.result = attempt.plan->results.at(0);
      listing.warnings = attempt.plan->warnings;
    }
    listings.push_back(std::move(listing));
  });
  return listings;
}

Diagnosis Resolver::diagnose() const {
  const bool has_plan = !state_->options.plan.empty();
  return diagnose_machine(
      state_->options, state_->catalog(),
      has_plan ? Call(*state_, {.depth = Depth::whole}).attempt(Requests()).error : std::nullopt);
}

Inventory Resolver::inventory(const InventoryOptions& options) const {
  return take_inventory(state_->options, state_->catalog(), options);
}

Inventory Resolver::inventory_of(const Bundle& bundle, const InventoryOptions& options) const {
  return inventory_of_bundle(state_->options, state_->catalog(), bundle, options);
}

Settings Resolver::settings(const Strings& requests) const {
  Call call(*state_, {.depth = Depth::whole});
  const Plan plan = call.plan(requests);
  return settings_for(call.session().context, plan);
}

Check Resolver::check(const Strings& paths) const {
  const UnpackedWheels wheels(paths, !state_->options.sysroot.empty());
  try {
    Check found = check_paths(state_->options, state_->catalog(), wheels.paths, wheels.sites);
    wheels.restore(found);
    return found;
  } catch (const Error& error) {
    if (error.cause().code != Why::no_binaries) throw;
    throw Error(cause<Why::no_binaries>(error.cause().fact("target"), join(paths, ", ")));
  }
}

Check Resolver::check_process(int pid) const {
  return check_running(state_->options, state_->catalog(), pid);
}

Trace Resolver::trace(const Strings& command, const TraceOptions& options) const {
  require_native(state_->platform.name());
  if (command.empty()) throw Error(cause<Why::no_command>());
  return trace_command(state_->options, state_->catalog(), command, options);
}

Launch Resolver::launch(const Strings& requests, const Strings& command, const LaunchOptions& options) const {
  require_native(state_->platform.name());
  if (command.empty()) throw Error(cause<Why::no_command>());
  if (options.toolkit) {
    if (options.enforce)
      throw Error(cause<Why::bad_command_line>("give either --toolkit or --enforce", "nvfind run"));
    // An interpreter that is named by its path has an environment of its own.
    Options own = state_->options;
    if (own.program_prefixes.empty()) own.program_prefixes = prefixes_of({command[0]});
    ResolverState state(own);
    Call call(state, {.depth = Depth::shipped, .is_for_environment = true});
    const Toolkit tree =
        make_toolkit(call.session(), call.resolver(), parse_requests(requests), {{options.dry_run, {}}});
    return launch_with(call.session().context, tree, command);
  }
  Call call(*state_, {.depth = Depth::whole, .needs_driver = true});
  if (requests.empty() && state_->options.plan.empty()) {
    if (options.enforce) throw Error(cause<Why::nothing_to_enforce>());
    return launch_on_demand(call.session().context, command, options.quiet);
  }
  const Plan plan = call.plan(requests);
  Launch launch = launch_for(call.session().context, plan, command);
  if (options.enforce) return launch_enforcing(call.session().context, std::move(launch));
  if (launch.links.empty() || state_->platform.is_windows()) return launch;
  if (const auto warning = place_for_links(launch).warning) launch.warnings.push_back(*warning);
  return launch;
}

BuildFlags Resolver::flags(const Strings& requests, bool with_headers) const {
  Call call(*state_);
  const Requests named = requests.empty() ? requests_of(call.plan({})) : parse_requests(requests);
  return flags_for(call.session(named).context, call.resolver(), named, with_headers);
}

LazyLink Resolver::lazy(const Strings& requests) const {
  // A stub has all the names, and the driver's is all that a build machine has.
  Options own = state_->options;
  own.allow_stubs = true;
  ResolverState state(own);
  Call call(state);
  const Requests named = requests.empty() ? requests_of(call.plan({})) : parse_requests(requests);
  return lazy_link_for(call.session(named).context, call.resolver(), named);
}

Scan Resolver::scan(const Strings& paths) const {
  const UnpackedWheels wheels(paths, false);
  Scan found = scan_files(state_->options, state_->catalog().layers(), wheels.paths);
  wheels.restore(found);
  return found;
}

Bundle Resolver::bundle(const Strings& requests, const std::string& directory,
                        const BundleOptions& options) const {
  Call call(*state_, {.depth = Depth::shipped});
  Plan plan = call.plan(requests);
  return bundle_plan(call.session(), call.resolver(), std::move(plan), parse_requests(requests), directory,
                     options);
}

Bundle Resolver::bundle_for(const Strings& paths, const Strings& requests, const std::string& directory,
                            const BundleOptions& options) const {
  const Usage usage =
      usage_of(state_->catalog(), paths, [&](const Strings& programs) { return check(programs); });
  Options own = state_->options;
  for (const auto& folder : usage.folders) own.prefixes.push_back(Files(own.sysroot).on_target(folder));
  ResolverState state(own);
  Call call(state, {.depth = Depth::shipped});
  Bundle made =
      bundle_usage(call.session(), call.resolver(), usage, parse_requests(requests), directory, options);
  made.unused = unused_beside(call.session().context, made, inventory());
  return made;
}

Toolkit Resolver::toolkit(const Strings& requests, const ToolkitOptions& options) const {
  Call call(*state_, {.depth = Depth::shipped, .is_for_environment = true});
  return make_toolkit(call.session(), call.resolver(), parse_requests(requests), options);
}

}  // namespace nvfind

#pragma once

#include <nvfind/resolver.hpp>

#include "base/fault.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

/// The least depth at which these can be answered: one may be a companion's name.
Depth depth_for(Catalog& catalog, const Requests& requests);

/// What the query asks of any set. Throws a usage error.
solve::Rules rules_of(const Context& context);

/// Requests to a plan. Every `Error` comes back in the attempt.
Attempt resolve_requests(Session& session, const Requests& requests);

/// For a view that resolves more than once.
using Resolve = std::function<Attempt(const Requests& requests)>;

/// Each kind of each entry, resolved on its own; `visit` also gets the whole attempt.
template <class Visit>
void resolve_each(Session& session, Visit visit) {
  Catalog& catalog = session.context.catalog;
  for (const auto& name : catalog.names()) {
    const Entry* entry = nullptr;
    if (const auto fault = fault_of([&] { entry = catalog.find(name); }))
      visit(name, Subject(), Attempt{{}, fault});
    if (entry == nullptr) continue;
    for (const Part& part : entry->parts) {
      const Subject subject{entry, &part};
      Attempt attempt = resolve_requests(session, {{part.kind, entry->name}});
      throw_if_fatal(attempt.error);
      visit(entry->name, subject, std::move(attempt));
    }
  }
}

/// Throws a usage error for a CUDA, a GPU or a driver that is stated, and cannot be read.
void require_readable_options(const Context& context);

/// From `--cuda` or NVFIND_CUDA. Throws a usage error.
CudaVersion asked_cuda(const Options& options, const Environment& environment);
inline CudaVersion asked_cuda(const Context& context) {
  return asked_cuda(context.options, context.environment);
}

}  // namespace nvfind

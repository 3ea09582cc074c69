#pragma once

#include <nvfind/resolver.hpp>

#include "base/fault.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

/// Which failures get their grounds and a fix. Those take a look at package records and whole directories.
enum class Explain {
  all,
  all_but_absence,  ///< Not those where no file was met at all.
  none,             ///< The record then lacks the sources' empty places too, for the rest of the session.
};

struct Purpose {
  bool to_load = false;     ///< The driver must be there.
  bool exhaustive = false;  ///< Look in the places beyond the answer too, for the record.
  bool is_whole = false;    ///< Add what the libraries may open later, since the plan is run or shipped.
  bool to_ship = false;     ///< The same, and warn of parts that the catalog does not know.
  Explain explain = Explain::all;
};

/// Requests to a plan. Every `Error` comes back in the attempt.
Attempt resolve_requests(Session& session, const Requests& requests, const Purpose& purpose);

/// For a view that resolves more than once.
using Resolve = std::function<Attempt(const Requests& requests)>;

/// Each kind of each entry, resolved on its own; `visit` also gets the whole attempt.
template <class Visit>
void resolve_each(Session& session, const Purpose& purpose, Visit visit) {
  Catalog& catalog = session.context.catalog;
  for (const auto& name : catalog.names()) {
    const Entry* entry = nullptr;
    if (const auto fault = fault_of([&] { entry = catalog.find(name); }))
      visit(name, Subject(), Attempt{{}, fault});
    if (entry == nullptr) continue;
    for (const Part& part : entry->parts) {
      const Subject subject{entry, &part};
      Attempt attempt = resolve_requests(session, {{part.kind, entry->name}}, purpose);
      throw_if_fatal(attempt.error);
      visit(entry->name, subject, std::move(attempt));
    }
  }
}

/// From `--cuda` or NVFIND_CUDA. Throws a usage error.
CudaVersion asked_cuda(const Options& options, const Environment& environment);
inline CudaVersion asked_cuda(const Context& context) {
  return asked_cuda(context.options, context.environment);
}

}  // namespace nvfind

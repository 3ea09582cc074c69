// What a resolver keeps between calls, and what one call does.
#pragma once

#include <mutex>

#include "decide/plan/resolve.hpp"

namespace nvfind {

/// Shared between threads.
struct ResolverState {
  explicit ResolverState(Options given);

  /// With a saved plan it may never be needed.
  Catalog& catalog();

  Options options;
  Platform platform = target_platform(options);
  Environment environment{options};  ///< For choosing the layers and the saved plan.
  std::mutex mutex;
  std::optional<Catalog> opened;
};

/// One call of a resolver. However often it resolves, it takes one look at the disk.
class Call {
 public:
  explicit Call(ResolverState& state, Query query = {});

  /// From the saved plan if there is one, which then also stands for no requests.
  Attempt attempt(const Requests& requests);
  Attempt attempt(const Strings& requests);
  /// Throws the attempt's error.
  Plan plan(const Strings& requests);

  /// The first to ask names the requests, which may take a deeper look.
  Session& session(const Requests& requests = {});
  Resolve resolver() {
    return [this](const Requests& requests) { return attempt(requests); };
  }

 private:
  Plan saved_answer(const Requests& requests);

  ResolverState& state_;
  Query query_;
  std::optional<Session> session_;
  std::optional<Plan> saved_;
};

}  // namespace nvfind

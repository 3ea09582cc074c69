#include <array>
#include <atomic>
#include <map>
#include <mutex>

#include <nvfind/nvfind.hpp>

#include "base/text.hpp"
#include "read/catalog/request.hpp"

namespace nvfind {
namespace {

struct ProcessWide {
  Resolver resolver{{.caller = Caller::variables}};
  std::mutex mutex;
  std::map<std::string, Library> loaded;
};

/// Never destroyed, so that other objects' destructors and threads that outlive main can still use it.
ProcessWide& process_wide() {
  // No guard is held while it is made: that asks the loader, whose lock a library's constructor has as it
  // calls us.
  static std::atomic<ProcessWide*> shared = nullptr;
  ProcessWide* state = shared;
  if (state != nullptr) return *state;
  auto own = std::make_unique<ProcessWide>();
  return shared.compare_exchange_strong(state, own.get()) ? *own.release() : *state;
}

}  // namespace

Result find(const std::string& request) { return process_wide().resolver.resolve({request}).results.at(0); }

std::optional<Result> try_find(const std::string& request) {
  const Attempt attempt = process_wide().resolver.try_resolve({request});
  constexpr std::array misses = {ErrorCode::not_found, ErrorCode::conflict, ErrorCode::not_available};
  if (attempt.error && !has(misses, attempt.error->code())) throw Error(*attempt.error);
  return attempt.plan ? std::optional(attempt.plan->results.at(0)) : std::nullopt;
}

Library load(const std::string& request) {
  ProcessWide& state = process_wide();
  const std::string key = Request::parse(request).key();
  {
    const std::scoped_lock lock(state.mutex);
    if (const auto known = state.loaded.find(key); known != state.loaded.end()) return known->second;
  }
  Library library = state.resolver.resolve_and_load({request}).libraries.at(0);
  const std::scoped_lock lock(state.mutex);
  return state.loaded.try_emplace(key, std::move(library)).first->second;
}

std::string_view version() { return NVFIND_VERSION; }

}  // namespace nvfind

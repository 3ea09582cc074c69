// The public enumerations' spellings.
#include <array>

#include <nvfind/diagnosis.hpp>
#include <nvfind/error.hpp>
#include <nvfind/plan.hpp>

namespace nvfind {
namespace {

template <class Enum, class... Names>
std::string_view pick(Enum value, Names... names) {
  return std::array<std::string_view, sizeof...(names)>{names...}.at(static_cast<std::size_t>(value));
}

}  // namespace

std::string_view to_string(Kind kind) {
  return pick(kind, "library", "program", "static", "bitcode", "headers");
}

std::string_view to_string(Outcome outcome) {
  return pick(outcome, "skipped", "no-directory", "unreadable", "no-file", "duplicate", "refused", "unused",
              "taken");
}

std::string_view to_string(Flaw flaw) {
  return pick(flaw, "none", "damaged", "unreadable", "architecture", "stub", "old-driver", "unmet-need",
              "conflict", "other-cuda", "preference", "unwanted", "policy", "requirement", "gpu");
}

std::string_view to_string(Role role) { return pick(role, "requested", "dependency", "companion", "system"); }

std::string_view to_string(UpdateScope scope) { return pick(scope, "own", "system", "user"); }

std::string_view to_string(Severity severity) { return pick(severity, "error", "warning"); }

std::string_view to_string(ErrorCode code) {
  return pick(code, "not-found", "conflict", "usage", "unknown-name", "bad-catalog", "not-available",
              "load-failed");
}

}  // namespace nvfind

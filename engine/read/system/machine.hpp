// The facts of the machine that an answer is for. Most lookups need few of them, so each is read on demand.
#pragma once

#include <nvfind/plan.hpp>

#include "base/lazy.hpp"
#include "base/text.hpp"
#include "base/version.hpp"

namespace nvfind {

struct DriverState {
  Version version;  ///< Of the library, or else of the kernel module; empty if there is neither.
  std::vector<Warning> warnings{};
};

struct Machine {
  Lazy<Version> module{};  ///< The running kernel module's version; empty if there is none.
  Lazy<DriverState> driver{};
  Lazy<Version> glibc{};
  Lazy<Strings> hwcaps{};        ///< The glibc-hwcaps folders that its processor supports, best first.
  Lazy<std::string> platform{};  ///< What glibc puts for `$PLATFORM`.
};

}  // namespace nvfind

// The facts of the machine that an answer is for. Most lookups need few of them, so each is read on demand.
#pragma once

#include <nvfind/plan.hpp>

#include "base/lazy.hpp"
#include "base/text.hpp"
#include "base/version.hpp"

namespace nvfind {

struct DriverState {
  /// Of the library, or else of the kernel module; empty if there is neither. On a board with a numbering of
  /// its own, the parts are those of the branch that it is like.
  Version version;
  std::vector<Warning> warnings{};
};

struct Gpu {
  unsigned capability = 0;  ///< 86 for 8.6; 0 if it is not known.
  std::string name{};       ///< As it was stated, or as the driver gives it.
  std::string address{};    ///< On the PCI bus.
  std::string device_id{};
  std::string kernel_driver{};  ///< The one that is bound to it, if that is known.
  bool is_geforce = false;      ///< It is known to take no forward-compatibility driver.

  /// "sm_90", or "H100 (sm_90)".
  [[nodiscard]] std::string label() const {
    const std::string kind = capability != 0 ? cat("sm_", capability) : "";
    if (name.empty()) return kind.empty() ? "the GPU at " + address : kind;
    return kind.empty() ? name : cat(name, " (", kind, ")");
  }
};

/// What an option, a variable or the site says of the machine, in place of what is there.
struct StatedMachine {
  std::vector<Gpu> gpus{};
  Version driver{};
};

struct Machine {
  Lazy<Version> module{};  ///< The running kernel module's version; empty if there is none.
  Lazy<StatedMachine> stated{};
  Lazy<DriverState> driver{};
  Lazy<std::vector<Gpu>> gpus{};  ///< One of each known kind that a program would get, the oldest first.
  Lazy<Version> glibc{};
  Lazy<Strings> hwcaps{};        ///< The glibc-hwcaps folders that its processor supports, best first.
  Lazy<std::string> platform{};  ///< What glibc puts for `$PLATFORM`.

  /// The driver beneath any forward-compatibility library.
  [[nodiscard]] const Version& kernel() const { return stated().driver ? stated().driver : module(); }
};

}  // namespace nvfind

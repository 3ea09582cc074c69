#pragma once

#include <vector>

#include <nvfind/options.hpp>

#include "base/platform.hpp"
#include "read/system/environment.hpp"
#include "read/system/files.hpp"
#include "read/system/process.hpp"

namespace nvfind {

/// The platform that `options` name. Throws a usage error.
Platform target_platform(const Options& options);

/// The machine under a target's processes: an x86-64 process may run on Windows on Arm.
Platform machine_of(Platform target);

/// The library among `modules` that the loader would give for a bare name, or null.
const process::Module* find_loaded(const std::vector<process::Module>& modules, const std::string& name);

/// What a call resolves for.
struct Target {
  explicit Target(const Options& options);

  [[nodiscard]] const process::Module* loaded(const std::string& name) const {
    return find_loaded(modules, name);
  }

  Platform platform;
  Environment environment;
  Files files;
  bool is_this_process;
  std::vector<process::Module> modules;  ///< With absolute paths; empty unless `is_this_process`.
};

}  // namespace nvfind

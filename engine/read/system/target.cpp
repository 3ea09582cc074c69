#include "read/system/target.hpp"

#include <nvfind/error.hpp>

#include "base/path.hpp"

namespace nvfind {

Platform target_platform(const Options& options) {
  if (options.target.empty()) return Platform::host();
  const auto platform = Platform::parse(lower(options.target));
  if (!platform) throw Error(cause<Why::unknown_target>(options.target));
  return *platform;
}

Platform machine_of(Platform target) {
  return target == Platform::host() ? Platform{target.os, process::machine_arch()} : target;
}

Target::Target(const Options& options)
    : platform(target_platform(options)),
      environment(options, platform),
      files(options.sysroot, platform),
      is_this_process(options.this_process && !files.has_sysroot() && platform == Platform::host()) {
  if (!is_this_process) return;
  modules = process::modules();
  for (auto& module : modules) module.path = module.path.empty() ? "" : files.try_enter(module.path);
  std::erase_if(modules, [](const process::Module& module) { return module.path.empty(); });
}

const process::Module* find_loaded(const std::vector<process::Module>& modules, const std::string& name) {
  for (const auto& module : modules) {
    if (!module.is_program &&
        (module.path == name ||
         same_library_name(module.soname.empty() ? name_of(module.path) : module.soname, name)))
      return &module;
  }
  return nullptr;
}

}  // namespace nvfind

#include "decide/check/observed.hpp"

#include "base/path.hpp"
#include "read/search/roots.hpp"

namespace nvfind {

Process with_loaded(Context& context, const std::string& program, const Strings& paths) {
  const std::string working_directory = context.files.has_sysroot() ? "" : context.files.try_enter(".");
  Process process =
      context.loader.start({program, &context.binaries.library(program).info}, working_directory);
  for (const auto& path : paths) process.loaded.push_back({path, context.binaries.library(path).info.soname});
  return process;
}

LoadOrder observed_order(Context& context, const Process& process, const LoadOrder::Amend& amend,
                         const std::vector<Opening>& openings) {
  const auto only_loaded = [amend](const std::string& name, const Reached& predicted) {
    return amend(name, predicted.loaded() ? predicted : Reached());
  };
  LoadOrder order(context, process, {}, only_loaded);
  for (const Opening& opening : openings) {
    const std::size_t asker = opening.asker.empty() ? 0 : order.open(opening.asker);
    const auto is_it = [&](const Mapped& file) { return has(file.names, opening.name); };
    if (std::ranges::none_of(order.mapped(), is_it)) order.open(opening.name, asker);
  }
  // Those that nothing needs were opened by the program, and have pulled in the rest.
  for (const bool only_tops : {true, false}) {
    for (const process::Module& module : process.loaded) {
      const auto needs_it = [&](const process::Module& other) {
        return has(context.binaries.library(other.path).info.needed, module.soname);
      };
      if (!only_tops || std::ranges::none_of(process.loaded, needs_it)) order.open(module.path);
    }
  }
  return order;
}

Strings prefixes_of(const Strings& programs) {
  Strings prefixes;
  for (const auto& program : programs) {
    if (program.starts_with('/') || (has(program, '/') && !disk::working_directory().empty()))
      add_once(prefixes, prefix_of(disk::absolute(program)));
  }
  return prefixes;
}

}  // namespace nvfind

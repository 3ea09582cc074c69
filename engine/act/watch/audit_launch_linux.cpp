#include <fcntl.h>
#include <unistd.h>

#include "act/run/launch.hpp"
#include "act/watch/reach.hpp"
#include "act/watch/settings.hpp"
#include "act/watch/watch.hpp"
#include "base/path.hpp"
#include "decide/plan/resolve.hpp"
#include "read/catalog/library_names.hpp"
#include "read/search/places.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

std::string own_file(std::string_view relative) {
  const auto prefix = own_prefix();
  std::string path = prefix ? join_path(*prefix, relative) : cat("PREFIX/", relative);
  if (prefix && disk::look_through(path).type == FileType::regular) return path;
  throw Error(
      cause<Why::module_absent>(path),
      "use a whole install of nvfind, or name what the program needs: nvfind run REQUEST... -- COMMAND");
}

/// The user's own first.
Strings audit_modules() {
  constexpr std::size_t longest_module = 254;  // glibc passes over a longer name in silence.
  const std::string module = own_file("lib/nvfind/libnvfind-audit.so");
  const auto mark = module.find_first_of(":$");
  if (mark != std::string::npos || module.size() > longest_module)
    throw Error(
        cause<Why::not_listable>("LD_AUDIT", module,
                                 mark != std::string::npos ? module.substr(mark, 1) : "over 254 bytes"),
        "move nvfind to a plainer path");
  Strings modules = split(Environment({}).get("LD_AUDIT").value_or(""), ":");
  std::erase_if(modules, [&](const std::string& other) { return name_of(other) == name_of(module); });
  modules.push_back(module);
  return modules;
}

std::uint32_t number_after(std::string_view text, std::string_view label) {
  const auto at = text.rfind(label);
  const Version number =
      at == std::string::npos ? Version() : Version::leading(text.substr(at + label.size()));
  return number ? number.parts[0] : 0;
}

/// act/audit/guard.c and act/audit/say.c hold each process against these.
void note_surroundings(AuditSettings& settings) {
  constexpr std::size_t longest_status = 1U << 20U;
  const std::string status = InputFile("/proc/self/status").read(0, longest_status);
  settings.add(setting_filters, cat(std::max(number_after(status, "\nSeccomp_filters:\t"),
                                             std::min(number_after(status, "\nSeccomp:\t"), 1U))));
  struct stat stream{};
  struct statx more{};
  if (fstat(STDERR_FILENO, &stream) != 0) return;
  const bool has_birth = S_ISREG(stream.st_mode) &&
                         statx(STDERR_FILENO, "", AT_EMPTY_PATH, STATX_BTIME, &more) == 0 &&
                         (more.stx_mask & STATX_BTIME) != 0;
  const std::uint64_t birth =
      has_birth ? mixed(static_cast<std::uint64_t>(more.stx_btime.tv_sec), more.stx_btime.tv_nsec) : 0;
  settings.add(setting_stream, cat(identity_of(&stream), ":", birth));
}

/// What an outer `run` or `trace` has asked for goes on, unless `settings` replace it.
void add_module(Launch& launch, AuditSettings settings) {
  launch.variables["LD_AUDIT"] = join(audit_modules(), ":");
  if (!settings.all(setting_option).empty()) settings.add(setting_engine, own_file("bin/nvfind"));
  note_surroundings(settings);
  AuditSettings outer(Environment({}).get(NVFIND_SETTINGS_VARIABLE).value_or(""));
  outer.remove(setting_stream);
  for (const auto key : {setting_name_start, setting_engine, setting_option, setting_filters}) {
    if (!settings.all(key).empty()) outer.remove(key);
  }
  settings.inherit(outer);
  launch.variables[NVFIND_SETTINGS_VARIABLE] = settings.text();
}

std::optional<Error> obstacle_to(Context& context, const Launch& launch) {
  constexpr std::size_t namespaces = 16;  // With fewer to spare than there are modules, no program starts.
  const std::string tunables = Environment({}).get("GLIBC_TUNABLES").value_or("");
  const std::size_t wanted = number_after(tunables, "glibc.rtld.nns=");
  if (wanted <= namespaces && wanted + audit_modules().size() > namespaces)
    return Error(cause<Why::namespaces_taken>(), "lower glibc.rtld.nns, or use `nvfind run REQUEST... --`");
  return out_of_reach(context, launch.program, {getuid(), getgid()});
}

}  // namespace

Launch launch_watched(Context& context, const Strings& command, AuditSettings settings) {
  Plan nothing;
  nothing.warnings = context.catalog.layers().warnings;
  Launch launch = launch_for(context, nothing, command);
  if (const auto obstacle = obstacle_to(context, launch)) {
    launch.warnings.push_back(unwatched_warning(launch.program, *obstacle));
    // Most such programs ignore the variables, and pass them on to children that can be watched.
    const Cause& why = obstacle->cause();
    const bool is_32_bit =
        why.code == Why::foreign_loader && !context.binaries.library(why.fact("path")).info.abi.is_64_bit;
    if (is_32_bit || why.code == Why::namespaces_taken) return launch;
  }
  for (const auto& start : library_name_starts(context.catalog)) settings.add(setting_name_start, start);
  add_module(launch, std::move(settings));
  return launch;
}

Launch launch_on_demand(Context& context, const Strings& command, bool quiet) {
  // A mistake in the options is told now, and not by each child.
  require_readable_options(context);
  const Entry no_entry;
  const Part no_part;
  prefix_places(context, {&no_entry, &no_part});
  AuditSettings settings;
  settings.set_options(context.options, quiet);
  return launch_watched(context, command, std::move(settings));
}

Launch launch_enforcing(Context& context, Launch launch) {
  if (const auto obstacle = obstacle_to(context, launch)) throw Error(*obstacle);
  AuditSettings settings;
  for (const auto& [name, path] : launch.links) {
    // Another copy's real name extends the SONAME.
    const bool is_soname = name == context.binaries.library(path).info.soname && name != link_name_of(name);
    for (const auto& own : is_soname ? Strings{name, name + "."} : Strings{name}) {
      settings.add(setting_enforced_name, own);
      settings.add(setting_enforced_file, path);
    }
  }
  launch.links.clear();
  launch.preloads.clear();
  add_module(launch, std::move(settings));
  return launch;
}

}  // namespace nvfind

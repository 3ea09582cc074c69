#include "watch/audit_launch.hpp"

#include "base/path.hpp"
#include "catalog/library_names.hpp"
#include "check/check.hpp"
#include "package/package.hpp"
#include "plan/resolve.hpp"
#include "search/places.hpp"
#include "watch/settings.hpp"

namespace nvfind {
namespace {

constexpr std::string_view module_path = "lib/nvfind/libnvfind-audit.so";
constexpr std::string_view reserve_tunable = "glibc.rtld.optional_static_tls=";

std::string own_file(std::string_view relative) {
  const auto prefix = own_prefix();
  std::string path = prefix ? join_path(*prefix, relative) : cat("PREFIX/", relative);
  if (prefix && disk::look_through(path).type == FileType::regular) return path;
  throw Error(
      cause<Why::module_absent>(path),
      "use a whole install of nvfind, or name what the program needs: nvfind run REQUEST... -- COMMAND");
}

void require_within_reach(Context& context, const std::string& program) {
  if (Platform::host().is_windows())
    throw Error(
        cause<Why::needs_glibc>("watching a program's loader"),
        "`nvfind check PROGRAM` tells what it needs, and `nvfind run REQUEST... -- PROGRAM` gives it that");
  const std::string path = binary_behind(context, program);
  if (path.empty()) return;
  const Binary& binary = context.binaries.library(path);
  if (disk::look_through(path).is_set_id)
    throw Error(
        cause<Why::privileged_program>(path),
        "put nvfind after it on the command line, or list the libraries' directories in /etc/ld.so.conf.d");
  if (binary.info.machine.id != 0) require_glibc(path, binary.info);
  if (binary.info.why_not_library.code == Why::is_program && binary.info.interpreter.empty())
    throw Error(cause<Why::static_program>(path),
                "put nvfind before the program that it starts, or use `nvfind run REQUEST... --`");
}

/// The reserve is raised by as much as the libraries of most programs take; audit/static_tls.h has the rest.
void reserve_static_tls(const AuditSettings& outer, AuditSettings& settings, Launch& launch) {
  constexpr unsigned glibcs_own = 512;
  constexpr unsigned usual_need = 2048;
  Strings tunables = split(Environment({}).get("GLIBC_TUNABLES").value_or(""), ":");
  std::uint64_t users = glibcs_own;
  for (const auto& tunable : tunables) {
    if (tunable.starts_with(reserve_tunable))
      users = std::strtoul(&tunable[reserve_tunable.size()], nullptr, 0);
  }
  // Under another nvfind, the variable has that one's sum.
  if (const Strings known = outer.all(AuditSettings::users_reserve);
      !known.empty() && cat(users - usual_need) == known[0])
    users -= usual_need;
  std::erase_if(tunables, [](const std::string& tunable) { return tunable.starts_with(reserve_tunable); });
  tunables.push_back(cat(reserve_tunable, users + usual_need));
  settings.add(AuditSettings::users_reserve, cat(users));
  launch.variables["GLIBC_TUNABLES"] = join(tunables, ":");
}

/// What an outer `run` or `trace` has asked for goes on, unless `settings` replace it.
Launch with_module(Context& context, Launch launch, AuditSettings settings) {
  constexpr std::size_t longest_module = 254;  // glibc passes over a longer name in silence.
  require_within_reach(context, launch.program);
  const std::string module = own_file(module_path);
  const auto mark = module.find_first_of(":$");
  if (mark != std::string::npos || module.size() > longest_module)
    throw Error(
        cause<Why::not_listable>("LD_AUDIT", module,
                                 mark != std::string::npos ? module.substr(mark, 1) : "over 254 bytes"),
        "move nvfind to a plainer path");

  if (!settings.all(AuditSettings::option).empty())
    settings.add(AuditSettings::engine, own_file("bin/nvfind"));
  AuditSettings outer(Environment({}).get(audit_variable).value_or(""));
  reserve_static_tls(outer, settings, launch);
  outer.remove(AuditSettings::users_reserve);
  if (!settings.all(AuditSettings::name_start).empty()) outer.remove(AuditSettings::name_start);
  for (const auto key : {AuditSettings::engine, AuditSettings::option}) {
    if (!settings.all(AuditSettings::engine).empty()) outer.remove(key);
  }
  settings.inherit(outer);
  launch.variables[audit_variable] = settings.text();

  Strings modules = split(Environment({}).get("LD_AUDIT").value_or(""), ":");
  std::erase_if(modules, [&](const std::string& other) { return name_of(other) == name_of(module); });
  modules.push_back(module);
  launch.variables["LD_AUDIT"] = join(modules, ":");
  return launch;
}

AuditSettings with_names(Context& context) {
  AuditSettings settings("");
  for (const auto& start : library_name_starts(context.catalog))
    settings.add(AuditSettings::name_start, start);
  return settings;
}

Launch plain_launch(Context& context, const Strings& command) {
  Plan nothing;
  nothing.warnings = context.catalog.layers().warnings;
  return launch_for(context, nothing, command);
}

}  // namespace

Launch launch_on_demand(Context& context, const Strings& command, bool quiet) {
  Launch launch = plain_launch(context, command);
  // A mistake in the options is told now, and not by each child.
  asked_cuda(context);
  const Entry no_entry;
  const Part no_part;
  prefix_places(context, {&no_entry, &no_part});
  AuditSettings settings = with_names(context);
  settings.set_options(context.options, quiet);
  return with_module(context, std::move(launch), std::move(settings));
}

Launch launch_enforcing(Context& context, Launch launch) {
  AuditSettings settings("");
  for (const auto& [name, path] : launch.links) {
    // Another copy's real name extends the SONAME.
    const bool is_soname = name == context.binaries.library(path).info.soname && name != link_name_of(name);
    for (const auto& own : is_soname ? Strings{name, name + "."} : Strings{name}) {
      settings.add(AuditSettings::enforced_name, own);
      settings.add(AuditSettings::enforced_file, path);
    }
  }
  launch.links.clear();
  launch.preloads.clear();
  return with_module(context, std::move(launch), std::move(settings));
}

Launch launch_tracing(Context& context, const Strings& command, const std::string& log) {
  Launch launch = plain_launch(context, command);
  AuditSettings settings = with_names(context);
  settings.add(AuditSettings::trace_log, log);
  return with_module(context, std::move(launch), std::move(settings));
}

}  // namespace nvfind

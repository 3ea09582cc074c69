// run, env, flags, scan and bundle.

#include "commands.hpp"
#include "progress.hpp"
#include "report.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

void print_launch(const Launch& launch) {
  print_line("program: " + printable(launch.program));
  for (const auto& [name, path] : launch.links)
    print_line("link: " + printable(name) + " -> " + printable(path));
  for (const auto& name : launch.preloads) print_line("preload: " + printable(name));
  for (const auto& [name, value] : launch.variables) print_line(name + "=" + printable(value));
  for (const Setting& setting : launch.settings) {
    for (const auto& directory : setting.directories)
      print_line(setting.variable + ": " + printable(directory));
  }
}

void print_needs(const std::vector<Need>& needs) {
  std::vector<std::vector<Cell>> rows(1);
  for (const char* heading : {"NAME", "FILE", "CUDA", "FROM", "HERE"})
    rows[0].push_back({heading, Colour::bold});
  for (const Need& need : needs) {
    Cell origin{need.shipped ? "these files" : "a package"};
    if (need.driver) origin = {"the driver: never ship it", Colour::yellow};
    rows.push_back({{need.name},
                    {need.file_name},
                    {need.cuda.value_or("-")},
                    origin,
                    need.path ? Cell{*need.path} : Cell{"missing", Colour::red}});
  }
  if (!needs.empty()) print_table(rows);
}

void print_scan(const Scan& scan) {
  print_needs(scan.needs);
  if (!scan.may_open.empty()) print_line("They may also open, as their strings tell:");
  print_needs(scan.may_open);
  const std::string files = std::to_string(scan.files.size()) +
                            (scan.files.size() == 1 ? " file for " : " files for ") + scan.target;
  print_line(files + (scan.needs.empty() ? ", linked against nothing in the catalog"
                                         : ", CUDA " + scan.cuda.value_or("unknown")));
}

}  // namespace

int run_run(const Invocation& call) {
  constexpr int cannot_start = 126;
  constexpr int no_such_command = 127;  // As in the shell.
  LaunchOptions options = call.launch;
  options.dry_run = call.dry_run;
  const Launch launch = Resolver(call.options).launch(call.arguments, call.command, options);
  if (call.dry_run && call.json) return print_json(launch);
  print_warnings(launch.warnings);
  if (launch.program.empty()) {
    print_error(Error(Cause{CauseCode::command_not_found, {{"command", call.command[0]}}}).what());
    return no_such_command;
  }
  if (call.dry_run) {
    print_launch(launch);
    return 0;
  }
  try {
    return run(launch);
  } catch (const Error& error) {
    if (error.cause().code != CauseCode::cannot_start) throw;
    print_error(error.what());
    return cannot_start;
  }
}

int run_env(const Invocation& call) {
  const Settings settings = Resolver(call.options).settings(call.arguments);
  if (call.json) return print_json(settings);
  print_warnings(settings.warnings);
  print_for_programs(settings.script);
  return 0;
}

int run_flags(const Invocation& call) {
  const bool cflags = call.cflags || !call.libs;
  const bool libs = call.libs || !call.cflags;
  BuildFlags flags = Resolver(call.options).flags(call.arguments, cflags);
  if (!libs) flags.libs.clear();
  if (call.json) return print_json(flags);
  print_warnings(flags.plan.warnings);
  std::vector<std::string> words = flags.cflags;
  words.insert(words.end(), flags.libs.begin(), flags.libs.end());
  print_for_programs(command_words(words) + "\n");
  return 0;
}

int run_lazy(const Invocation& call) {
  const LazyLink link = Resolver(call.options).lazy(call.arguments);
  save_lazy(link, call.destination);
  if (call.json) return print_json(link);
  print_warnings(link.warnings);
  std::vector<std::vector<Cell>> rows;
  rows.reserve(link.libraries.size());
  for (const LazyLibrary& each : link.libraries)
    rows.push_back(
        {{each.request},
         {std::to_string(each.functions) + " functions"},
         {each.fails_softly ? "a call fails if it is absent" : "a call ends the program if it is absent"}});
  print_table(rows);
  print_line("wrote nvfind_lazy.c and nvfind_lazy.h to " + printable(call.destination) +
             (link.cuda ? ", for CUDA " + *link.cuda : ""));
  return 0;
}

int run_scan(const Invocation& call) {
  const Scan scan = Resolver(call.options).scan(call.arguments);
  std::optional<std::string> formatted;
  if (!call.format.empty()) formatted = format_scan(scan, call.format, call.depth);
  if (call.json) {
    print_line(to_json(scan, formatted));
    return 0;
  }
  print_warnings(scan.warnings);
  formatted ? print_for_programs(*formatted) : print_scan(scan);
  return 0;
}

int run_bundle(const Invocation& call) {
  Bundle bundle;
  const Resolver resolver(call.options);
  with_progress("copying", [&](const Progress& progress) {
    const BundleOptions options{call.dry_run, progress};
    bundle = call.users.empty() ? resolver.bundle(call.arguments, call.destination, options)
                                : resolver.bundle_for(call.users, call.arguments, call.destination, options);
  });
  if (!call.format.empty()) {
    print_warnings(bundle.warnings);
    return print_bill(
        [&](const InventoryOptions& options) { return resolver.inventory_of(bundle, options); });
  }
  if (call.json) return print_json(bundle);
  print_warnings(bundle.warnings);
  std::vector<std::vector<Cell>> rows;
  std::uint64_t total = 0;
  std::size_t headers = 0;
  for (const BundledFile& file : bundle.files) {
    total += file.size;
    if (file.path.starts_with("include/")) ++headers;
    if (!file.path.starts_with("include/"))
      rows.push_back({{file.path}, {file.link.empty() ? file.source : "-> " + file.link, Colour::dim}});
  }
  if (headers > 0)
    rows.push_back(
        {{"include/"}, {std::to_string(headers) + (headers == 1 ? " file" : " files"), Colour::dim}});
  for (const auto& path : bundle.left_out)
    rows.push_back({{"left out", Colour::yellow}, {path, Colour::dim}});
  std::uint64_t spared = 0;
  for (const BundledFile& file : bundle.unused) {
    spared += file.size;
    rows.push_back({{"unused, " + megabytes(file.size), Colour::yellow}, {file.source, Colour::dim}});
  }
  print_table(rows);
  print_line((bundle.written ? "wrote " : "would write ") + megabytes(total) + " to " +
             printable(bundle.directory) + (spared > 0 ? "; " + megabytes(spared) + " are unused" : ""));
  return 0;
}

}  // namespace nvfind::cli

// A running process, from what /proc shows of it.
#include "base/path.hpp"
#include "decide/check/check.hpp"
#include "decide/check/observed.hpp"
#include "decide/check/report.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::string_view deleted_mark = " (deleted)";

std::string read_proc(int pid, const std::string& name) {
  constexpr std::size_t longest = std::size_t{64} << 20U;
  const std::string path = cat("/proc/", pid, "/", name);
  const InputFile file(path);
  if (!file.problem()) return file.read(0, longest);
  const bool exists = disk::look(parent_of(path)).type != FileType::missing;
  throw Error(cause<Why::process_unreadable>(pid, exists ? file.problem() : cause<Why::absent>()),
              exists ? "run it as that process's user, or as root" : "");
}

/// The files that have code mapped, as the process names them.
Strings mapped_paths(int pid, const std::string& root) {
  Strings paths;
  for (const auto& line : split(read_proc(pid, "maps"), "\n")) {
    const auto start = line.find('/');
    if (start == std::string::npos || line.at(line.find(' ') + 3) != 'x') continue;
    // Under chroot the kernel names a file from our root.
    const std::string path = replace_all(line.substr(start), "\\012", "\n");
    add_once(paths, is_inside(path, root) ? "/" + below(path, root) : path);
  }
  std::ranges::reverse(paths);  // The loader maps from the top down.
  return paths;
}

}  // namespace

Check check_running(Options options, Catalog& catalog, int pid) {
  if (Platform::host().is_windows())
    throw Error(cause<Why::needs_glibc>("`check --pid`"), "use `nvfind check PROGRAM`");
  if (!options.sysroot.empty() || target_platform(options) != Platform::host())
    throw Error(cause<Why::pid_of_other_machine>());
  const std::string folder = cat("/proc/", pid);
  const std::string root = disk::look(folder + "/root").link;
  const Strings paths = mapped_paths(pid, root.empty() ? "/" : root);
  options.environment.emplace();
  for (const auto& variable : split(read_proc(pid, "environ"), std::string_view("\0", 1)))
    options.environment->emplace(variable.substr(0, variable.find('=')),
                                 variable.substr(variable.find('=') + 1));
  if (root != "/" || disk::look(folder + "/ns/mnt").link != disk::look("/proc/self/ns/mnt").link)
    options.sysroot = folder + "/root";
  std::string program = disk::look(folder + "/exe").link;
  if (program.empty()) throw Error(cause<Why::process_unreadable>(pid, cause<Why::is_gone>()));
  if (is_inside(program, root)) program = "/" + below(program, root);
  options.this_process = false;
  options.follow_packages = true;
  options.program_prefixes = prefixes_of({program});

  Session session(options, catalog);
  Context& context = session.context;
  CheckReport report(session);
  Strings present;
  for (const auto& path : paths) {
    if (path == program) continue;
    if (!path.ends_with(deleted_mark)) {
      present.push_back(context.files.enter(path));
    } else if (const std::string old = path.substr(0, path.size() - deleted_mark.size());
               catalog.request_for_library(name_of(old))) {
      report.add(Severity::warning, cause<Why::file_replaced>(context.files.enter(old)),
                 "restart the program, before it opens a part of the new release");
    }
  }
  if (program.ends_with(deleted_mark)) program.resize(program.size() - deleted_mark.size());
  const auto as_mapped = [](const std::string& /*name*/, Reached reached) {
    reached.stop.rule = reached ? Why::by_mapping : Why::none;
    return reached;
  };
  const LoadOrder order =
      observed_order(context, with_loaded(context, context.files.enter(program), present), as_mapped);
  Image image(session, order, Image::Loaded::is_judged);
  std::erase_if(image.members, [&](const auto& member) { return !image.file(member.first).reached; });
  report.add_checked(order.process().program.path);
  report.add_files(image, order.process().program.path, pid);
  report.add_faults(image, judge(image));
  report.add_faults(image, names_beyond_catalog(image));
  return report.finish();
}

}  // namespace nvfind

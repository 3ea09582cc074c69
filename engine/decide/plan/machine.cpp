#include "decide/plan/machine.hpp"

#include "base/fault.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/plan/session.hpp"
#include "read/search/gpus.hpp"

namespace nvfind {
namespace {

constexpr unsigned first_driver = 100;  // Jetson has had the board's release number instead.
constexpr std::size_t longest_version_file = 4096;

std::string first_line_of(Files& files, const std::string& path) {
  return first_line(path.empty() ? "" : files.read(files.enter(path), longest_version_file).value_or(""));
}

Version read_module(Seen& seen) {
  for (const auto& word :
       split(first_line_of(seen.target.files, seen.catalog.rules().driver_module), " \t")) {
    Version found = Version::whole(word);
    if (found.parts.size() > 1 && found.parts[0] >= first_driver) return found;
  }
  return {};
}

/// Each release defines the symbol versions of those before it.
Version read_glibc(Seen& seen, const Query& query) {
  constexpr std::string_view start = "GLIBC_";
  const Reached libc = Context(seen, query).loader.reach("libc.so.6", {});
  Version newest;
  for (const auto& name : libc.binary != nullptr ? libc.binary->info.versions : Strings()) {
    const Version version = name.starts_with(start) ? Version::whole(name.substr(start.size())) : Version();
    if (version.parts > newest.parts) newest = version;
  }
  return newest;
}

/// Under WSL and on Jetson, the library's own name has none.
Version version_beside(Context& context, const Candidate& library) {
  Version newest;
  for (const auto& name : context.files.list(library.real_directory).names) {
    for (const auto& pattern : context.catalog.gpu_rules().driver_named_in) {
      std::string text;
      const Version version = matches(pattern, name, Case::exact, &text) ? Version::whole(text) : Version();
      if (version.parts.size() > 1 && version.parts[0] > 1 && version.parts > newest.parts) newest = version;
    }
  }
  return newest;
}

/// From "# R35 (release), REVISION: 4.1, ...".
Version release_of_board(Context& context) {
  const Strings words = split(first_line_of(context.files, context.catalog.gpu_rules().board_release), " #,");
  return words.size() > 3 ? Version::whole(cat(words[0].substr(1), ".", words[3])) : Version();
}

DriverState read_driver(Seen& seen, const Query& query) {
  DriverState state{query.machine.kernel()};
  const auto fault = fault_of([&] {
    const auto subject = library_of(seen.catalog.find(seen.catalog.rules().driver_entry));
    if (!subject) return;
    Context context(seen, query);
    Inspector inspector(context);
    CandidateStream exact(inspector, *subject, Finder(context, *subject, Names::exact));
    state.version = driver_version(context, exact.at(0));
  });
  if (fault) state.warnings.push_back(as_warning(cause<Why::driver_unknown>(fault->cause())));
  return state;
}

std::vector<Gpu> kinds_of_gpus(Seen& seen, const Machine& machine) {
  std::vector<Gpu> gpus = machine.stated().gpus;
  // Walking this machine's bus would cost every lookup on a machine without a driver, which runs no GPU code.
  if (gpus.empty() &&
      (seen.gpus || seen.target.files.has_sysroot() || machine.kernel() || machine.driver().version))
    gpus = present_gpus(seen);
  std::erase_if(gpus, [](const Gpu& gpu) { return gpu.capability == 0; });
  std::ranges::stable_sort(gpus, {}, &Gpu::capability);
  gpus.erase(std::ranges::unique(gpus, {}, &Gpu::capability).begin(), gpus.end());
  return gpus;
}

}  // namespace

Query with_machine(Seen& seen, Query query) {
  const Target& target = seen.target;
  // A sysroot may be for any processor, unless it is the root of a process here.
  const bool is_here = target.platform == Platform::host() &&
                       (!target.files.has_sysroot() || target.files.is_root_of_process());
  Machine& machine = query.machine;
  machine.module = Lazy<Version>([&seen] { return read_module(seen); });
  machine.stated =
      Lazy<StatedMachine>([&seen, module = machine.module] { return stated_machine(seen, module); });
  machine.hwcaps = Lazy<Strings>([=] { return is_here ? process::hwcaps() : Strings(); });
  machine.platform = Lazy<std::string>([=, &target] {
    return is_here ? process::platform_token() : std::string(target.platform.arch_name());
  });
  Query plain{.detail = Detail::brief, .guest = query.guest, .machine = machine};
  plain.machine.glibc = machine.glibc = Lazy<Version>([&seen, plain] { return read_glibc(seen, plain); });
  machine.driver = Lazy<DriverState>([&seen, plain] { return read_driver(seen, plain); });
  machine.gpus = Lazy<std::vector<Gpu>>([&seen, facts = machine] { return kinds_of_gpus(seen, facts); });
  return query;
}

Version driver_version(Context& context, const Candidate* library) {
  const Machine& machine = context.machine;
  if (library != nullptr && library->is_stub) library = nullptr;
  if (library != nullptr && library->is_compat && library->version) return library->version;
  if (machine.stated().driver) return machine.stated().driver;
  Version version = library != nullptr && library->version && !library->ahead_of_module ? library->version
                                                                                        : machine.module();
  if (library == nullptr && !version) return version;
  // A board's forward-compatibility package is numbered as the board's own driver is.
  if (!version && context.catalog.rules().is_compat_directory(library->real_directory)) return version;
  if (!version) version = version_beside(context, *library);
  if (!version && !context.target.platform.is_windows()) version = release_of_board(context);
  if (!version) return version;
  const auto& boards = context.catalog.gpu_rules().boards;
  if (const auto like = boards.find(version.parts[0]); like != boards.end())
    version.parts.assign(1, like->second);
  return version.parts[0] >= first_driver ? version : Version();
}

}  // namespace nvfind

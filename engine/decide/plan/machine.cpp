#include "decide/plan/machine.hpp"

#include "base/fault.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {
namespace {

Version read_module(Seen& seen) {
  constexpr std::size_t longest = 4096;
  constexpr unsigned first_driver = 100;  // Jetson's modules have had the board's release number instead.
  Files& files = seen.target.files;
  const std::string& file = seen.catalog.rules().driver_module;
  const std::string text = file.empty() ? "" : files.read(files.enter(file), longest).value_or("");
  for (const auto& word : split(first_line(text), " \t")) {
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

DriverState read_driver(Seen& seen, const Query& query) {
  DriverState state{query.machine.module()};
  const auto fault = fault_of([&] {
    const auto subject = library_of(seen.catalog.find(seen.catalog.rules().driver_entry));
    if (!subject) return;
    Context context(seen, query);
    Inspector inspector(context);
    CandidateStream exact(inspector, *subject, Finder(context, *subject, Names::exact));
    state.version = driver_version(query.machine, exact.at(0));
  });
  if (fault) state.warnings.push_back(as_warning(cause<Why::driver_unknown>(fault->cause())));
  return state;
}

}  // namespace

Query with_machine(Seen& seen, Query query) {
  const Target& target = seen.target;
  // A sysroot may be for any processor, unless it is the root of a process here.
  const bool is_here = target.platform == Platform::host() &&
                       (!target.files.has_sysroot() || target.files.is_root_of_process());
  Machine& machine = query.machine;
  machine.module = Lazy<Version>([&seen] { return read_module(seen); });
  machine.hwcaps = Lazy<Strings>([=] { return is_here ? process::hwcaps() : Strings(); });
  machine.platform = Lazy<std::string>([=, &target] {
    return is_here ? process::platform_token() : std::string(target.platform.arch_name());
  });
  Query plain{.detail = Detail::brief, .guest = query.guest, .machine = machine};
  plain.machine.glibc = machine.glibc = Lazy<Version>([&seen, plain] { return read_glibc(seen, plain); });
  machine.driver = Lazy<DriverState>([&seen, plain] { return read_driver(seen, plain); });
  return query;
}

const Version& driver_version(const Machine& machine, const Candidate* library) {
  const bool tells = library != nullptr && library->version && !library->ahead_of_module && !library->is_stub;
  return tells ? library->version : machine.module();
}

}  // namespace nvfind

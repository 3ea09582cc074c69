#include "decide/fixes/installers.hpp"

#include "base/fault.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/lead.hpp"
#include "read/search/python.hpp"
#include "read/search/roots.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

constexpr std::size_t installer_note = 4096;

std::optional<std::string> venv_config_of(Files& files, const std::string& site) {
  const std::string prefix = prefix_of_site(files, site);
  return prefix.empty() ? std::nullopt : files.read(join_path(prefix, "pyvenv.cfg"), installer_note);
}

bool is_activated(Context& context, const std::string& environment) {
  return std::ranges::any_of(activated_environments(context),
                             [&](const auto& each) { return context.files.same_file(each, environment); });
}

/// Empty if a bare `pip` is that environment's.
std::string python_to_name(Context& context, const std::string& prefix) {
  std::string active = venv_on_path(context);
  if (const Strings activated = activated_environments(context); active.empty() && !activated.empty())
    active = activated[0];
  if (prefix.empty() || (!active.empty() && context.files.same_file(active, prefix))) return {};
  for (const char* name : {"bin/python", "Scripts/python.exe", "python.exe"}) {
    if (const std::string path = join_path(prefix, name); context.files.is_file(path))
      return context.files.on_target(path);
  }
  return {};
}

/// The history starts with the command that made the environment.
std::string conda_tool(Context& context, const std::string& records) {
  Files& files = context.files;
  if (files.exists(join_path(records, "pixi"))) return "pixi";
  for (const auto& line :
       split(files.read(join_path(records, "history"), installer_note).value_or(""), "\n")) {
    const Strings words = split(line, " ");
    if (words.size() < 3 || words[1] != "cmd:") continue;
    const std::string program = words[2].substr(words[2].find_last_of("/\\") + 1);
    if (program.starts_with("micromamba")) return "micromamba";
    return program.starts_with("mamba") ? "mamba" : "conda";
  }
  // An environment that was made empty has none.
  for (const char* tool : {"conda", "mamba", "micromamba"}) {
    for (const auto& directory : path_list(context.target, "PATH")) {
      if (files.is_file(join_path(directory, tool))) return tool;
    }
  }
  return "conda";
}

Habits habits_in(Context& context, const Strings& sites, const Strings& roots) {
  Habits habits;
  for (const auto& site : sites) {
    const Majors majors = majors_of_site(context, site);
    if (!habits.cuda.known()) habits.cuda = majors;
    if (habits.takes_wheels || (!majors.known() && !venv_config_of(context.files, site))) continue;
    habits.takes_wheels = true;
    habits.wheels = Installer::of_site(context, site);
  }
  for (const auto& root : roots) {
    if (!context.installations.is_conda(root)) continue;
    habits.takes_conda = true;
    habits.conda =
        Installer::of_conda(context, context.files.descend(root, context.catalog.rules().conda_metadata));
    // conda's own PyTorch and CuPy have records like a wheel's.
    if (const Majors majors = context.installations.cuda_of(root).majors; majors.known()) {
      habits.cuda = majors;
      habits.takes_wheels = false;
    }
    break;
  }
  return habits;
}

}  // namespace

std::string prefix_of_site(Files& files, const std::string& site) {
  for (const char* tail : {"lib*/*/site-packages", "Lib/site-packages"}) {
    if (const auto prefix = strip_tail(site, tail, files.letter_case())) return *prefix;
  }
  return {};
}

/// An environment that uv has made has no pip.
Installer Installer::of_site(Context& context, const std::string& site) {
  const auto config = venv_config_of(context.files, site);
  Installer installer(("\n" + config.value_or("")).find("\nuv =") != std::string::npos ? "uv" : "pip");
  const std::string prefix = prefix_of_site(context.files, site);
  installer.named_ = python_to_name(context, prefix);
  if (!prefix.empty()) installer.home_ = site;
  installer.records_ = site;
  return installer;
}

Installer Installer::of_conda(Context& context, const std::string& records) {
  Installer installer(conda_tool(context, records));
  installer.home_ = parent_of(records);
  installer.records_ = records;
  if (installer.tool_ != "pixi" && !is_activated(context, installer.home_))
    installer.named_ = context.files.on_target(installer.home_);
  return installer;
}

Installer Installer::of_package(Context& context, const PackageRecord& record) {
  if (record.packaging == Packaging::deb) return Installer("apt");
  if (record.packaging == Packaging::conda) return of_conda(context, parent_of(record.path));
  Installer installer = of_site(context, record.base);
  if (trim(context.files.read(join_path(record.path, "INSTALLER"), installer_note).value_or("")) == "uv")
    installer.tool_ = "uv";
  return installer;
}

std::optional<PackageRecord> Installer::installed(Files& files, const std::string& name) const {
  if (records_.empty()) return std::nullopt;
  const auto records =
      all_records(files, records_, takes_wheels(tool_) ? Packaging::wheel : Packaging::conda);
  const auto record = std::ranges::find(records, name, &PackageRecord::name);
  return record == records.end() ? std::nullopt : std::optional(*record);
}

FixStep Installer::install(std::vector<Package> packages, const std::string& mode) const {
  return step::for_shell({.action = Action::install,
                          .installer = tool_,
                          .packages = std::move(packages),
                          .mode = mode,
                          .path = named_});
}

FixStep Installer::restore(const PackageRecord& record) const {
  return install({{record.name, record.version.empty() ? "" : "==" + record.version}}, "restore");
}

Fix Installer::keep_only(const PackageRecord& kept, const PackageRecord& other) const {
  FixStep removal = install({{other.name}});
  removal.action = Action::uninstall;
  return step::both(removal, restore(kept));
}

Habits habits_of(Context& context) {
  Habits habits;
  // A broken catalog file is told by whatever needs it.
  fault_of([&] { habits = habits_in(context, all_sites(context), conda_roots(context)); });
  return habits;
}

std::optional<Habits> habits_around(Context& context, const std::string& path) {
  const auto as_list = [](const std::string& home) { return home.empty() ? Strings() : Strings{home}; };
  const Habits habits =
      habits_in(context, as_list(site_of(context.files, path)), as_list(conda_of(context, path)));
  return habits.takes_wheels || habits.takes_conda ? std::optional(habits) : std::nullopt;
}

Fix to_meet(Context& context, const StatedNeed& need) {
  const PackageRecord& owner = need.owner->record;
  const PackageHome& home = owner.packaging == Packaging::conda ? conda_packages_in(context, owner.base)
                                                                : wheels_in(context, owner.base);
  const StatedPackage* installed = home.find(need.package.name);
  if (installed != nullptr && need.range.holds({Version::leading(installed->record.version)}) != Verdict::no)
    return {};
  std::vector<Package> packages = {need.package};
  if (const Strings& pins = context.catalog.rules().conda_packages;
      owner.packaging == Packaging::conda && need.cuda.single() && !pins.empty())
    packages.push_back({pins[0], "=" + need.cuda.text()});
  return Installer::of_package(context, owner).install(packages);
}

}  // namespace nvfind

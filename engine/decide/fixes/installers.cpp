#include "decide/fixes/installers.hpp"

#include "base/fault.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/lead.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

constexpr std::size_t installer_note = 4096;

/// The pyvenv.cfg of the virtual environment that a site directory belongs to.
std::optional<std::string> venv_config_of(Files& files, const std::string& site) {
  for (const char* tail : {"lib*/*/site-packages", "Lib/site-packages"}) {
    if (const auto prefix = strip_tail(site, tail, files.letter_case()))
      return files.read(join_path(*prefix, "pyvenv.cfg"), installer_note);
  }
  return std::nullopt;
}

}  // namespace

/// An environment that uv has made has no pip.
Installer Installer::of_site(Files& files, const std::string& site) {
  const bool by_uv = ("\n" + venv_config_of(files, site).value_or("")).find("\nuv =") != std::string::npos;
  return Installer(by_uv ? "uv" : "pip");
}

/// The history starts with the command that made the environment.
Installer Installer::of_conda(Files& files, const std::string& records) {
  if (files.exists(join_path(records, "pixi"))) return Installer("pixi");
  for (const auto& line :
       split(files.read(join_path(records, "history"), installer_note).value_or(""), "\n")) {
    const Strings words = split(line, " ");
    if (words.size() < 3 || words[1] != "cmd:") continue;
    const std::string program = words[2].substr(words[2].find_last_of("/\\") + 1);
    if (program.starts_with("micromamba")) return Installer("micromamba");
    return Installer(program.starts_with("mamba") ? "mamba" : "conda");
  }
  return Installer("conda");
}

Installer Installer::of_package(Files& files, const PackageRecord& record) {
  if (record.packaging == Packaging::deb) return Installer("apt");
  if (record.packaging == Packaging::conda) return of_conda(files, parent_of(record.path));
  const std::string name = files.read(join_path(record.path, "INSTALLER"), installer_note).value_or("");
  return trim(name) == "uv" ? Installer("uv") : of_site(files, record.base);
}

FixStep Installer::install(std::vector<Package> packages, const std::string& mode) const {
  return {Action::install, tool_, std::move(packages), mode};
}

FixStep Installer::restore(const PackageRecord& record) const {
  return install({{record.name, record.version.empty() ? "" : "==" + record.version}}, "restore");
}

Fix Installer::keep_only(const PackageRecord& kept, const PackageRecord& other) const {
  return step::both(FixStep{Action::uninstall, tool_, {{other.name}}}, restore(kept));
}

Habits habits_of(Context& context) {
  Installations& installations = context.installations;
  Files& files = context.files;
  Habits habits;
  fault_of([&] {  // A broken catalog file is told by whatever needs it.
    for (const auto& site : all_sites(context)) {
      const Majors majors = majors_of_site(context, site);
      if (!habits.cuda.known()) habits.cuda = majors;
      if (habits.takes_wheels || (!majors.known() && !venv_config_of(files, site))) continue;
      habits.takes_wheels = true;
      habits.wheels = Installer::of_site(files, site);
    }
    for (const auto& root : conda_roots(context)) {
      if (!installations.is_conda(root)) continue;
      habits.takes_conda = true;
      habits.conda = Installer::of_conda(files, files.descend(root, context.catalog.rules().conda_metadata));
      // conda's own PyTorch and CuPy have records like a wheel's.
      if (const Majors majors = installations.cuda_of(root).majors; majors.known()) {
        habits.cuda = majors;
        habits.takes_wheels = false;
      }
      break;
    }
  });
  return habits;
}

Fix to_meet(Context& context, const StatedNeed& need) {
  const PackageRecord& owner = need.owner->record;
  const PackageHome& home = owner.packaging == Packaging::conda ? conda_packages_in(context, owner.base)
                                                                : wheels_in(context, owner.base);
  const StatedPackage* installed = home.find(need.package.name);
  if (installed != nullptr && need.range.holds({Version::leading(installed->record.version)}) != Verdict::no)
    return {};
  return Installer::of_package(context.files, owner).install({need.package});
}

}  // namespace nvfind

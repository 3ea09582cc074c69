#include "decide/plan/advice.hpp"

#include "base/fault.hpp"
#include "base/option_names.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/gpu_fit.hpp"
#include "read/search/gpus.hpp"
#include "read/search/roots.hpp"

namespace nvfind {

namespace {

/// The libraries that it requires under a major, and theirs in turn.
std::vector<Subject> required_by(Catalog& catalog, Subject subject, std::optional<unsigned> major) {
  std::vector<Subject> all = {subject};
  for (std::size_t next = 0; next != all.size();) {
    const Part& part = *all[next++].part;
    for (const Dependency& dependency : part.dependencies) {
      const auto library = library_of(catalog.find_if_sound(dependency.name));
      if (part.kind == Kind::library && library && !library->part->driver && !dependency.optional &&
          dependency.when.file_names.empty() && dependency.when.cuda.meets(Majors::only(major.value_or(0))))
        add_once(all, *library);
    }
  }
  all.erase(all.begin());
  return all;
}

Range range_that_serves(Context& context, const Entry& entry) {
  Range range;
  for (const Gpu& gpu : context.machine.gpus()) {
    const auto& table = context.catalog.gpu_rules().oldest_gpu;
    const auto own = table.find(entry.name);
    if (own == table.end()) break;
    for (const auto& [versions, oldest] : own->second) {
      if (gpu.capability < oldest && (!range || range.meets(versions))) range = versions.opposite();
    }
  }
  return range;
}

}  // namespace

Advice::Advice(Session& session, const std::string& user)
    : session_(session), habits_(session.habits()), driver_(context_.machine.driver().version) {
  if (const auto own = user.empty() ? std::nullopt : habits_around(context_, user)) habits_ = *own;
  Majors of_loaded;
  for (const Candidate* library : session.loaded()) of_loaded = of_loaded & library->cuda.majors;
  Majors of_gpus;
  for (const Gpu& gpu : context_.machine.gpus())
    of_gpus = of_gpus & GpuJudge(context_, GpuJudge::Reading::last_resort).majors_for(gpu);
  preferred_ = {of_loaded,    session.majors_run_by(driver_),      of_gpus, session.lead().cuda,
                habits_.cuda, context_.catalog.rules().prefer_cuda};
}

/// In versions that also suit the site, the environment's packages and the GPUs, as far as they can.
Packages Advice::packages(PackageNeed need) const {
  for (const Ban& ban : need.subject.entry->bans) {
    if (ban.under.empty()) need.range = need.range & ban.versions.opposite();
  }
  Packages own = packages_for(context_.catalog, need, preferred_);
  const Majors majors = Majors::only(own.major.value_or(0));
  const auto narrow = [&](const Range& range) {
    PackageNeed stricter = need;
    stricter.range = need.range & range;
    Packages theirs = packages_for(context_.catalog, stricter, preferred_);
    const auto can_be_had = [](const std::optional<Package>& package) {
      return package && !package->range.empty() && Range::parse(package->range).meets(Range::parse(">=0"));
    };
    if (theirs.major != own.major || !(can_be_had(theirs.wheel) || can_be_had(theirs.conda))) return;
    need = std::move(stricter);
    own = std::move(theirs);
  };
  for (const StatedNeed& stated : needs_of_environment(context_, need.subject)) {
    if (stated.range && stated.cuda.meets(majors)) narrow(stated.range);
  }
  if (const Range range = range_that_serves(context_, *need.subject.entry)) narrow(range);
  return own;
}

/// How to put a fitting file in the place of `file`, which is to suit CUDA `wanted`.
Fix Advice::replace(const Candidate& file, const CudaVersion& wanted, Fitting fitting) const {
  const bool at_least = fitting == Fitting::same_or_newer;
  const Subject subject = file.subject;
  const Place& place = file.found.place;
  if (place.loaded())
    return cat("load ", subject.request(), " through nvfind before whatever loads ", file.path);
  if (place.pinned()) return step::unset(pin_variable(*subject.entry));
  if (subject.part->driver && at_least) return newer_driver;
  const bool has_bound = at_least && subject.entry->numbered_as_cuda && wanted.minor;
  const Range bound = has_bound ? Range::at_least(Version::whole(wanted.description()), 2) : Range();
  const Packages own = packages({subject, wanted.majors, bound});
  if (file.is_conda && own.conda) {
    FixStep install = habits_.conda.install({*own.conda});
    if (own.pin) install.packages.push_back(*own.pin);
    if (own.pin && !has_bound && wanted.text()) install.packages.back().range = "=" + wanted.description();
    return install;
  }
  if (file.is_wheel && own.wheel)
    return habits_.wheels.install({*own.wheel}, at_least && !has_bound ? "upgrade" : "");
  return cat("install ", subject.request(),
             wanted.majors.known() ? " for CUDA " + wanted.description() : " of the same release",
             at_least && wanted.minor ? " or later" : "", ", or name a fitting one with ",
             pin_variable(*subject.entry));
}

Fix Advice::for_clash(const solve::Clash& clash, const CudaVersion& asked) const {
  const Candidate& file = as_candidate(*clash.option);
  if (clash.other == nullptr)
    return step::either(replace(file, asked, Fitting::same_cuda),
                        cat("ask for another CUDA with ",
                            context_.options.caller == Caller::variables
                                ? ""
                                : option_name(context_.options.caller, Option::cuda) + " or ",
                            "NVFIND_CUDA"));
  const Candidate& other = as_candidate(*clash.other);
  if (clash.reason == solve::Reason::together && !other.found.place.chosen()) {
    return cat("reinstall ", file.subject.request(), " in ", file.installation, ", which lacks a fitting ",
               other.subject.request());
  }
  if (clash.reason == solve::Reason::major && !other.found.place.pinned())
    return replace(file, {other.cuda.majors, {}}, Fitting::same_cuda);
  return replace(other, file.cuda,
                 clash.reason == solve::Reason::symbol ? Fitting::same_or_newer : Fitting::same_cuda);
}

Fix Advice::to_match(const Candidate& file, const Candidate& kept, const Range& range,
                     const std::vector<Subject>& followers) const {
  if (file.found.place.loaded() || file.found.place.pinned())
    return replace(file, kept.cuda, Fitting::same_cuda);
  const Candidate& installed = file.is_wheel || file.is_conda ? file : kept;
  const auto package_of = [&](Subject subject) {
    const Packages both = packages({subject, kept.cuda.majors, range});
    return installed.is_wheel ? both.wheel : both.conda;
  };
  const auto own = package_of(file.subject);
  if (!own || (!installed.is_wheel && !installed.is_conda))
    return to_install({file.subject, kept.cuda.majors, range});
  std::vector<Package> all = {*own};
  for (const Subject follower : followers) {
    if (const auto package = package_of(follower)) add_once(all, *package);
  }
  if (const auto pin = packages({file.subject, kept.cuda.majors, range}).pin; pin && !installed.is_wheel)
    all.push_back(*pin);
  // Two files of one package differ only if it is damaged, and its record may then satisfy the installer.
  const bool is_one_package = own == package_of(kept.subject) && file.installation == kept.installation;
  return (installed.is_wheel ? habits_.wheels : habits_.conda)
      .install(all, is_one_package ? "reinstall" : "");
}

Fix Advice::to_install(const PackageNeed& need) const {
  const Fix fix = installs(need);
  return fix.empty() ? cat(need.range ? "install " : "reinstall ", need.subject.request(), need.range.text())
                     : fix;
}

Fix Advice::to_upgrade(const PackageNeed& need) const {
  if (need.subject.part->driver) return newer_driver;
  Fix fix = installs(need);
  for (FixStep& step : fix) {
    for (FixStep* each : {&step, step.alternatives.empty() ? &step : step.alternatives.data()}) {
      if (takes_wheels(each->installer) && each->mode.empty()) each->mode = "upgrade";
    }
  }
  return fix.empty() ? "upgrade " + need.subject.request() : fix;
}

Fix Advice::to_install_all(const std::vector<Subject>& subjects, Majors majors) const {
  std::vector<Fix> wheels;
  std::vector<Fix> conda;
  for (const Subject subject : subjects) {
    const Packages own = packages({subject, majors});
    if (own.wheel) wheels.emplace_back(by_wheels({subject}, own));
    if (own.conda) conda.emplace_back(by_conda({subject}, own));
  }
  if (habits_.takes_wheels && wheels.size() == subjects.size()) return step::together(wheels);
  return conda.empty() && !subjects.empty() ? to_install({subjects[0], majors}) : step::together(conda);
}

Fix Advice::to_install_or_name(const PackageNeed& need) const {
  Fix fix = installs(need);
  if (need.subject.part->driver || !majors_of_files(*need.subject.part).meets(need.majors)) return fix;
  Strings variables;
  for (const Root& root : need.subject.entry->roots) append(variables, variables_in(root.pattern));
  return step::either(fix, cat(variables.empty() ? "pass its root with " +
                                                       option_name(context_.options.caller, Option::prefix)
                                                 : cat("set ", variables[0], " to its root"),
                               " if it is installed"));
}

/// A container gets only those parts of the host's driver that it asks for.
Fix Advice::to_get_driver(const Part& part) const {
  const std::string& variable = context_.catalog.rules().driver_capabilities;
  const auto capabilities = variable.empty() ? std::nullopt : context_.environment.get(variable);
  const Strings asked = split(capabilities.value_or(""), ", ");
  if (capabilities && !part.capability.empty() && !has(asked, "all") && !has(asked, part.capability)) {
    return cat("add ", part.capability, " to ", variable, " when the container starts: ", variable, "=",
               *capabilities, ",", part.capability, driver_ ? "" : "; and start it with GPU access");
  }
  const bool may_lack_it = driver_ && !capabilities && !variable.empty() && !part.capability.empty();
  const std::string and_part = may_lack_it ? cat(" and with ", part.capability, " in ", variable) : "";
  if (capabilities || is_in_container(context_)) {
    if (driver_ && capabilities)
      return cat("on the host, install the package of driver ", driver_.text, " that has ",
                 part.files.at(0).name);
    return cat("start the container with GPU access, as with `docker run --gpus all`", and_part,
               "; the driver is the host's, and does not belong in the image");
  }
  if (!driver_) return how_to_get_driver;
  return cat("install the package of driver ", driver_.text, " that has ", part.files.at(0).name,
             "; in a container, start it with GPU access", and_part);
}

/// An installer does nothing for a package that it has. That one has lost the file, or is from before it.
FixStep Advice::beyond_installed(const Installer& installer, const PackageNeed& need, Package package) const {
  const auto record = installer.installed(context_.files, package.name);
  const Version version = Version::leading(record ? record->version : "");
  const Range range = package.range.empty() ? Range() : Range::parse(package.range);
  if (!record || range.holds({version}) == Verdict::no) return installer.install({package});
  const std::vector<RecordedFile>& listed = context_.seen.package_records.files_of(*record);
  const auto is_its = [&](const RecordedFile& file) {
    return std::ranges::any_of(need.subject.part->files, [&](const Named& name) {
      return strip_tail(file.path, name.name, context_.letter_case).has_value();
    });
  };
  const Range later = version ? Range::parse(">" + version.text) : Range();
  if (listed.empty() || std::ranges::any_of(listed, is_its) || !range.meets(later))
    return installer.restore(*record);
  package.range = (range & later).text();
  return installer.install({package});
}

FixStep Advice::by_conda(const PackageNeed& need, const Packages& own) const {
  const Package package = own.conda.value_or(Package());
  const bool keeps_major = habits_.cuda.meets(Majors::only(own.major.value_or(0)));
  FixStep install =
      keeps_major ? beyond_installed(habits_.conda, need, package) : habits_.conda.install({package});
  if (own.pin && install.mode.empty()) install.packages.push_back(*own.pin);
  return install;
}

const Candidate* Advice::found_for(Subject subject, std::optional<unsigned> major) const {
  const Candidate* found = nullptr;
  fault_of([&] {  // Nobody asked for this library.
    CandidateStream& files = session_.stream(session_.inspector.slots().of(subject));
    for (std::size_t i = 0; found == nullptr && files.at(i) != nullptr; ++i) {
      if (files.at(i)->cuda.majors.meets(Majors::only(major.value_or(0)))) found = files.at(i);
    }
  });
  return found;
}

/// Not every wheel states which others it needs.
FixStep Advice::by_wheels(const PackageNeed& need, const Packages& own) const {
  FixStep install = beyond_installed(habits_.wheels, need, own.wheel.value_or(Package()));
  for (const Subject other : required_by(context_.catalog, need.subject, own.major)) {
    const auto wheel = packages({other, Majors::only(own.major.value_or(0))}).wheel;
    if (wheel && std::ranges::count(install.packages, wheel->name, &Package::name) == 0 &&
        !habits_.wheels.installed(context_.files, wheel->name) && found_for(other, own.major) == nullptr)
      install.packages.push_back(*wheel);
  }
  return install;
}

/// Empty if the catalog knows no package.
Fix Advice::installs(const PackageNeed& need) const {
  const Subject subject = need.subject;
  if (subject.part->driver) return to_get_driver(*subject.part);
  if (const Majors known = majors_of_files(*subject.part); !known.meets(need.majors))
    return cat("use CUDA ", known.text(), "; ", subject.request(), " does not exist for CUDA ",
               need.majors.text());
  const Packages own = packages(need);
  if (!own.wheel && !own.conda) {
    const Majors others = majors_of_packages(context_.catalog, subject);
    if (others == Majors::none() || !own.major || others.meets(Majors::only(*own.major))) return {};
    return cat("use CUDA ", others.text(), "; there is no wheel or conda package of ", subject.request(),
               " for CUDA ", *own.major);
  }
  // The other installer is named only if the environment has none of its own, or that one lacks the package.
  const bool only_wheel = habits_.takes_wheels && own.wheel;
  const bool only_conda = !only_wheel && habits_.takes_conda && own.conda;
  return step::either(own.conda && !only_wheel ? by_conda(need, own) : Fix(),
                      own.wheel && !only_conda ? by_wheels(need, own) : Fix());
}

Strings Advice::directories_after(const FixStep& install, Subject subject) const {
  const bool is_wheel = takes_wheels(install.installer);
  const std::string& home = (is_wheel ? habits_.wheels : habits_.conda).home();
  if (home.empty() || install.installer == "apt") return {};
  if (!is_wheel) return {join_path(home, context_.target.platform.is_windows() ? "Library/bin" : "lib")};
  const auto is_in_step = [&](Subject each, unsigned major) {
    return std::ranges::any_of(install.packages, [&](const Package& package) {
      return package_for(each.part->pypi, major) == package.name;
    });
  };
  Strings directories;
  for (const unsigned major : context_.catalog.rules().known_majors({})) {
    const auto own = wheel_directory(context_.installations, *subject.part, major);
    if (!own || !is_in_step(subject, major)) continue;
    directories.push_back(join_path(home, *own));
    for (const Subject other : required_by(context_.catalog, subject, major)) {
      const Candidate* file = is_in_step(other, major) ? nullptr : found_for(other, major);
      const auto directory = wheel_directory(context_.installations, *other.part, major);
      if (file != nullptr || directory)
        add_once(directories,
                 file != nullptr ? parent_of(file->path) : join_path(home, directory.value_or("")));
    }
    break;
  }
  return directories;
}

}  // namespace nvfind

#include "decide/plan/advice.hpp"

#include "base/option_names.hpp"
#include "read/search/roots.hpp"

namespace nvfind {

Advice::Advice(Session& session)
    : rules_(session.context.catalog.rules()),
      caller_(session.context.options.caller),
      habits_(session.habits()),
      driver_(session.context.machine.driver().version),
      capabilities_(rules_.driver_capabilities.empty()
                        ? std::nullopt
                        : session.context.environment.get(rules_.driver_capabilities)) {
  Majors of_loaded;
  for (const Candidate* library : session.loaded()) of_loaded = of_loaded & library->cuda.majors;
  preferred_ = {of_loaded, session.majors_run_by(driver_), session.lead().cuda, habits_.cuda,
                rules_.prefer_cuda};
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
    if (!has_bound && wanted.text() && !rules_.conda_packages.empty())
      install.packages.push_back({rules_.conda_packages[0], "=" + wanted.description()});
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
    return step::either(
        replace(file, asked, Fitting::same_cuda),
        cat("ask for another CUDA with ",
            caller_ == Caller::variables ? "" : option_name(caller_, Option::cuda) + " or ", "NVFIND_CUDA"));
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
      if (each->installer == "pip" || each->installer == "uv") each->mode = "upgrade";
    }
  }
  return fix.empty() ? "upgrade " + need.subject.request() : fix;
}

Fix Advice::to_install_all(const std::vector<Subject>& subjects, Majors majors) const {
  std::vector<Package> wheels;
  std::vector<Package> conda;
  bool has_all_wheels = habits_.takes_wheels;
  for (const Subject subject : subjects) {
    const Packages own = packages({subject, majors});
    has_all_wheels = has_all_wheels && own.wheel;
    if (own.wheel) add_once(wheels, *own.wheel);
    if (own.conda) add_once(conda, *own.conda);
  }
  if (has_all_wheels && !wheels.empty()) return habits_.wheels.install(wheels);
  if (conda.empty()) return subjects.empty() ? Fix() : to_install({subjects[0], majors});
  if (majors.single() && !rules_.conda_packages.empty())
    conda.push_back({rules_.conda_packages[0], "=" + majors.text()});
  return habits_.conda.install(conda);
}

Fix Advice::to_install_or_name(const PackageNeed& need) const {
  Fix fix = installs(need);
  if (!fix.empty() && fix[0].action != Action::install) return fix;
  Strings variables;
  for (const Root& root : need.subject.entry->roots) append(variables, variables_in(root.pattern));
  return step::either(fix,
                      cat(variables.empty() ? "pass its root with " + option_name(caller_, Option::prefix)
                                            : cat("set ", variables[0], " to its root"),
                          " if it is installed"));
}

/// A container gets only those parts of the host's driver that it asks for.
Fix Advice::to_get_driver(const Part& part) const {
  const std::string& variable = rules_.driver_capabilities;
  const Strings asked = split(capabilities_.value_or(""), ", ");
  if (capabilities_ && !part.capability.empty() && !has(asked, "all") && !has(asked, part.capability)) {
    return cat("add ", part.capability, " to ", variable, " when the container starts: ", variable, "=",
               *capabilities_, ",", part.capability, driver_ ? "" : "; and start it with GPU access");
  }
  if (!driver_) return how_to_get_driver;
  const bool may_lack_it = !capabilities_ && !variable.empty() && !part.capability.empty();
  return cat("install the package of driver ", driver_.text, " that has ", part.files.at(0).name,
             "; in a container, start it with GPU access",
             may_lack_it ? cat(" and with ", part.capability, " in ", variable) : "");
}

/// Empty if the catalog knows no package.
Fix Advice::installs(PackageNeed need) const {
  const Subject subject = need.subject;
  if (subject.part->driver) return to_get_driver(*subject.part);
  if (const Majors known = majors_of_files(*subject.part); !known.meets(need.majors))
    return cat("use CUDA ", known.text(), "; ", subject.request(), " does not exist for CUDA ",
               need.majors.text());
  for (const Ban& ban : subject.entry->bans) {
    if (ban.under.empty()) need.range = need.range & ban.versions.opposite();
  }
  const auto [major, wheel, conda] = packages(need);
  // The other installer is named only if the environment has none of its own, or that one lacks the package.
  const bool only_wheel = habits_.takes_wheels && wheel;
  const bool only_conda = !only_wheel && habits_.takes_conda && conda;
  return step::either(conda && !only_wheel ? habits_.conda.install({*conda}) : Fix(),
                      wheel && !only_conda ? habits_.wheels.install({*wheel}) : Fix());
}

}  // namespace nvfind

#include "decide/plan/advice.hpp"

#include "base/option_names.hpp"
#include "read/search/roots.hpp"
#include "read/system/commands.hpp"

namespace nvfind {
namespace {

std::string install_command(const Installer& installer, const std::optional<std::string>& package,
                            const std::string& bound) {
  return package ? installer.install(shell_quote(*package + bound)) : "";
}

}  // namespace

Advice::Advice(Session& session)
    : rules_(session.context.catalog.rules()),
      caller_(session.context.options.caller),
      runnable_(session.majors_run_by(session.driver().version)),
      of_packages_(session.packages_major().cuda),
      habits_(session.habits()),
      driver_(session.driver().version),
      capabilities_(rules_.driver_capabilities.empty()
                        ? std::nullopt
                        : session.context.environment.get(rules_.driver_capabilities)) {
  for (const Candidate* library : session.loaded()) of_loaded_ = of_loaded_ & library->cuda.majors;
}

/// The newest of the wanted majors, narrowed by each preference that leaves some.
std::optional<unsigned> Advice::best_major(Majors wanted) const {
  if (const auto only = wanted.single()) return only;
  for (const Majors preferred : {of_loaded_, runnable_, of_packages_, habits_.cuda, rules_.prefer_cuda}) {
    if (!rules_.known_majors(wanted & preferred).empty()) wanted = wanted & preferred;
  }
  const std::vector<unsigned> best = rules_.known_majors(wanted);
  return best.empty() ? std::nullopt : std::optional(best[0]);
}

/// How to put a fitting file in the place of `file`, which is to suit CUDA `wanted`.
std::string Advice::replace(const Candidate& file, const CudaVersion& wanted, Fitting fitting) const {
  const bool at_least = fitting == Fitting::same_or_newer;
  const Subject subject = file.subject;
  const Place& place = file.found.place;
  if (place.loaded())
    return cat("load ", subject.request(), " through nvfind before whatever loads ", file.path);
  if (place.pinned()) return command::unset(pin_variable(*subject.entry));
  const auto major = best_major(wanted.majors);
  const std::string bound =
      at_least && subject.entry->numbered_as_cuda && wanted.minor ? ">=" + wanted.description() : "";
  std::string install;
  if (file.is_wheel) install = install_command(habits_.wheels, name_for(subject.part->pypi, major), bound);
  if (file.is_wheel && !install.empty() && at_least && bound.empty()) install += " --upgrade";
  if (file.is_conda) install = install_command(habits_.conda, name_for(subject.part->conda, major), bound);
  if (file.is_conda && !install.empty() && bound.empty() && wanted.text()) {
    const Strings& pins = rules_.conda_packages;
    if (!pins.empty()) install += " " + shell_quote(cat(pins[0], "=", wanted.description()));
  }
  if (!install.empty()) return install;
  return cat("install ", subject.request(),
             wanted.majors.known() ? " for CUDA " + wanted.description() : " of the same release",
             at_least && wanted.minor ? " or later" : "", ", or name a fitting one with ",
             pin_variable(*subject.entry));
}

std::string Advice::for_clash(const solve::Clash& clash, const CudaVersion& asked) const {
  const Candidate& file = as_candidate(*clash.option);

  if (clash.other == nullptr)
    return replace(file, asked, Fitting::same_cuda) +
           cat("; or ask for another CUDA with ",
               caller_ == Caller::variables ? "" : option_name(caller_, Option::cuda) + " or ",
               "NVFIND_CUDA");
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

std::string Advice::to_install(Subject subject, Majors majors, const Range& range) const {
  return ways_to_get(subject, majors, range, {});
}

std::string Advice::to_match(const Candidate& file, const Candidate& kept, const Range& range,
                             const std::vector<Subject>& followers) const {
  if (file.found.place.loaded() || file.found.place.pinned())
    return replace(file, kept.cuda, Fitting::same_cuda);
  const Candidate& installed = file.is_wheel || file.is_conda ? file : kept;
  const auto major = best_major(kept.cuda.majors);
  const auto packages_of = [&](Subject subject) {
    return name_for(installed.is_wheel ? subject.part->pypi : subject.part->conda, major);
  };
  const auto own = packages_of(file.subject);
  if (!own || (!installed.is_wheel && !installed.is_conda))
    return to_install(file.subject, kept.cuda.majors, range);
  Strings words = {shell_quote(*own + range.text())};
  for (const Subject follower : followers) {
    if (const auto package = packages_of(follower)) add_once(words, shell_quote(*package + range.text()));
  }
  // Two files of one package differ only if it is damaged, and its record may then satisfy the installer.
  const bool is_one_package = own == packages_of(kept.subject) && file.installation == kept.installation;
  const Installer& installer = installed.is_wheel ? habits_.wheels : habits_.conda;
  return is_one_package ? installer.force(join(words, " ")) : installer.install(join(words, " "));
}

std::string Advice::to_name_or_install(Subject subject, Majors majors, const Range& range) const {
  Strings variables;
  for (const Root& root : subject.entry->roots) append(variables, variables_in(root.pattern));
  return ways_to_get(subject, majors, range,
                     {cat(variables.empty() ? "pass its root with " + option_name(caller_, Option::prefix)
                                            : cat("set ", variables[0], " to its root"),
                          " if it is installed")});
}

/// A container gets only those parts of the host's driver that it asks for.
std::string Advice::to_get_driver(const Part& part) const {
  const std::string& variable = rules_.driver_capabilities;
  const Strings asked = split(capabilities_.value_or(""), ", ");
  if (capabilities_ && !part.capability.empty() && !has(asked, "all") && !has(asked, part.capability)) {
    return cat("add ", part.capability, " to ", variable, " when the container starts: ", variable, "=",
               *capabilities_, ",", part.capability, driver_ ? "" : "; and start it with GPU access");
  }
  if (!driver_) return std::string(how_to_get_driver);
  const bool may_lack_it = !capabilities_ && !variable.empty() && !part.capability.empty();
  return cat("install the package of driver ", driver_.text, " that has ", part.files.at(0).name,
             "; in a container, start it with GPU access",
             may_lack_it ? cat(" and with ", part.capability, " in ", variable) : "");
}

std::string Advice::ways_to_get(Subject subject, Majors majors, Range range, Strings ways) const {
  if (subject.part->driver) return to_get_driver(*subject.part);
  Majors known = Majors::none();
  for (const Named& file : subject.part->files) known = known | file.cuda;
  if (!known.meets(majors))
    return cat("use CUDA ", known.text(), "; ", subject.request(), " does not exist for CUDA ",
               majors.text());
  for (const Ban& ban : subject.entry->bans) {
    if (ban.under.empty()) range = range & ban.versions.opposite();
  }
  for (const unsigned other :
       subject.entry->numbered_as_cuda ? rules_.known_majors(known) : std::vector<unsigned>()) {
    if (range.holds({Version::whole(cat(other)), true}) == Verdict::no) known = known & ~Majors::only(other);
  }
  const auto major = best_major(known.meets(majors) ? majors & known : known);
  const std::string wheel =
      install_command(habits_.wheels, name_for(subject.part->pypi, major), range.text());
  const std::string conda =
      install_command(habits_.conda, name_for(subject.part->conda, major), range.text());
  // The other installer is named only if the environment has none of its own, or that one lacks the package.
  const bool only_wheel = habits_.takes_wheels && !wheel.empty();
  const bool only_conda = !only_wheel && habits_.takes_conda && !conda.empty();
  if (!conda.empty() && !only_wheel) ways.push_back(conda);
  if (!wheel.empty() && !only_conda) ways.push_back(wheel);
  return ways.empty() ? cat(range ? "install " : "reinstall ", subject.request(), range.text())
                      : join(ways, "; or ");
}

}  // namespace nvfind

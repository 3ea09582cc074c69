#include "plan/advice.hpp"

#include "search/roots.hpp"
#include "system/commands.hpp"

namespace nvfind {
namespace {

std::string pip_command(const std::optional<std::string>& package, const std::string& bound) {
  return package ? cat("pip install ", shell_quote(*package + bound)) : "";
}

std::string conda_command(const std::optional<std::string>& package, const std::string& bound) {
  return package ? cat("conda install -c conda-forge ", shell_quote(*package + bound)) : "";
}

}  // namespace

Advice::Advice(Session& session)
    : rules_(session.context.catalog.rules()), runnable_(session.majors_run_by(session.driver().version)) {}

/// The newest of the wanted majors that the driver can run, or else the newest.
std::optional<unsigned> Advice::best_major(Majors wanted) const {
  if (const auto only = wanted.single()) return only;
  const std::vector<unsigned> runnable = rules_.known_majors(wanted & runnable_);
  const std::vector<unsigned> best = runnable.empty() ? rules_.known_majors(wanted) : runnable;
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
  if (file.is_wheel) install = pip_command(name_for(subject.part->pypi, major), bound);
  if (file.is_wheel && !install.empty() && at_least && bound.empty()) install += " --upgrade";
  if (file.is_conda) install = conda_command(name_for(subject.part->conda, major), bound);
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
  if (clash.reason == solve::Reason::asked_name)
    return to_name_or_install(file.subject, file.subject.part->majors_of(clash.detail));
  if (clash.other == nullptr)
    return replace(file, asked, Fitting::same_cuda) + "; or ask for another CUDA with --cuda or NVFIND_CUDA";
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

std::string Advice::to_install(Subject subject, Majors majors) const {
  return ways_to_get(subject, majors, {});
}

std::string Advice::to_name_or_install(Subject subject, Majors majors) const {
  Strings variables;
  for (const Root& root : subject.entry->roots) append(variables, variables_in(root.pattern));
  return ways_to_get(
      subject, majors,
      {cat(variables.empty() ? "pass its root with --prefix" : cat("set ", variables[0], " to its root"),
           " if it is installed")});
}

std::string Advice::ways_to_get(Subject subject, Majors majors, Strings ways) const {
  if (subject.part->driver) return std::string(how_to_get_driver);
  Majors known = Majors::none();
  for (const Named& file : subject.part->files) known = known | file.cuda;
  if (!known.meets(majors))
    return cat("use CUDA ", known.text(), "; ", subject.request(), " does not exist for CUDA ",
               majors.text());
  const auto major = best_major(majors & known);
  for (const auto& install : {conda_command(name_for(subject.part->conda, major), {}),
                              pip_command(name_for(subject.part->pypi, major), {})}) {
    if (!install.empty()) ways.push_back(install);
  }
  return ways.empty() ? "reinstall " + subject.request() : join(ways, "; or ");
}

}  // namespace nvfind

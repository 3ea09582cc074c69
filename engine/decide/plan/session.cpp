#include "decide/plan/session.hpp"

#include "base/fault.hpp"
#include "base/path.hpp"
#include "decide/plan/machine.hpp"

namespace nvfind {

const Candidate* CandidateStream::at(std::size_t index) {
  while (candidates_.size() <= index) {
    if (!pending_) pending_ = finder_.next();
    if (!pending_) return nullptr;
    auto verdict = inspector_.inspect(subject_, *pending_);
    if (auto* refusal = std::get_if<Cause>(&verdict)) {
      Look& look = finder_.looks()[pending_->look];

      explain_refusal(look, std::move(*refusal));
    } else {
      candidates_.push_back(std::get<Candidate>(std::move(verdict)));
    }
    pending_.reset();
  }
  return &candidates_[index];
}

Session::Session(const Options& options, Catalog& catalog, Query query)
    : seen(std::make_shared<Seen>(options, catalog)), context(*seen, with_machine(*seen, std::move(query))) {}

Session::Session(const Session& other, Query query)
    : seen(other.seen), context(*seen, with_machine(*seen, std::move(query))) {}

CandidateStream& Session::stream(solve::Slot slot) {
  if (const auto known = streams_.find(slot); known != streams_.end()) return known->second;
  return streams_.try_emplace(slot, inspector, subject(slot), Finder(context, subject(slot))).first->second;
}

// The driver library is never older than the module.
DriverState Session::driver_for(Majors wanted) {
  const Version& kernel = context.machine.kernel();
  return kernel && wanted.meets(majors_run_by(kernel)) ? DriverState{kernel} : context.machine.driver();
}

Warning Session::driver_too_old(const std::string& path, Majors majors, const Version& driver) {
  return as_warning(cause<Why::driver_too_old>(path, majors.text(),
                                               cause<Why::driver_cannot_run>(driver.text, majors.text())),
                    cat("upgrade the driver to ", context.catalog.rules().driver_for(majors),
                        " or later, or install an older CUDA"));
}

Majors Session::majors_run_by(const Version& driver_version) {
  Majors majors;
  for (const auto& [major, minimum] : context.catalog.rules().minimum_driver) {
    if (!driver_version || minimum == 0) continue;
    majors = driver_version.parts[0] < minimum ? majors & ~Majors::from(major) : majors | Majors::from(major);
  }
  return majors;
}

const std::vector<const Candidate*>& Session::loaded() {
  if (loaded_) return *loaded_;
  std::vector<const Candidate*> libraries;
  for (const auto& module : context.modules) {
    const std::string name = module.soname.empty() ? name_of(module.path) : module.soname;
    const auto subject = module.is_program || is_runtime(context, name)
                             ? std::nullopt
                             : library_named(context.catalog.find_if_sound(stem_of(name)), name);
    if (!subject) continue;
    CandidateStream& files = stream(inspector.slots().of(*subject));
    fault_of([&] {  // Nobody asked for this library.
      for (std::size_t i = 0; files.at(i) != nullptr; ++i) add_once(libraries, files.at(i));
    });
  }
  return loaded_.emplace(std::move(libraries));
}

Majors Session::loaded_majors() {
  Majors majors = Majors::none();
  for (const Candidate* library : loaded()) {
    if (library->cuda.majors.known()) majors = majors | library->cuda.majors;
  }
  return majors == Majors::none() ? Majors() : majors;
}

const Habits& Session::habits() { return habits_ ? *habits_ : habits_.emplace(habits_of(context)); }

const Lead& Session::lead() {
  return lead_ ? *lead_ : lead_.emplace(context.options.follow_packages ? lead_of(context) : Lead());
}

}  // namespace nvfind

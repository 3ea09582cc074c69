#include "plan/session.hpp"

#include "base/fault.hpp"
#include "base/path.hpp"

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

CandidateStream& Session::stream(solve::Slot slot) {
  if (const auto known = streams_.find(slot); known != streams_.end()) return known->second;
  return streams_.try_emplace(slot, inspector, subject(slot), Finder(context, subject(slot))).first->second;
}

const Version& Session::driver_version(const Candidate* library) {
  const bool tells = library != nullptr && library->version && !library->ahead_of_module && !library->is_stub;
  return tells ? library->version : inspector.module_version();
}

const DriverState& Session::driver() {
  if (driver_) return *driver_;
  DriverState state{inspector.module_version(), {}};
  const auto fault = fault_of([&] {
    const auto subject = library_of(context.catalog.find(context.catalog.rules().driver_entry));
    if (!subject) return;
    CandidateStream exact(inspector, *subject, Finder(context, *subject, Names::exact));
    state.version = driver_version(exact.at(0));
  });
  if (fault) state.warnings.push_back(as_warning(cause<Why::driver_unknown>(fault->cause())));
  return driver_.emplace(std::move(state));
}

Majors Session::majors_run_by(const Version& driver_version) {
  Majors majors;
  for (const auto& [major, minimum] : context.catalog.rules().minimum_driver) {
    if (driver_version && driver_version.parts[0] < minimum) majors = majors & ~Majors::only(major);
  }
  return majors;
}

Majors Session::loaded_majors() {
  Majors majors = Majors::none();
  for (const auto& module : context.target.modules) {
    const std::string name = module.soname.empty() ? name_of(module.path) : module.soname;
    const auto subject = module.is_program || is_runtime(context, name)
                             ? std::nullopt
                             : library_named(context.catalog.find_if_sound(stem_of(name)), name);
    if (!subject) continue;
    CandidateStream& loaded = stream(inspector.slots().of(*subject));
    fault_of([&] {  // Nobody asked for this library.
      for (std::size_t i = 0; loaded.at(i) != nullptr; ++i) {
        if (const Majors own = loaded.at(i)->cuda.majors; own.known()) majors = majors | own;
      }
    });
  }
  return majors == Majors::none() ? Majors() : majors;
}

}  // namespace nvfind

#pragma once

#include <deque>

#include "decide/inspect/inspector.hpp"
#include "decide/fixes/installers.hpp"

namespace nvfind {

/// A finder's files, inspected one at a time as they are asked for.
class CandidateStream {
 public:
  CandidateStream(Inspector& inspector, Subject subject, Finder finder)
      : inspector_(inspector), subject_(subject), finder_(std::move(finder)) {}

  /// Null past the last.
  const Candidate* at(std::size_t index);

  /// Looks in all the remaining places.
  void finish() {
    while (at(candidates_.size()) != nullptr) {
    }
  }

  [[nodiscard]] const std::deque<Candidate>& so_far() const { return candidates_; }
  Finder& finder() { return finder_; }

 private:
  Inspector& inspector_;
  Subject subject_;
  Finder finder_;
  std::optional<Found> pending_;  // Kept if its inspection throws, so that it is not passed over next time.
  std::deque<Candidate> candidates_;
};

struct DriverState {
  Version version;  ///< Of the library, or else of the kernel module; empty if there is neither.
  std::vector<Warning> warnings;
};

/// One look at the machine. Several sets of requests may share it, and then share what has been read.
class Session {
 public:
  Session(const Options& options, Catalog& catalog) : context(options, catalog) {}

  CandidateStream& stream(solve::Slot slot);
  Subject subject(solve::Slot slot) { return inspector.slots().subject(slot); }

  /// The version of the driver whose library is this one, which may be null: its own, or else the module's.
  const Version& driver_version(const Candidate* library);
  /// Read from names and from the kernel; the driver is not loaded.
  const DriverState& driver();
  /// The same, but the library is looked for only if the kernel module will not do for these majors.
  const DriverState& driver_for(Majors wanted);
  Warning driver_too_old(const std::string& path, Majors majors, const Version& driver);
  /// The majors that a driver of this version can run. Those that the catalog does not know are among them.
  Majors majors_run_by(const Version& driver_version);
  /// The catalog's libraries that the process has loaded.
  const std::vector<const Candidate*>& loaded();
  /// The majors of the catalog's libraries in the process; unknown if there are none.
  Majors loaded_majors();

  /// What the Python packages of the site directories were built for, if the options ask; otherwise none.
  const PackagesMajor& packages_major();

  /// For advice.
  const Habits& habits();

  Context context;
  Inspector inspector{context};
  RecordReader package_records{context.files};

 private:
  std::map<solve::Slot, CandidateStream> streams_;
  std::optional<DriverState> driver_;
  DriverState module_alone_;
  std::optional<std::vector<const Candidate*>> loaded_;
  std::optional<PackagesMajor> packages_major_;
  std::optional<Habits> habits_;
};

}  // namespace nvfind

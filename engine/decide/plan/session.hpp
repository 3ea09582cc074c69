#pragma once

#include <deque>

#include "decide/fixes/installers.hpp"
#include "decide/inspect/inspector.hpp"
#include "read/search/lead.hpp"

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

/// The search for one query. Several sets of requests may share it, and then share the files that were
/// inspected.
class Session {
 public:
  /// A new look at the disk.
  Session(const Options& options, Catalog& catalog, Query query = {});
  /// Another query, over what `other` has seen.
  Session(const Session& other, Query query);

  CandidateStream& stream(solve::Slot slot);
  Subject subject(solve::Slot slot) { return inspector.slots().subject(slot); }

  /// The machine's driver. Its library is looked for only if the kernel module will not do for these majors.
  DriverState driver_for(Majors wanted);
  Warning driver_too_old(const std::string& path, Majors majors, const Version& driver);
  /// The majors that a driver of this version can run. One with no known minimum goes with the one before.
  Majors majors_run_by(const Version& driver_version);
  /// The catalog's libraries that the process has loaded.
  const std::vector<const Candidate*>& loaded();
  /// The majors of the catalog's libraries in the process; unknown if there are none.
  Majors loaded_majors();

  /// The major of the user's surroundings, if the options ask for that; otherwise none.
  const Lead& lead();

  /// For advice.
  const Habits& habits();

  const std::shared_ptr<Seen> seen;
  Context context;
  Inspector inspector{context};

 private:
  std::map<solve::Slot, CandidateStream> streams_;
  std::optional<std::vector<const Candidate*>> loaded_;
  std::optional<Lead> lead_;
  std::optional<Habits> habits_;
};

}  // namespace nvfind

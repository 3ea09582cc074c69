#pragma once

#include <list>

#include "decide/plan/session.hpp"

namespace nvfind {

/// What the machine offers for one set of requests, as the solver's facts.
///
/// A dependency may lie where only its dependent would look: beside it, or on its run path. Those places
/// follow the ordinary ones, and count for this set of requests alone.
class Offers final : public solve::Facts {
 public:
  /// Throws if the catalog cannot answer a request.
  Offers(Session& session, const Requests& requests);

  const solve::Option* option(solve::Slot slot, std::size_t index) override;
  std::vector<const solve::Option*> nearby(const solve::Option& dependent,
                                           const solve::Requirement& need) override;
  const solve::Link& link(const solve::Option& library, const solve::Requirement& need,
                          const solve::Option& dependency) override;
  bool exports(const solve::Option& option, const std::string& symbol) override;

  solve::Solution solve(const solve::Rules& rules) { return solve::solve(*this, requests_, rules); }

  [[nodiscard]] Session& session() const { return session_; }
  [[nodiscard]] const std::vector<solve::Slot>& requests() const { return requests_; }
  /// The same, as the catalog has read them.
  [[nodiscard]] const Requests& asked() const { return asked_; }
  [[nodiscard]] std::vector<solve::Demand> demands() const;
  /// The slots that the solver has looked at, the requests first.
  [[nodiscard]] const std::vector<solve::Slot>& slots() const { return slots_; }
  /// The ordinary stream, then those of the places near dependents.
  std::vector<CandidateStream*> streams(solve::Slot slot);

 private:
  struct Nearby {
    std::map<std::string, CandidateStream*> by_directory;  ///< Null where the ordinary search has been.
    std::list<CandidateStream> streams;
  };

  Nearby& nearby(solve::Slot slot);
  solve::Link check_link(const Candidate& library, const std::string& name, const Candidate& dependency);

  Session& session_;
  Requests asked_;
  std::vector<solve::Slot> requests_;
  std::vector<solve::Slot> slots_;

  std::map<solve::Slot, Nearby> nearby_;

  std::map<std::pair<const solve::Requirement*, const solve::Option*>, solve::Link> links_;
};

}  // namespace nvfind

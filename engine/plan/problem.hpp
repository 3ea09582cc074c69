#pragma once

#include <list>

#include "plan/session.hpp"

namespace nvfind {

/// One set of requests, as the solver's facts.
///
/// A dependency may lie where only its dependent would look: beside it, or on its run path. Those places
/// follow the ordinary ones, and count for this set of requests alone.
class SetProblem final : public solve::Facts {
 public:
  SetProblem(Session& session, std::vector<solve::Slot> requests);

  const solve::Option* option(solve::Slot slot, std::size_t index) override;
  const solve::Link& link(const solve::Option& library, const solve::Need& need,
                          const solve::Option& dependency) override;
  bool exports(const solve::Option& option, const std::string& symbol) override;

  solve::Solution solve(const solve::Rules& rules);

  [[nodiscard]] Session& session() const { return session_; }
  [[nodiscard]] const std::vector<solve::Slot>& requests() const { return requests_; }
  /// The slots that the solver has looked at, the requests first.
  [[nodiscard]] const std::vector<solve::Slot>& slots() const { return slots_; }
  /// The ordinary stream, then those of the places near dependents.
  std::vector<CandidateStream*> streams(solve::Slot slot);

 private:
  struct Nearby {
    std::vector<const Candidate*> dependents;
    std::size_t dependents_done = 0;
    std::set<std::string> directories;
    std::list<CandidateStream> streams;
    std::vector<const Candidate*> candidates;
    bool ran_out = false;
  };

  const Candidate* nearby(solve::Slot slot, std::size_t index);
  void search_near(solve::Slot slot, const Candidate& dependent, Nearby& near);
  solve::Link check_link(const Candidate& library, const std::string& name, const Candidate& dependency);

  Session& session_;
  std::vector<solve::Slot> requests_;
  std::vector<solve::Slot> slots_;
  std::set<const Candidate*> offered_;
  std::map<solve::Slot, Nearby> nearby_;
  bool grew_late_ = false;
  std::map<std::pair<const solve::Need*, const solve::Option*>, solve::Link> links_;
};

}  // namespace nvfind

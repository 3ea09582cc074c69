#pragma once

#include <optional>

#include "decide/solve/solver.hpp"

namespace nvfind::solve {

/// The options that a slot has beyond its ordinary ones. They do not depend on the choices made, or on the
/// order of the search, so what is learnt at a dead end stays true.
class Domains {
 public:
  Domains(Facts& facts, const std::vector<Slot>& requests) : facts_(facts), requests_(requests) {}

  /// Those near any option that the requests can lead to. The first call looks at all of these.
  const std::vector<const Option*>& all_near(Slot slot);

 private:
  Facts& facts_;
  const std::vector<Slot>& requests_;
  std::optional<std::map<Slot, std::vector<const Option*>>> near_;
};

}  // namespace nvfind::solve

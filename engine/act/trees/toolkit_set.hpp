#pragma once

#include "act/trees/trees.hpp"

namespace nvfind {

/// The files for a toolkit, and what it lacks. The plan may have the driver's, which the tree must not.
struct ToolkitSet {
  Plan plan;
  std::vector<Omission> left_out;
  std::vector<Omission> missing;
  std::vector<Warning> warnings;
  std::vector<Subject> drivers;  ///< Those whose stubs it should have.
};

ToolkitSet choose_toolkit_set(Session& session, const Resolve& resolve, const TreeRules& rules,
                              Requests requests);

}  // namespace nvfind

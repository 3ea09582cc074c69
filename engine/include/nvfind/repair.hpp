// The fixes of a whole report, as one.
#pragma once

#include <string>
#include <vector>

#include <nvfind/plan.hpp>
#include <nvfind/problem.hpp>

namespace nvfind {

struct RepairStep {
  FixStep step;                      ///< It has no alternatives.
  std::vector<std::string> reasons;  ///< The messages of the problems that it mends.
  /// The script has it only as a comment: no command does it, it deletes something, or it follows such a
  /// step.
  bool is_for_person = false;
};

struct Repair {
  /// One install for each installer, then other commands, then the variables, and last what is for a person.
  std::vector<RepairStep> steps;
  std::string script;  ///< For sh, or for PowerShell if the target is Windows. Empty if there is no problem.
};

/// `target` is the report's, such as "linux-x86_64". Runs nothing.
NVFIND_API Repair repair_for(const std::vector<Problem>& problems, const std::string& target);

/// Warnings with one root cause become one, and all that ask for an install get one fix between them.
NVFIND_API std::vector<Warning> condense(const std::vector<Warning>& warnings);

}  // namespace nvfind

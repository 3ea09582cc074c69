// Applies the rules of fit that concern one file alone.
#pragma once

#include <variant>

#include "decide/inspect/candidate.hpp"
#include "decide/inspect/links.hpp"

namespace nvfind {

class Inspector {
 public:
  explicit Inspector(Context& context) : context_(context) {}

  std::variant<Candidate, Cause> inspect(Subject subject, const Found& found);

  Slots& slots() { return slots_; }

 private:
  Cause inspect_library(Candidate& candidate);
  Cause inspect_other(Candidate& candidate);
  Cause check_file(Candidate& candidate, const Binary& binary);
  Cause check_against_module(Candidate& candidate);
  Cause check_for_guest(const Candidate& candidate);
  void move_to_companions(Candidate& candidate, const Strings& companions);
  Cause add_declared_needs(Candidate& candidate);
  Cause add_declared_need(Candidate& candidate, const Dependency& dependency, bool late);
  void add_archives(Candidate& candidate);
  enum class Binding { at_load, later };
  void add_linked_needs(Candidate& candidate, const Links& links, Binding binding);

  Context& context_;
  Slots slots_;
};

}  // namespace nvfind

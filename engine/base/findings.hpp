#pragma once

#include <nvfind/problem.hpp>

#include "base/causes.hpp"

namespace nvfind {

/// The problems of one report. Each message is there once.
class Findings {
 public:
  void add(Severity severity, Cause why, Fix fix);
  void add(const Warning& warning) { add(Severity::warning, warning.cause, warning.steps); }
  [[nodiscard]] bool has(Why code, std::string_view fact, const std::string& value) const;
  std::vector<Problem> worst_first();

 private:
  std::vector<Problem> problems_;
};

std::vector<Note> notes_of(const std::vector<Cause>& causes);

}  // namespace nvfind

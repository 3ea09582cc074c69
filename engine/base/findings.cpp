#include "base/findings.hpp"

namespace nvfind {

void Findings::add(Severity severity, Cause why, Fix fix) {
  std::string message = join(lines_of(why), "\n");
  const auto known = std::ranges::find(problems_, message, &Problem::message);
  if (known != problems_.end()) {
    known->severity = std::min(known->severity, severity);
  } else {
    problems_.push_back(
        {severity, code_of(why), std::move(message), to_string(fix), std::move(why), std::move(fix)});
  }
}

bool Findings::has(Why code, std::string_view fact, const std::string& value) const {
  return std::ranges::any_of(problems_, [&](const Problem& each) {
    return each.cause.code == code && each.cause.fact(fact) == value;
  });
}

std::vector<Problem> Findings::worst_first() {
  std::ranges::stable_sort(problems_, {}, &Problem::severity);
  return problems_;
}

std::vector<Note> notes_of(const std::vector<Cause>& causes) {
  std::vector<Note> notes;
  notes.reserve(causes.size());
  for (const Cause& each : causes) notes.push_back({to_string(each), each});
  return notes;
}

}  // namespace nvfind

#include "api/cpp/log.hpp"

#include <cstdio>

#include "base/text.hpp"

namespace nvfind {

void log_attempt(const Environment& environment, const Attempt& attempt) {
  if (!environment.get("NVFIND_LOG")) return;
  std::string text;
  const auto say = [&](const std::string& line) { text += cat("nvfind: ", printable(trim(line)), "\n"); };
  for (const Search& search : attempt.record()) {
    for (const Look& look : search.looks) {
      say(cat(to_string(search.kind), ":", search.name, ": ", look.source, ": ", to_string(look.outcome),
              ": ", trim(cat(look.path, " ", look.reason))));
    }
  }
  if (attempt.plan) {
    for (const Warning& warning : attempt.plan->warnings) say("warning: " + warning.message);
  }
  if (attempt.error) say("error: " + to_string(attempt.error->cause()));
  // One write, so that the lines of several threads do not mix. A log that cannot be written is no failure.
  static_cast<void>(std::fputs(text.c_str(), stderr));
}

}  // namespace nvfind

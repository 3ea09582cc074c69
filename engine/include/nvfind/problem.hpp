// What `doctor`, `check` and `catalog verify` find.
#pragma once

#include <string>
#include <string_view>

#include <nvfind/cause.hpp>
#include <nvfind/fix.hpp>
#include <vector>

namespace nvfind {

enum class Severity { error, warning };

NVFIND_API std::string_view to_string(Severity severity);

struct Problem {
  Severity severity = Severity::warning;
  std::string code;
  std::string message;
  std::string fix;
  Cause cause{};
  Fix steps{};  ///< `fix` as data.
};

struct Note {
  std::string message;
  Cause cause{};
};

/// How far a report's verdict goes.
struct Coverage {
  std::vector<Note> checked;
  std::vector<Note> unchecked;
};

}  // namespace nvfind

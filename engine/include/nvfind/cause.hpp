// Why something happened, as data. Every reason and message of nvfind's is worded from one of these.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nvfind/export.h>

namespace nvfind {

/// Later releases add codes, and their numbers may change; their names do not.
enum class CauseCode {
  none,
#define NVFIND_CAUSE(name, counts_as, wording) name,
#include <nvfind/causes.def>
#undef NVFIND_CAUSE
};

struct NVFIND_API Cause {
  CauseCode code = CauseCode::none;
  std::vector<std::pair<std::string, std::string>> facts{};  ///< By name. What is unknown is left out.
  std::vector<Cause> grounds{};                              ///< The causes behind this one.

  explicit operator bool() const { return code != CauseCode::none; }
  /// Empty if it has no such fact.
  [[nodiscard]] std::string fact(std::string_view name) const;

  bool operator==(const Cause& other) const {
    return code == other.code && facts == other.facts && grounds == other.grounds;
  }
};

/// "missing-symbol" and so on, as in the JSON output.
NVFIND_API std::string_view to_string(CauseCode code);

/// The cause in one line of words.
NVFIND_API std::string to_string(const Cause& cause);

}  // namespace nvfind

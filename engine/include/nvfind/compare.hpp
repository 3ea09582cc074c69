// What differs between two reports of `doctor`, or of `check` and `trace`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nvfind/export.h>

namespace nvfind {

struct Difference {
  std::string what;  ///< Such as "driver", an entry's name, or "variable PATH".
  std::optional<std::string> saved;
  std::optional<std::string> now;
};

enum class ReportKind { doctor, check };

/// Throws `usage` unless it is the JSON of a report.
NVFIND_API ReportKind kind_of_report(const std::string& json);

/// The JSON of a report, perhaps from another machine or an older nvfind.
class NVFIND_API SavedReport {
 public:
  /// Throws `usage`, with `name` in the message, unless it is a report of that kind.
  SavedReport(std::string json, ReportKind kind, std::string name = "the saved report");

  /// Paths are compared from each report's own home and sysroot. What the saved report does not record is
  /// left out.
  [[nodiscard]] std::vector<Difference> compare(const std::string& json) const;
  /// The same report, with `differences` added.
  [[nodiscard]] std::string add_differences(const std::string& json) const;

 private:
  std::string json_;
  ReportKind kind_;
  std::string name_;
};

}  // namespace nvfind

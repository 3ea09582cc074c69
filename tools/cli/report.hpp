// The forms that the report of doctor, check or trace takes.
#pragma once

#include <functional>

#include "commands.hpp"

namespace nvfind::cli {

class ReportForm {
 public:
  /// Reads the report of `--compare`, so that a wrong one is told before any work is done.
  ReportForm(const Invocation& call, ReportKind kind);

  /// As JSON, as a script, as differences, or else as `print_text` does.
  void print(const std::function<std::string()>& json, const std::vector<Problem>& problems,
             const std::string& target, const std::function<void()>& print_text) const;

 private:
  const Invocation& call_;
  std::optional<SavedReport> saved_;
};

/// Prints the bill of materials that `take` gives, with its progress on a terminal. Returns the exit code.
int print_bill(const std::function<Inventory(const InventoryOptions&)>& take, InventoryOptions options = {});

}  // namespace nvfind::cli

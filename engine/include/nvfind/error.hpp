#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nvfind/fix.hpp>
#include <nvfind/record.hpp>

namespace nvfind {

enum class ErrorCode { not_found, conflict, usage, unknown_name, bad_catalog, not_available, load_failed };

/// "not-found", "conflict" and so on, as in the JSON output.
NVFIND_API std::string_view to_string(ErrorCode code);

/// Every failure. `what()` says what was asked, what was seen and what to do.
class NVFIND_API Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message, Record record = {});
  /// Its code and its message follow from the cause and the fix.
  explicit Error(const Cause& cause, const Fix& fix = {}, Record record = {});
  Error(const std::string& message, const Cause& cause, const Fix& fix = {}, Record record = {});

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }
  /// Empty if the failure came before any search.
  [[nodiscard]] const Record& record() const noexcept { return *record_; }

  [[nodiscard]] const Cause& cause() const noexcept { return details_->cause; }
  /// A command or an instruction; may be empty.
  [[nodiscard]] const std::string& fix() const noexcept { return details_->fix; }
  /// The same as data.
  [[nodiscard]] const Fix& steps() const noexcept { return details_->steps; }

 private:
  struct Details {
    Cause cause;
    std::string fix;
    Fix steps;
  };

  ErrorCode code_;
  std::shared_ptr<const Record> record_;  // Shared, so that copying the exception cannot throw.
  std::shared_ptr<const Details> details_;
};

}  // namespace nvfind

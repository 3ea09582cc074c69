#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace nvfind {

/// Reads what the audit module writes: texts that each end in a NUL.
class FieldReader {
 public:
  explicit FieldReader(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool is_done() const { return rest_.empty(); }

  /// Empty past the end.
  std::string next() {
    std::string field(rest_.substr(0, rest_.find('\0')));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return field;
  }

 private:
  std::string_view rest_;
};

}  // namespace nvfind

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nvfind/record.hpp>

namespace nvfind {

/// What a caller asks for. Text becomes one where it comes in, and no other code takes it apart.
struct Request {
  std::optional<Kind> kind;  ///< If there is none, the entry's first.
  std::string name;
  std::string file_name{};  ///< If set, the library must answer to this name.

  /// From `[KIND:]NAME`. Throws `usage`.
  static Request parse(const std::string& text);

  /// As a user would type it.
  [[nodiscard]] std::string text() const;
  /// Equal for requests that differ only in how they were typed.
  [[nodiscard]] std::string key() const;
};

using Requests = std::vector<Request>;

Requests parse_requests(const std::vector<std::string>& texts);

}  // namespace nvfind

#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nvfind/record.hpp>

#include "base/range.hpp"

namespace nvfind {

/// What a caller asks for. Text becomes one where it comes in, and no other code takes it apart.
struct Request {
  std::optional<Kind> kind;  ///< If there is none, the entry's first.
  std::string
      name;  ///< An entry's, or until the catalog has read it, also a file's, a package's or an alias.
  std::string file_name{};  ///< If set, the file must have this name.
  Range range{};
  Majors cuda{};  ///< What a package's name says.

  /// From `[KIND:]NAME[RANGE]`. Throws `usage`.
  static Request parse(const std::string& text);

  /// As a user would type it.
  [[nodiscard]] std::string text() const;
  /// Equal for requests that differ only in how they were typed.
  [[nodiscard]] std::string key() const;
};

using Requests = std::vector<Request>;

Requests parse_requests(const std::vector<std::string>& texts);

}  // namespace nvfind

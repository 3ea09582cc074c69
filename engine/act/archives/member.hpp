#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace nvfind {

struct ArchiveMember {
  enum class Type { file, directory, other };

  std::string name;  ///< With `/` between its parts.
  Type type = Type::file;
  std::uint64_t size = 0;

  /// Whether it would be written outside the directory that the archive is unpacked in.
  [[nodiscard]] bool escapes() const;
};

using TakeBytes = std::function<void(std::string_view)>;
/// `read` hands over the member's bytes, block by block.
using VisitMember =
    std::function<void(const ArchiveMember& member, const std::function<void(const TakeBytes&)>& read)>;

}  // namespace nvfind

#pragma once

#include <string>

#include "read/binary/bytes.hpp"

namespace nvfind {

/// A regular file, open for reading. Opening never blocks, whatever the path turns out to be.
class InputFile final : public ByteSource {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  /// Why it is not open.
  [[nodiscard]] const Cause& problem() const { return problem_; }

  [[nodiscard]] std::uint64_t size() const override { return size_; }
  /// Also reads files that report no size, as under /proc.
  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t length) const override;

 private:
  std::intptr_t handle_ = -1;  ///< A descriptor, or Windows' HANDLE.
  std::uint64_t size_ = 0;
  Cause problem_;
};

}  // namespace nvfind

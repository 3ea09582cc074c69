#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "read/system/disk.hpp"
#include "read/system/errors_posix.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

int open_to_read(const std::string& path) {
  disk::tell_observer(path, disk::Asking::through_links);
  return ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
}

}  // namespace

InputFile::InputFile(const std::string& path) : handle_(open_to_read(path)) {
  struct stat status{};
  if (handle_ < 0 || ::fstat(static_cast<int>(handle_), &status) != 0) {
    problem_ = why_unreadable(path);
  } else if (!S_ISREG(status.st_mode)) {
    problem_ = cause<Why::not_regular>();
  } else {
    size_ = static_cast<std::uint64_t>(status.st_size);
  }
}

InputFile::~InputFile() {
  if (handle_ >= 0) ::close(static_cast<int>(handle_));
}

std::string InputFile::read(std::uint64_t offset, std::size_t length) const {
  constexpr std::size_t unsized_step = 8192;
  if (problem_) return {};
  if (size_ > 0) length = offset < size_ ? std::min<std::uint64_t>(length, size_ - offset) : 0;
  std::string bytes;
  while (bytes.size() < length) {
    const std::size_t have = bytes.size();
    bytes.resize(size_ > 0 ? length : std::min(length, have + unsized_step));
    const ssize_t got = ::pread(static_cast<int>(handle_), &bytes[have], bytes.size() - have,
                                static_cast<off_t>(offset + have));
    const bool interrupted = got < 0 && errno == EINTR;
    bytes.resize(have + static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
    if (got <= 0 && !interrupted) break;
  }
  return bytes;
}

}  // namespace nvfind

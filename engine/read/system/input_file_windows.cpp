#include <algorithm>

#include "read/system/input_file.hpp"
#include "read/system/win32.hpp"

namespace nvfind {

InputFile::InputFile(const std::string& path) : handle_(win32::open(path, GENERIC_READ)) {
  BY_HANDLE_FILE_INFORMATION status{};
  if (handle_ == -1 || GetFileInformationByHandle(win32::as_handle(handle_), &status) == 0) {
    problem_ = cause<Why::unreadable>(win32::error_text(GetLastError()));
  } else if ((status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    problem_ = cause<Why::not_regular>();
  } else {
    size_ = std::uint64_t{status.nFileSizeHigh} << 32U | status.nFileSizeLow;
  }
}

InputFile::~InputFile() {
  if (handle_ != -1) CloseHandle(win32::as_handle(handle_));
}

std::string InputFile::read(std::uint64_t offset, std::size_t length) const {
  if (problem_ || offset >= size_) return {};
  std::string bytes(std::min<std::uint64_t>(length, size_ - offset), '\0');
  OVERLAPPED position{};
  position.Offset = static_cast<DWORD>(offset);
  position.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  DWORD got = 0;
  ReadFile(win32::as_handle(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &got, &position);
  bytes.resize(got);
  return bytes;
}

}  // namespace nvfind

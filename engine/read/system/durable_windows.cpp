#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/durable.hpp"
#include "read/system/win32.hpp"

namespace nvfind::durable {
namespace {

using win32::succeed;

/// A directory cannot be locked, so a file in it is opened with no sharing. It goes when its holder lets go.
std::intptr_t open_alone(const std::string& path) {
  constexpr int most_denials = 20;  // Access is also denied in the moment in which the file is deleted.
  for (int denials = 0;; Sleep(50)) {
    HANDLE file = CreateFileW(win32::long_path(path).c_str(), GENERIC_WRITE | DELETE, 0, nullptr, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file != INVALID_HANDLE_VALUE) return reinterpret_cast<std::intptr_t>(file);
    const DWORD failure = GetLastError();
    succeed(
        failure == ERROR_SHARING_VIOLATION || (failure == ERROR_ACCESS_DENIED && ++denials < most_denials),
        path);
  }
}

}  // namespace

void make_directories(const std::string& path, Readers readers) {
  const std::wstring name = win32::long_path(path);
  if (GetFileAttributesW(name.c_str()) != INVALID_FILE_ATTRIBUTES) return;
  if (parent_of(path) != path) make_directories(parent_of(path), readers);
  succeed(CreateDirectoryW(name.c_str(), nullptr) != 0 || GetLastError() == ERROR_ALREADY_EXISTS, path);
}

NewFile::NewFile(std::string path, bool executable, Readers readers)
    : path_(std::move(path)),
      handle_(win32::open(path_, GENERIC_WRITE, CREATE_NEW)),
      executable_(executable),
      readers_(readers) {
  succeed(handle_ != -1, path_);
}

NewFile::~NewFile() { CloseHandle(win32::as_handle(handle_)); }

void NewFile::write(std::string_view bytes) const {
  succeed(win32::write_all(win32::as_handle(handle_), bytes), path_);
}

void NewFile::finish() const { succeed(FlushFileBuffers(win32::as_handle(handle_)) != 0, path_); }

bool make_link(const std::string& path, const std::string& target) {
  constexpr DWORD allow_unprivileged = 2;
  const std::wstring name = win32::long_path(path);
  const bool is_directory = disk::look_through(target).type == FileType::directory;
  // Wine reports success and makes nothing.
  return CreateSymbolicLinkW(name.c_str(), win32::wide(target).c_str(),
                             allow_unprivileged | (is_directory ? 1U : 0U)) != 0 &&
         GetFileAttributesW(name.c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool may_change(const std::string& /*directory*/) { return true; }

void move(const std::string& from, const std::string& to) {
  succeed(
      MoveFileExW(win32::long_path(from).c_str(), win32::long_path(to).c_str(), MOVEFILE_WRITE_THROUGH) != 0,
      to);
}

bool swap_in(const std::string& /*path*/, const std::string& /*fresh*/) { return false; }

// NTFS journals its directories, and has no call for this.
void sync_directory(const std::string& /*path*/) {}

void replace_link(const std::string& link, const std::string& target) {
  const std::string next = link + ".new";
  DeleteFileW(win32::long_path(next).c_str());
  write_new(next, target);
  succeed(MoveFileExW(win32::long_path(next).c_str(), win32::long_path(link).c_str(),
                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0,
          link);
}

void remove_link(const std::string& link) { succeed(DeleteFileW(win32::long_path(link).c_str()) != 0, link); }

DirectoryLock::DirectoryLock(const std::string& path) : handle_(open_alone(join_path(path, lock_name))) {}

DirectoryLock::~DirectoryLock() { CloseHandle(win32::as_handle(handle_)); }

}  // namespace nvfind::durable

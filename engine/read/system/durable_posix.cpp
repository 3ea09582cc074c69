#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "base/path.hpp"
#include "read/system/descriptor_posix.hpp"
#include "read/system/durable.hpp"

namespace nvfind::durable {
namespace {

constexpr mode_t usual_mode(bool executable) { return executable ? 0777 : 0666; }
constexpr mode_t mode_for_all(bool executable) { return executable ? 0755 : 0644; }

constexpr mode_t first_mode(bool executable, Readers readers) {
  return readers == Readers::all ? mode_for_all(executable) : usual_mode(executable);
}

}  // namespace

void make_directories(const std::string& path, Readers readers) {
  if (::access(path.c_str(), F_OK) == 0) return;
  make_directories(parent_of(path), readers);
  if (::mkdir(path.c_str(), first_mode(true, readers)) != 0) return require(errno == EEXIST, path);
  if (readers == Readers::all) require(::chmod(path.c_str(), mode_for_all(true)) == 0, path);
}

NewFile::NewFile(std::string path, bool executable, Readers readers)
    : path_(std::move(path)),
      handle_(
          ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, first_mode(executable, readers))),
      executable_(executable),
      readers_(readers) {
  require(handle_ >= 0, path_);
}

NewFile::~NewFile() { ::close(static_cast<int>(handle_)); }

void NewFile::write(std::string_view bytes) const {
  require(write_all(static_cast<int>(handle_), bytes), path_);
}

void NewFile::finish() const {
  const auto descriptor = static_cast<int>(handle_);
  if (readers_ == Readers::all) require(::fchmod(descriptor, mode_for_all(executable_)) == 0, path_);
  require(::fsync(descriptor) == 0, path_);
}

bool make_link(const std::string& path, const std::string& target) {
  if (::symlink(target.c_str(), path.c_str()) == 0) return true;
  require(errno == EPERM, path);
  return false;
}

void sync_directory(const std::string& path) {
  const Descriptor directory(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  require(directory.is_open() && ::fsync(directory.get()) == 0, path);
}

bool may_change(const std::string& directory) {
  return ::faccessat(AT_FDCWD, directory.c_str(), W_OK, AT_EACCESS) == 0;
}

void move(const std::string& from, const std::string& to) {
  require(std::rename(from.c_str(), to.c_str()) == 0, to);
}

bool swap_in(const std::string& path, const std::string& fresh) {
  // Every file system can do the first, if `path` is empty.
  return std::rename(fresh.c_str(), path.c_str()) == 0 ||
         renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, path.c_str(), RENAME_EXCHANGE) == 0;
}

void replace_link(const std::string& link, const std::string& target) {
  const std::string next = link + ".new";
  require(::unlink(next.c_str()) == 0 || errno == ENOENT, next);
  require(::symlink(target.c_str(), next.c_str()) == 0 && std::rename(next.c_str(), link.c_str()) == 0, link);
  sync_directory(parent_of(link));
}

void remove_link(const std::string& link) {
  require(::unlink(link.c_str()) == 0, link);
  sync_directory(parent_of(link));
}

DirectoryLock::DirectoryLock(const std::string& path)
    : handle_(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  require(handle_ >= 0, path);
  // NFS cannot lock what is open only for reading. The switch of the link is atomic all the same.
  while (::flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
  }
}

DirectoryLock::~DirectoryLock() { ::close(static_cast<int>(handle_)); }

}  // namespace nvfind::durable

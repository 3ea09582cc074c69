#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/path.hpp"
#include "system/disk.hpp"
#include "system/durable.hpp"

namespace nvfind::durable {
namespace {

constexpr mode_t directory_mode = 0755;
constexpr mode_t file_mode = 0644;

void require(bool succeeded, const std::string& path) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), path);
}

}  // namespace

void make_directories(const std::string& path) {
  if (::access(path.c_str(), F_OK) == 0) return;
  make_directories(parent_of(path));
  if (::mkdir(path.c_str(), directory_mode) != 0) return require(errno == EEXIST, path);
  require(::chmod(path.c_str(), directory_mode) == 0, path);
}

NewFile::NewFile(std::string path, bool executable)
    : path_(std::move(path)),
      handle_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file_mode)),
      executable_(executable) {
  require(handle_ >= 0, path_);
}

NewFile::~NewFile() { ::close(static_cast<int>(handle_)); }

void NewFile::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(static_cast<int>(handle_), bytes.data(), bytes.size());
    require(written > 0 || errno == EINTR, path_);
    bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
  }
}

void NewFile::finish() const {
  const auto descriptor = static_cast<int>(handle_);
  require(::fchmod(descriptor, executable_ ? directory_mode : file_mode) == 0 && ::fsync(descriptor) == 0,
          path_);
}

bool make_link(const std::string& path, const std::string& target) {
  if (::symlink(target.c_str(), path.c_str()) == 0) return true;
  require(errno == EPERM, path);
  return false;
}

void sync_directory(const std::string& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  require(descriptor >= 0, path);
  const int failure = ::fsync(descriptor) == 0 ? 0 : errno;
  ::close(descriptor);
  errno = failure;
  require(failure == 0, path);
}

void replace_directory(const std::string& path, const std::string& fresh) {
  const std::string old = fresh + "-old";
  disk::remove_quietly(old);
  if (struct stat status{}; ::stat(path.c_str(), &status) == 0)
    require(::chmod(fresh.c_str(), status.st_mode & ALLPERMS) == 0, fresh);
  if (std::rename(fresh.c_str(), path.c_str()) != 0) {
    require(errno == ENOTEMPTY || errno == EEXIST, path);
    if (renameat2(AT_FDCWD, fresh.c_str(), AT_FDCWD, path.c_str(), RENAME_EXCHANGE) != 0)
      require(std::rename(path.c_str(), old.c_str()) == 0 && std::rename(fresh.c_str(), path.c_str()) == 0,
              path);
  }
  sync_directory(parent_of(path));
  disk::remove_quietly(fresh);
  disk::remove_quietly(old);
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

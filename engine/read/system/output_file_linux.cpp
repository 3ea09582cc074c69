#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <cstdio>

#include "read/system/attributes.hpp"
#include "read/system/descriptor_posix.hpp"
#include "read/system/disk.hpp"
#include "read/system/held_signals_posix.hpp"
#include "read/system/input_file.hpp"
#include "read/system/output_file.hpp"

namespace nvfind::durable {
namespace {

constexpr mode_t usual_file_mode = 0666;

/// Where a path leads.
struct OutputPlace {
  enum class Type { absent, file, stream, own_descriptor };
  Type type;
  std::string path;
};

OutputPlace output_place(std::string path) {
  using enum OutputPlace::Type;
  constexpr int most_links = 40;
  // The kernel goes first, since it refuses loops, and strangers' links in /tmp.
  struct stat status{};
  const bool exists = ::stat(path.c_str(), &status) == 0;
  require(exists || errno == ENOENT, path);
  errno = EISDIR;
  require(!S_ISDIR(status.st_mode), path);
  for (int i = 0; i < most_links; ++i) {
    const std::string link = disk::look(path).link;
    if (link.empty()) break;
    // A link in /proc stands for an open file, whatever name it shows.
    if (struct statfs mount{};
        ::statfs(parent_of(path).c_str(), &mount) == 0 && mount.f_type == PROC_SUPER_MAGIC)
      return {disk::same_file(parent_of(path), "/proc/self/fd") ? own_descriptor : stream, path};
    path = link.starts_with('/') ? link : join_path(parent_of(path), link);
  }
  if (!exists) return {absent, path};
  return {S_ISREG(status.st_mode) ? file : stream, path};
}

/// A new file under a hidden name. Signals wait until that name is gone.
class PartialFile {
 public:
  PartialFile(const std::string& beside, mode_t mode)
      : path_(partial_beside(beside)),
        file_(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)) {}
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  ~PartialFile() {
    if (is_open()) ::unlink(path_.c_str());
  }

  [[nodiscard]] bool is_open() const { return file_.is_open(); }
  [[nodiscard]] const char* path() const { return path_.c_str(); }
  void fill(std::string_view bytes) const {
    require(is_open() && write_all(file_.get(), bytes) && ::fsync(file_.get()) == 0, path_);
  }

 private:
  HeldSignals held_;
  std::string path_;
  Descriptor file_;
};

/// False if the directory is closed to us, the attributes cannot be kept, or the file is a mount point.
bool replace_by_rename(const std::string& path, std::string_view bytes) {
  const auto is_barred = [] { return errno == EACCES || errno == EPERM || errno == EROFS || errno == EBUSY; };
  const PartialFile partial(path, S_IRUSR | S_IWUSR);
  if (partial.is_open() ? !copy_attributes(path, partial.path()) : is_barred()) return false;
  partial.fill(bytes);
  if (std::rename(partial.path(), path.c_str()) == 0) return true;
  require(is_barred(), path);
  return false;
}

void overwrite(const std::string& path, int file, std::string_view bytes) {
  const HeldSignals held;
  const off_t old_size = ::lseek(file, 0, SEEK_END);
  require(old_size >= 0, path);
  const std::string old = InputFile(path).read(0, static_cast<std::size_t>(old_size));
  const auto put = [&](std::string_view text, off_t size) {
    return ::lseek(file, 0, SEEK_SET) == 0 && write_all(file, text) && ::ftruncate(file, size) == 0 &&
           ::fsync(file) == 0;
  };
  if (put(bytes, std::ssize(bytes))) return;
  const int failure = errno;
  // The old bytes still have their room on the disk. Under `ulimit -f` they reach as far as the new ones did.
  put(old, old_size);
  throw std::system_error(failure, std::generic_category(), path);
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  const OutputPlace place = output_place(path);
  switch (place.type) {
    case OutputPlace::Type::absent: {
      const PartialFile partial(place.path, usual_file_mode);
      partial.fill(bytes);
      return require(std::rename(partial.path(), place.path.c_str()) == 0, path);
    }
    case OutputPlace::Type::file: {
      // A rename alone would pass over the file's own permissions.
      const Descriptor file(::open(place.path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, usual_file_mode));
      require(file.is_open(), path);
      if (!replace_by_rename(place.path, bytes)) overwrite(place.path, file.get(), bytes);
      return;
    }
    case OutputPlace::Type::stream: {
      const Descriptor stream(::open(place.path.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC));
      return require(stream.is_open() && write_all(stream.get(), bytes), path);
    }
    case OutputPlace::Type::own_descriptor:
      // Opened anew, it would have a position of its own, and clash with what else is written there.
      return require(write_all(std::stoi(name_of(place.path)), bytes), path);
  }
}

void require_replaceable(const std::string& path) {
  const OutputPlace place = output_place(path);
  if (place.type == OutputPlace::Type::absent) {
    const PartialFile partial(place.path, usual_file_mode);
    require(partial.is_open(), path);
  } else if (place.type == OutputPlace::Type::own_descriptor) {
    errno = EBADF;
    require((::fcntl(std::stoi(name_of(place.path)), F_GETFL) & O_ACCMODE) != O_RDONLY, path);
  } else {
    // Not opened, since a FIFO's reader would take the close for the end.
    require(::faccessat(AT_FDCWD, place.path.c_str(), W_OK, AT_EACCESS) == 0, path);
  }
}

void add_file(const std::string& path, std::string_view bytes) {
  const PartialFile partial(path, usual_file_mode);
  partial.fill(bytes);
  // NFS has only the second call, and FAT only the first.
  require(renameat2(AT_FDCWD, partial.path(), AT_FDCWD, path.c_str(), RENAME_NOREPLACE) == 0 ||
              ::link(partial.path(), path.c_str()) == 0,
          path);
}

}  // namespace nvfind::durable

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <memory>
#include <system_error>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/disk_path.hpp"
#include "read/system/errors_posix.hpp"

namespace nvfind::disk {
namespace {

/// After a call on `path` that has set `errno`.
Entry failure_at(const std::string& path) {
  return errno == ENOENT || errno == ENOTDIR ? Entry() : Entry{FileType::unreadable, why_unreadable(path)};
}

// Boost would make a call of its own for each of these facts.
Entry entry_of(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return {S_ISDIR(status.st_mode) ? FileType::directory : FileType::special};
  // A time past the year 2262 wraps, and still tells a change.
  const std::uint64_t modified = static_cast<std::uint64_t>(status.st_mtim.tv_sec) * 1'000'000'000 +
                                 static_cast<std::uint64_t>(status.st_mtim.tv_nsec);
  return {.type = FileType::regular,
          .executable = (status.st_mode & 0111U) != 0,
          .size = static_cast<std::uint64_t>(status.st_size),
          .modified = static_cast<std::int64_t>(modified)};
}

}  // namespace

boost::filesystem::path native(const std::string& path) { return path; }

// Boost's iterator builds a whole path for each name, which doubles the cost of a large catalog.
DirectoryListing list(const std::string& directory) {
  tell_observer(directory, Asking::for_names);
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(directory.c_str()),
                                                   [](DIR* open) { return ::closedir(open); });
  if (!stream) return {{}, failure_at(directory).problem};
  DirectoryListing listing;
  while (true) {
    errno = 0;
    const dirent* entry =
        ::readdir(stream.get());  // NOLINT(concurrency-mt-unsafe): the stream is this call's own.
    if (entry == nullptr) break;
    if (const std::string_view name = &entry->d_name[0]; name != "." && name != "..")
      listing.names.emplace_back(name);
  }
  if (errno != 0) listing.problem = failure_at(directory).problem;
  return listing;
}

Entry look(const std::string& path) {
  tell_observer(path, Asking::about_itself);
  struct stat status{};
  if (::lstat(path.c_str(), &status) != 0) return failure_at(path);
  Entry entry = entry_of(status);
  if (!S_ISLNK(status.st_mode)) return entry;
  boost::system::error_code failure;
  entry.link = boost::filesystem::read_symlink(path, failure).native();
  return failure ? Entry{FileType::unreadable, cause<Why::unreadable>(failure.message())} : entry;
}

Entry look_through(const std::string& path) {
  tell_observer(path, Asking::through_links);
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 ? entry_of(status) : failure_at(path);
}

std::string working_directory() {
  boost::system::error_code failure;
  return boost::filesystem::current_path(failure).native();
}

std::string absolute(const std::string& path) {
  if (path.starts_with('/')) return path;
  const std::string here = working_directory();
  if (here.empty())
    throw Error(cause<Why::no_working_directory>(path),
                "change to a directory that exists, or give an absolute path");
  return join_path(here, path);
}

bool may_read_and_write(const std::string& path) {
  return access(path.c_str(), R_OK | W_OK) == 0 || errno != EACCES;
}

}  // namespace nvfind::disk

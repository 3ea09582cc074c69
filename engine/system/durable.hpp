// Changes to the disk that survive a crash. Each throws `std::system_error`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nvfind::durable {

/// Makes the missing directories of `path`, readable by all whatever the umask.
void make_directories(const std::string& path);

/// A new file, readable by all. Its bytes are on the disk after `finish`.
class NewFile {
 public:
  explicit NewFile(std::string path, bool executable = false);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  void write(std::string_view bytes) const;
  void finish() const;

 private:
  std::string path_;
  std::intptr_t handle_;  ///< A descriptor, or Windows' HANDLE.
  [[maybe_unused]] bool executable_;
};

inline void write_new(const std::string& path, std::string_view bytes) {
  const NewFile file(path);
  file.write(bytes);
  file.finish();
}

/// A symbolic link that holds `target`. False where that is not allowed, as on most of Windows.
bool make_link(const std::string& path, const std::string& target);

/// Puts the directory `fresh` in the place of `path`, on Linux with its permissions, and removes what was
/// there. `path` is at every moment the old directory or the new; where the system cannot swap two, it is
/// absent for an instant.
void replace_directory(const std::string& path, const std::string& fresh);

/// Puts a directory's entries on the disk.
void sync_directory(const std::string& path);

/// Points `link` at the relative `target` in one step. On Windows, where a link takes a privilege, it is a
/// file whose text is the target.
void replace_link(const std::string& link, const std::string& target);

/// Removes such a link in one step.
void remove_link(const std::string& link);

/// Waits until no other process holds the directory. A process that dies lets go.
class DirectoryLock {
 public:
  explicit DirectoryLock(const std::string& path);
  DirectoryLock(const DirectoryLock&) = delete;
  DirectoryLock& operator=(const DirectoryLock&) = delete;
  ~DirectoryLock();

 private:
  std::intptr_t handle_;  ///< A descriptor, or Windows' HANDLE.
};

}  // namespace nvfind::durable

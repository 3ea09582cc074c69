// Changes to the disk that survive a crash. Each throws `std::system_error`.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace nvfind::durable {

/// Who may read what is made.
enum class Readers {
  usual,  ///< As the umask, or the directory's default ACL, has it.
  all,    ///< Whatever those say.
};

/// Makes the missing directories of `path`.
void make_directories(const std::string& path, Readers readers = Readers::usual);

/// A new file in a directory that nobody reads yet. Its bytes are on the disk after `finish`.
class NewFile {
 public:
  explicit NewFile(std::string path, bool executable = false, Readers readers = Readers::usual);
  NewFile(const NewFile&) = delete;
  NewFile& operator=(const NewFile&) = delete;
  ~NewFile();

  void write(std::string_view bytes) const;
  void finish() const;

 private:
  std::string path_;
  std::intptr_t handle_;  ///< A descriptor, or Windows' HANDLE.
  [[maybe_unused]] bool executable_;
  [[maybe_unused]] Readers readers_;
};

inline void write_new(const std::string& path, std::string_view bytes, Readers readers = Readers::usual) {
  const NewFile file(path, false, readers);
  file.write(bytes);
  file.finish();
}

/// A symbolic link that holds `target`. False where that is not allowed, as on most of Windows.
bool make_link(const std::string& path, const std::string& target);

/// Whether this user may add and remove entries, as far as the system tells beforehand.
bool may_change(const std::string& directory);

/// Renames a file or a directory.
void move(const std::string& from, const std::string& to);

/// Puts the directory `fresh` in the place of the directory `path` in one step. What was there is then gone,
/// or at `fresh`. False, with nothing changed, where the system cannot.
bool swap_in(const std::string& path, const std::string& fresh);

/// Puts a directory's entries on the disk.
void sync_directory(const std::string& path);

/// Points `link` at the relative `target` in one step. On Windows, where a link takes a privilege, it is a
/// file whose text is the target.
void replace_link(const std::string& link, const std::string& target);

/// Removes such a link in one step.
void remove_link(const std::string& link);

/// On Windows, a directory has this file in it while it is locked.
inline constexpr std::string_view lock_name = ".nvfind-lock";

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

// The target's file system, seen through a sysroot if there is one.
//
// Every path that the engine handles is absolute and spelled as on this machine, the sysroot included.
// Answers are remembered, so one `Files` serves one call.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/platform.hpp"
#include "read/system/disk.hpp"

namespace nvfind {

struct FileInfo {
  FileType type = FileType::missing;
  std::string real;  ///< With every link resolved.
  Cause problem{};   ///< For an unreadable path or a broken link.
  bool executable = false;
  bool leaves_sysroot = false;  ///< This machine's kernel would follow a link on the way out of the sysroot.
  std::string name{};           ///< The disk's spelling of the path's last part, if that is another.
  std::uint64_t size = 0;
  std::int64_t modified = 0;
};

class Files {
 public:
  /// For a Windows target, names match in any letter case, and the sysroot stands for every drive.
  explicit Files(const std::string& sysroot = {}, Platform target = Platform::host());

  [[nodiscard]] bool has_sysroot() const { return !root_.empty(); }
  [[nodiscard]] bool is_root_of_process() const { return is_root_of_process_; }
  /// Empty if there is no sysroot.
  [[nodiscard]] const std::string& root() const { return root_; }
  [[nodiscard]] Case letter_case() const { return letter_case_; }

  /// `text` with `/` for each `\` that separates parts here.
  [[nodiscard]] std::string with_slashes(std::string_view text) const;
  /// Whether the target's path does not depend on the working directory.
  [[nodiscard]] bool is_absolute(std::string_view target_path) const;

  /// The engine's spelling of a path as the target names it. A relative one starts at the working directory,
  /// and throws `usage` if that has been deleted.
  std::string enter(std::string_view target_path);
  /// The same, but empty in that case: for the elements of a list, which lead nowhere then.
  std::string try_enter(std::string_view target_path);
  /// The reverse of `enter`.
  [[nodiscard]] std::string on_target(const std::string& path) const;
  /// `relative` below `directory`, with no `.` or `..` left; `link/..` keeps its meaning on disk.
  std::string descend(std::string directory, std::string_view relative);
  /// A spelling of an existing path that opens the same file on this machine.
  std::string openable(const std::string& path);

  const FileInfo& info(const std::string& path);
  bool exists(const std::string& path) { return info(path).type != FileType::missing; }
  bool is_directory(const std::string& path) { return info(path).type == FileType::directory; }
  bool is_file(const std::string& path) { return info(path).type == FileType::regular; }
  std::string real(const std::string& path) { return info(path).real; }
  /// For an unreadable path, the directory on the way that lets nobody in; or else the path itself.
  std::string closed_at(const std::string& path);
  /// Hard links count as the same file, as they do for the loader.
  bool same_file(const std::string& a, const std::string& b);

  /// False only if the directory is known to have no such name. One that is asked often is listed.
  bool may_hold(const FileInfo& directory, std::string_view name);

  const DirectoryListing& list(const std::string& directory);
  /// At most the first `most` bytes of a regular file.
  std::optional<std::string> read(const std::string& path, std::size_t most);

 private:
  /// Where an absolute path of the target starts: the sysroot, or else this machine's root for it.
  std::string enter_absolute(const std::string& path);
  const std::string& working_directory();
  std::string respelled(const std::string& path);
  const FileInfo& resolve(const std::string& path, int& links_left);
  FileInfo step(const FileInfo& directory, const std::string& name, int& links_left);
  FileInfo follow(const FileInfo& directory, const std::string& link, const std::string& target,
                  int& links_left);
  std::string name_in_other_case(const std::string& directory, const std::string& name);

  std::string root_;
  Case letter_case_;
  bool is_root_of_process_;
  std::optional<std::string> working_directory_;
  std::unordered_map<std::string, FileInfo> infos_;
  std::unordered_map<std::string, DirectoryListing> listings_;
  struct Sieve {
    unsigned questions = 0;
    bool is_whole = false;
    std::vector<std::uint32_t> hashes;  ///< Sorted. They fold case, since some file systems do.
  };
  std::unordered_map<const FileInfo*, Sieve> sieves_;
};

}  // namespace nvfind

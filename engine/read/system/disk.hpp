// This machine's file system, one question a call. Paths are absolute, and nothing is remembered.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/causes.hpp"

namespace nvfind {

enum class FileType { missing, unreadable, regular, directory, special };

struct DirectoryListing {
  Strings names;  ///< In no order.
  Cause problem;  ///< None unless the directory exists and cannot be read.
};

namespace disk {

/// What a path is, without following a link at its end.
struct Entry {
  FileType type = FileType::missing;
  Cause problem{};  ///< If it is unreadable.
  bool executable = false;
  std::string link{};  ///< A link's target; its type is then `special`.
  std::string name{};  ///< The disk's own spelling of the last part, where that may differ.
  std::uint64_t size = 0;
  std::int64_t modified = 0;  ///< In nanoseconds.
};

enum class Asking { about_itself, through_links, for_names };
/// On Linux, it is told of each path just before this thread looks at it or opens it.
inline thread_local const std::function<void(const std::string&, Asking)>* observer = nullptr;
inline void tell_observer(const std::string& path, Asking asking) {
  if (observer != nullptr) (*observer)(path, asking);
}

Entry look(const std::string& path);
/// What a path leads to, with every link followed.
Entry look_through(const std::string& path);
DirectoryListing list(const std::string& directory);
/// Hard links count as the same file.
bool same_file(const std::string& a, const std::string& b);

/// By its permissions. It is not opened, which would wake a device.
bool may_read_and_write(const std::string& path);

/// Empty if it has been deleted.
std::string working_directory();
/// A path that starts at the working directory, made absolute. No link is followed. Throws `usage` if that
/// directory has been deleted.
std::string absolute(const std::string& path);

/// Removes what it can of a file or a tree.
void remove_quietly(const std::string& path);

}  // namespace disk
}  // namespace nvfind

#include "act/trees/staging.hpp"

#include <ranges>
#include <system_error>

#include "base/path.hpp"
#include "read/system/attributes.hpp"
#include "read/system/disk.hpp"

namespace nvfind {
namespace {

constexpr std::string_view staging_name = ".nvfind-partial";

/// Where the old entries wait while the new ones move in.
std::string siding_of(std::string_view staging) { return cat(staging, "-old"); }

void remove_staging(const std::string& path) {
  disk::remove_quietly(path);
  disk::remove_quietly(siding_of(path));
}

bool is_volumes_own(std::string_view name) {
  return name == "lost+found" || name == "System Volume Information" || name == "$RECYCLE.BIN";
}

Strings entries_manifest_first(const std::string& directory, const std::string& manifest_name) {
  Strings names = disk::list(directory).names;
  std::erase_if(names, is_housekeeping);
  std::ranges::partition(names, [&](const std::string& name) { return name == manifest_name; });
  return names;
}

}  // namespace

bool is_housekeeping(std::string_view name) {
  return is_volumes_own(name) || name == staging_name || name == siding_of(staging_name) ||
         name == durable::lock_name;
}

PlaceLock::PlaceLock(const std::string& directory) {
  const auto exists = [&] { return disk::look(directory).type == FileType::directory; };
  try {
    if (parent_of(directory) != directory) parent_.emplace(parent_of(directory));
  } catch (const std::system_error&) {
    if (!exists()) throw;
  }
  if (exists()) own_.emplace(directory);
}

Staging::Staging(std::string directory, const PlaceLock& lock)
    : directory_(std::move(directory)), path_(join_path(directory_, staging_name)) {
  const std::string beside = join_path(parent_of(directory_), cat(".", name_of(directory_), staging_name));
  // With the lock held, one that is there was left by a run that was killed.
  remove_staging(path_);
  if (lock.has_parent()) remove_staging(beside);
  if (disk::look(directory_).type == FileType::missing || (lock.has_parent() && move_beside(beside)))
    path_ = beside;
  durable::make_directories(path_);
}

Staging::~Staging() { remove_staging(path_); }

/// It is made inside, and moved out. That fails for a mount point, and if the parent is closed to us. It has
/// the directory's attributes from the start, since its files inherit the group and the ACL.
bool Staging::move_beside(const std::string& beside) const {
  // A swap would take the first kind away, and leave the second behind under a hidden name.
  const auto must_stay = [&](const std::string& name) {
    const std::string path = join_path(directory_, name);
    return is_volumes_own(name) ||
           (disk::look(path).type == FileType::directory && !durable::may_change(path));
  };
  if (std::ranges::any_of(disk::list(directory_).names, must_stay)) return false;
  durable::make_directories(path_);
  try {
    if (durable::copy_attributes(directory_, path_)) {
      durable::move(path_, beside);
      return true;
    }
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): it is made anew inside.
  }
  disk::remove_quietly(path_);
  return false;
}

void Staging::put_in_place(const std::string& manifest_name) const {
  if (disk::look(directory_).type == FileType::missing) {
    durable::move(path_, directory_);
  } else if (parent_of(path_) == directory_ || !durable::swap_in(directory_, path_)) {
    return move_entries(manifest_name);
  }
  durable::sync_directory(parent_of(directory_));
}

void Staging::move_entries(const std::string& manifest_name) const {
  const std::string siding = siding_of(path_);
  durable::make_directories(siding);
  std::vector<std::pair<std::string, std::string>> done;
  const auto move = [&](const std::string& name, const std::string& from, const std::string& to) {
    durable::move(join_path(from, name), join_path(to, name));
    done.emplace_back(join_path(from, name), join_path(to, name));
  };
  try {
    const Strings old = entries_manifest_first(directory_, manifest_name);
    for (const auto& name : std::views::reverse(old)) move(name, directory_, siding);
    for (const auto& name : entries_manifest_first(path_, manifest_name)) move(name, path_, directory_);
    durable::sync_directory(directory_);
  } catch (const std::system_error&) {
    for (const auto& [from, to] : std::views::reverse(done)) durable::move(to, from);
    throw;
  }
}

}  // namespace nvfind

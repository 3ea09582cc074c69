#include "system/files.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>

#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "system/input_file.hpp"

namespace nvfind {
namespace {

namespace fs = boost::filesystem;

constexpr int most_links = 40;              // Linux's own limit for one path.
constexpr std::size_t longest_path = 4096;  // PATH_MAX

FileInfo unreadable(std::string path, std::string problem) {
  return {FileType::unreadable, std::move(path), std::move(problem)};
}

}  // namespace

Files::Files(const std::string& sysroot) {
  if (!sysroot.empty()) {
    boost::system::error_code failure;
    root_ = fs::canonical(sysroot, failure).generic_string();
    if (failure || !fs::is_directory(root_, failure)) {
      throw Error(ErrorCode::usage, printable(cat("the sysroot ", sysroot, " is not a directory")));
    }
  }
  infos_[root_] = {FileType::directory, root_, {}};
}

std::string Files::enter(std::string_view target_path) {
  if (target_path.starts_with('/')) return descend(root_, target_path);
  boost::system::error_code failure;
  const std::string here = fs::current_path(failure).generic_string();
  const std::string whole = fs::path(join_path(here, target_path)).lexically_normal().generic_string();
  if (is_inside(here, root_)) return descend(here, target_path);
  return descend(root_, is_inside(whole, root_) ? on_target(whole) : std::string(target_path));
}

std::string Files::on_target(const std::string& path) const {
  if (!has_sysroot() || !is_inside(path, root_)) return path;
  return path == root_ ? "/" : path.substr(root_.size());
}

std::string Files::descend(std::string directory, std::string_view relative) {
  for (const auto& part : split(relative, "/")) {
    if (part != ".." || !is_directory(directory)) {
      directory = join_path(directory, part);
    } else {
      directory = real(join_path(directory, part));
    }
  }
  return directory;
}

std::string Files::openable(const std::string& path) {
  if (!info(path).leaves_sysroot) return path;
  const std::string beside = join_path(real(parent_of(path)), name_of(path));
  return info(beside).leaves_sysroot ? real(path) : beside;
}

const FileInfo& Files::info(const std::string& path) {
  int links_left = most_links;
  return resolve(path, links_left);
}

const FileInfo& Files::resolve(const std::string& path, int& links_left) {
  if (const auto known = infos_.find(path); known != infos_.end()) return known->second;
  FileInfo found{FileType::missing, path, {}};
  if (path.size() <= longest_path && is_inside(path, root_)) {
    const FileInfo& directory = resolve(parent_of(path), links_left);
    const std::string direct = join_path(directory.real, name_of(path));
    if (directory.type == FileType::directory && direct != path && name_of(path) != ".") {
      found = resolve(direct, links_left);
    } else {
      found = step(directory, name_of(path), links_left);
    }
    found.leaves_sysroot = found.leaves_sysroot || directory.leaves_sysroot;
  }
  return infos_[path] = std::move(found);
}

FileInfo Files::step(const FileInfo& directory, const std::string& name, int& links_left) {
  const std::string path = join_path(directory.real, name);
  if (directory.type == FileType::unreadable) return unreadable(path, directory.problem);
  if (directory.type != FileType::directory) return {FileType::missing, path, {}};
  if (name.empty() || name == ".") return directory;
  if (name == "..") {
    const bool at_top = directory.real == root_;
    return {
        FileType::directory, at_top ? root_ : parent_of(directory.real), {}, false, at_top && has_sysroot()};
  }
  boost::system::error_code failure;
  const fs::file_status status = fs::symlink_status(path, failure);
  switch (status.type()) {
    case fs::file_not_found:
      return {FileType::missing, path, {}};
    case fs::status_error:
      return unreadable(path, "cannot be read: " + failure.message());
    case fs::symlink_file:
      return follow(directory, path, links_left);
    case fs::directory_file:
      return {FileType::directory, path, {}};
    case fs::regular_file:
      return {FileType::regular,
              path,
              {},
              (status.permissions() & (fs::owner_exe | fs::group_exe | fs::others_exe)) != 0};
    default:
      return {FileType::special, path, {}};
  }
}

FileInfo Files::follow(const FileInfo& directory, const std::string& link, int& links_left) {
  if (--links_left < 0) return unreadable(link, "is a loop of links");
  boost::system::error_code failure;
  const std::string target = fs::read_symlink(link, failure).generic_string();
  if (failure) return unreadable(link, "cannot be read: " + failure.message());
  const bool absolute = target.starts_with('/');
  bool leaves_sysroot = absolute && has_sysroot();
  FileInfo found{FileType::directory, absolute ? root_ : directory.real, {}};
  for (const auto& part : split(target, "/")) {
    if (found.type == FileType::unreadable) break;
    found = found.type == FileType::directory ? resolve(join_path(found.real, part), links_left)
                                              : FileInfo{FileType::missing, link, {}};
    leaves_sysroot = leaves_sysroot || found.leaves_sysroot;
  }
  if (found.type == FileType::missing)
    found = {FileType::missing, link, cat("is a dangling link to ", target)};
  found.leaves_sysroot = leaves_sysroot;
  return found;
}

bool Files::same_file(const std::string& a, const std::string& b) {
  if (real(a) == real(b)) return true;
  boost::system::error_code failure;
  return exists(a) && exists(b) && fs::equivalent(real(a), real(b), failure);
}

const DirectoryListing& Files::list(const std::string& directory) {
  const FileInfo& found = info(directory);
  auto [listing, is_new] = listings_.try_emplace(found.real);
  if (is_new && found.type == FileType::unreadable) listing->second.problem = found.problem;
  if (is_new && found.type == FileType::directory) {
    boost::system::error_code failure;
    for (fs::directory_iterator entry(found.real, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      listing->second.names.push_back(name_of(entry->path().generic_string()));
    }
    if (failure) listing->second.problem = "cannot be read: " + failure.message();
  }
  return listing->second;
}

std::optional<std::string> Files::read(const std::string& path, std::size_t most) {
  if (!is_file(path)) return std::nullopt;
  const InputFile file(real(path));
  if (!file.problem().empty()) return std::nullopt;
  return file.read(0, most);
}

}  // namespace nvfind

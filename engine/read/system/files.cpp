#include "read/system/files.hpp"

#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr int most_links = 40;  // Linux's own limit for one path.
constexpr std::size_t longest_path =
    4096;  // Linux's PATH_MAX. Windows allows more, and nothing is that deep.

bool on_windows() { return Platform::host().is_windows(); }

/// For a path with `/` between its parts.
std::string without_drive(std::string path) {
  if (path.starts_with("//?/")) path.erase(0, 4);
  return has_drive(path) ? "/" + path.substr(2) : path;
}

std::string without_dots(const std::string& path) {
  std::string plain = path.substr(0, root_length(path));
  for (const auto& part : split(below(path, plain), "/"))
    plain = part == ".." ? parent_of(plain) : join_path(plain, part);
  return plain;
}

}  // namespace

Files::Files(const std::string& sysroot, Platform target)
    : letter_case_(on_windows() ? Case::folded : target.letter_case()),
      is_root_of_process_(matches("/proc/<major>/root", sysroot, Case::exact)) {
  if (is_root_of_process_) {
    // The link holds a path of that process's own mounts, so it must not be read. The kernel follows it.
    if (disk::look_through(sysroot).type != FileType::directory)
      throw Error(cause<Why::bad_sysroot>(sysroot));
    root_ = sysroot;
  } else if (!sysroot.empty()) {
    Files host;
    const FileInfo& top = host.info(host.enter(sysroot));
    if (top.type != FileType::directory) throw Error(cause<Why::bad_sysroot>(sysroot));
    if (top.real != "/") root_ = top.real;
  }
  if (has_sysroot() || !on_windows()) {
    const std::string top = has_sysroot() ? root_ : "/";
    infos_[top] = {FileType::directory, top, {}};
  }
}

std::string Files::with_slashes(std::string_view text) const {
  std::string path(text);
  if (letter_case_ == Case::folded) std::ranges::replace(path, '\\', '/');
  return path;
}

bool Files::is_absolute(std::string_view target_path) const {
  const std::string path = with_slashes(target_path);
  return path.starts_with('/') ||
         (letter_case_ == Case::folded && has_drive(path) && path.substr(2).starts_with('/'));
}

std::string Files::enter_absolute(const std::string& path) {
  const std::string top = path.substr(0, root_length(path));
  return descend(has_sysroot() ? root_ : top, below(path, top));
}

std::string Files::enter(std::string_view target_path) {
  if (on_windows() && !has_sysroot())
    return enter_absolute(disk::absolute(target_path.empty() ? "." : std::string(target_path)));
  const std::string path =
      letter_case_ == Case::folded ? without_drive(with_slashes(target_path)) : std::string(target_path);
  if (path.starts_with('/')) return enter_absolute(path);
  const std::string& here = working_directory();
  if (here.empty()) return disk::absolute(path);  // It throws, and names the path.
  if (is_inside(here, root_)) return descend(here, path);
  const std::string whole = without_dots(join_path(here, path));
  return descend(root_, is_inside(whole, root_) ? below(whole, root_) : path);
}

const std::string& Files::working_directory() {
  if (!working_directory_) working_directory_ = disk::working_directory();
  return *working_directory_;
}

std::string Files::try_enter(std::string_view target_path) {
  return is_absolute(target_path) || !working_directory().empty() ? enter(target_path) : "";
}

std::string Files::on_target(const std::string& path) const {
  return has_sysroot() && is_inside(path, root_) ? "/" + below(path, root_) : path;
}

std::string Files::descend(std::string directory, std::string_view relative) {
  const bool is_plain = !relative.starts_with('.') && !relative.starts_with('/') &&
                        !relative.ends_with('/') && relative.find("/.") == std::string_view::npos &&
                        relative.find("//") == std::string_view::npos;
  if (is_plain && letter_case_ == Case::exact) return join_path(directory, relative);
  for (const auto& part : split(relative, "/")) {
    if (part != "..") {
      directory = join_path(directory, part);
    } else if (letter_case_ == Case::folded) {  // Windows drops the part before it, link or not.
      if (directory != root_) directory = parent_of(directory);
    } else {
      directory = is_directory(directory) ? real(join_path(directory, part)) : join_path(directory, part);
    }
  }
  return respelled(directory);
}

std::string Files::respelled(const std::string& path) {
  if (letter_case_ == Case::exact || path.size() > longest_path || path == root_ || parent_of(path) == path)
    return path;
  const std::string& name = info(path).name;
  return join_path(respelled(parent_of(path)), name.empty() ? name_of(path) : name);
}

std::string Files::openable(const std::string& path) {
  if (!info(path).leaves_sysroot) return respelled(path);
  const std::string beside = join_path(real(parent_of(path)), name_of(path));
  return info(beside).leaves_sysroot ? real(path) : respelled(beside);
}

const FileInfo& Files::info(const std::string& path) {
  int links_left = most_links;
  return resolve(path, links_left);
}

const FileInfo& Files::resolve(const std::string& path, int& links_left) {
  if (const auto known = infos_.find(path); known != infos_.end()) return known->second;
  FileInfo found{FileType::missing, path, {}};
  const std::size_t top = root_length(path);
  if (top == 0 || path.size() > longest_path || !is_inside(path, root_))
    return infos_[path] = std::move(found);
  if (top == path.size()) {  // A drive or a share.
    const disk::Entry entry = disk::look(path);
    return infos_[path] = {entry.type, path, entry.problem};
  }
  const FileInfo& directory = resolve(parent_of(path), links_left);
  const std::string direct = join_path(directory.real, name_of(path));
  if (directory.type == FileType::directory && direct != path && name_of(path) != ".") {
    found = resolve(direct, links_left);
  } else {
    found = step(directory, name_of(path), links_left);
  }
  found.leaves_sysroot = found.leaves_sysroot || directory.leaves_sysroot;
  return infos_[path] = std::move(found);
}

/// The least of the names that differ only in case, so that the order of the listing does not count.
std::string Files::name_in_other_case(const std::string& directory, const std::string& name) {
  std::string best;
  for (const auto& other : list(directory).names) {
    if (other != name && same_text(other, name, Case::folded) && (best.empty() || other < best)) best = other;
  }
  return best;
}

FileInfo Files::step(const FileInfo& directory, const std::string& name, int& links_left) {
  std::string path = join_path(directory.real, name);
  // Windows lets a user pass through a directory that is closed to them.
  const bool is_closed = directory.type == FileType::unreadable;
  if (is_closed && !on_windows()) return {FileType::unreadable, path, directory.problem};
  if (!is_closed && directory.type != FileType::directory) return {FileType::missing, path, {}};
  if (name.empty() || name == ".")
    return {.type = directory.type, .real = directory.real, .leaves_sysroot = directory.leaves_sysroot};
  if (name == "..") {
    const bool at_top = directory.real == root_;
    return {.type = FileType::directory,
            .real = at_top ? root_ : parent_of(directory.real),
            .leaves_sysroot = at_top};
  }
  disk::Entry entry = disk::look(path);
  if (entry.type == FileType::missing && letter_case_ == Case::folded && !on_windows()) {
    if (std::string other = name_in_other_case(directory.real, name); !other.empty()) {
      entry = disk::look(join_path(directory.real, other));
      entry.name = std::move(other);
    }
  }
  if (!entry.name.empty()) path = join_path(directory.real, entry.name);
  FileInfo found = entry.link.empty() ? FileInfo{.type = entry.type,
                                                 .real = path,
                                                 .problem = entry.problem,
                                                 .executable = entry.executable,
                                                 .size = entry.size,
                                                 .modified = entry.modified}
                                      : follow(directory, path, entry.link, links_left);
  found.name = entry.name;
  return found;
}

FileInfo Files::follow(const FileInfo& directory, const std::string& link, const std::string& target,
                       int& links_left) {
  if (--links_left < 0) return {FileType::unreadable, link, cause<Why::link_loop>()};
  std::string start = target.substr(0, root_length(target));
  // Windows has resolved the link already, to a path on this machine.
  if (on_windows() && has_sysroot() && is_inside(target, root_)) start = root_;
  bool leaves_sysroot = has_sysroot() && !start.empty() && start != root_;
  FileInfo found{FileType::directory, start.empty() ? directory.real : start, {}};
  if (leaves_sysroot) found.real = root_;
  for (const auto& part : split(below(target, start), "/")) {
    if (found.type == FileType::unreadable) break;
    found = found.type == FileType::directory ? resolve(join_path(found.real, part), links_left)
                                              : FileInfo{FileType::missing, link, {}};
    leaves_sysroot = leaves_sysroot || found.leaves_sysroot;
  }
  if (found.type == FileType::missing) found = {FileType::missing, link, cause<Why::dangling_link>(target)};
  found.leaves_sysroot = leaves_sysroot;
  return found;
}

std::string Files::closed_at(const std::string& path) {
  std::string above = real(path);
  while (info(above).type == FileType::unreadable && above != parent_of(above)) above = parent_of(above);
  // Nothing inside a closed directory can be looked at, not even a name that cannot exist.
  return info(join_path(above, "?")).type == FileType::unreadable ? above : path;
}

bool Files::same_file(const std::string& a, const std::string& b) {
  const FileInfo& one = info(a);
  const FileInfo& other = info(b);
  return one.real == other.real ||
         (exists(a) && exists(b) && one.size == other.size && disk::same_file(one.real, other.real));
}

bool Files::may_hold(const FileInfo& directory, std::string_view name) {
  constexpr unsigned worth_a_listing = 12;
  Sieve& sieve = sieves_[&directory];
  if (++sieve.questions == worth_a_listing) {
    const DirectoryListing& listing = list(directory.real);
    // A directory may let us list its names and not look at them, which has to be told.
    sieve.is_whole = !listing.problem && info(join_path(directory.real, name)).type != FileType::unreadable;
    for (const auto& own : listing.names) sieve.hashes.push_back(folded_hash(own));
    std::ranges::sort(sieve.hashes);
  }
  return !sieve.is_whole || name.starts_with('.') ||
         std::ranges::binary_search(sieve.hashes, folded_hash(name));
}

const DirectoryListing& Files::list(const std::string& directory) {
  const FileInfo& found = info(directory);
  auto [listing, is_new] = listings_.try_emplace(found.real);
  if (is_new && found.type == FileType::unreadable) listing->second.problem = found.problem;
  if (is_new && found.type == FileType::directory) listing->second = disk::list(found.real);
  return listing->second;
}

std::optional<std::string> Files::read(const std::string& path, std::size_t most) {
  if (!is_file(path)) return std::nullopt;
  const InputFile file(real(path));
  if (file.problem()) return std::nullopt;
  return file.read(0, most);
}

}  // namespace nvfind

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <map>
#include <optional>
#include <tuple>

#include "base/text.hpp"
#include "read/system/attributes.hpp"
#include "read/system/descriptor_posix.hpp"

namespace nvfind::durable {
namespace {

using Extended = std::map<std::string, std::string>;

/// ACLs are among them. Nothing if they cannot be read.
std::optional<Extended> extended_attributes(const std::string& path) {
  std::string buffer(XATTR_LIST_MAX, '\0');
  const ssize_t listed = ::llistxattr(path.c_str(), buffer.data(), buffer.size());
  if (listed < 0) return errno == ENOTSUP ? std::optional(Extended()) : std::nullopt;
  Extended all;
  for (const auto& name : split(buffer.substr(0, static_cast<std::size_t>(listed)), {"\0", 1})) {
    // The kernel's others vouch for the old bytes.
    if (name.starts_with("security.") && name != "security.selinux") continue;
    const ssize_t length = ::lgetxattr(path.c_str(), name.c_str(), buffer.data(), buffer.size());
    if (length < 0) return std::nullopt;
    all[name] = buffer.substr(0, static_cast<std::size_t>(length));
  }
  return all;
}

bool copy_extended(const std::string& model, const std::string& path, int descriptor) {
  const auto wanted = extended_attributes(model);
  const auto present = extended_attributes(path);
  if (!wanted || !present) return false;
  const auto drop = [&](const auto& each) {
    return wanted->contains(each.first) || ::fremovexattr(descriptor, each.first.c_str()) == 0;
  };
  const auto set = [&](const auto& each) {
    const auto& [name, value] = each;
    return (present->contains(name) && present->at(name) == value) ||
           ::fsetxattr(descriptor, name.c_str(), value.data(), value.size(), 0) == 0;
  };
  return std::ranges::all_of(*present, drop) && std::ranges::all_of(*wanted, set);
}

}  // namespace

bool copy_attributes(const std::string& model, const std::string& path) {
  // By descriptor, since the directory's owner could put a link there meanwhile.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  struct stat wanted{};
  if (!file.is_open() || ::lstat(model.c_str(), &wanted) != 0) return false;
  const auto is_alike = [&] {
    struct stat now{};
    return ::fstat(file.get(), &now) == 0 && std::tie(now.st_uid, now.st_gid, now.st_mode) ==
                                                 std::tie(wanted.st_uid, wanted.st_gid, wanted.st_mode);
  };
  // Some file systems refuse these calls, and others drop a bit in silence, so the outcome is what counts.
  if (!is_alike() && ::fchown(file.get(), wanted.st_uid, wanted.st_gid) != 0) return false;
  if (!copy_extended(model, path, file.get())) return false;
  return is_alike() || (::fchmod(file.get(), wanted.st_mode & ALLPERMS) == 0 && is_alike());
}

}  // namespace nvfind::durable

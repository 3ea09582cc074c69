#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>

#include "act/run/launch.hpp"
#include "act/watch/reach.hpp"
#include "base/fault.hpp"
#include "base/path.hpp"
#include "decide/check/check.hpp"

namespace nvfind {
namespace {

/// Whether the kernel sets AT_SECURE for it (security/commoncap.c).
bool gains_privileges(const std::string& path, Identity starter) {
  struct stat file{};
  struct statvfs mount{};
  if (stat(path.c_str(), &file) != 0 || statvfs(path.c_str(), &mount) != 0 || (mount.f_flag & ST_NOSUID) != 0)
    return false;
  const bool changes_user = (file.st_mode & S_ISUID) != 0 && file.st_uid != starter.user;
  const bool changes_group =
      (file.st_mode & (S_ISGID | S_IXGRP)) == (S_ISGID | S_IXGRP) && file.st_gid != starter.group;
  if ((changes_user || changes_group) && prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) != 1) return true;
  vfs_ns_cap_data given{};
  return starter.user != 0 && getxattr(path.c_str(), "security.capability", &given, sizeof given) > 0 &&
         ((given.magic_etc & VFS_CAP_FLAGS_EFFECTIVE) | given.data[0].permitted | given.data[1].permitted) !=
             0;
}

}  // namespace

std::optional<Error> out_of_reach(Context& context, const std::string& program, Identity starter) {
  const std::string path = binary_behind(context, program);
  if (path.empty()) return std::nullopt;
  if (gains_privileges(path, starter))
    return Error(
        cause<Why::privileged_program>(path),
        "put nvfind after it on the command line, or list the libraries' directories in /etc/ld.so.conf.d");
  const LibraryInfo& info = context.binaries.library(path).info;
  if (info.abi.id == 0 || info.abi.is_windows) return std::nullopt;
  if (info.why_not_library.code == Why::is_program && info.interpreter.empty())
    return Error(cause<Why::static_program>(path),
                 "nothing, if it only starts other programs; otherwise use `nvfind run REQUEST... --`");
  return fault_of([&] { require_glibc(path, info); });
}

Warning unwatched_warning(const std::string& program, const Error& why) {
  return as_warning(cause<Why::runs_unwatched>(name_of(program), why.cause()), why.steps());
}

}  // namespace nvfind

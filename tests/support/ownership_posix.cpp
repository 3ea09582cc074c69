#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cstdint>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/ownership.hpp"
#include "support/probes.hpp"

namespace nvfind::test {
namespace {

constexpr std::array<const char*, 2> acl_names = {"system.posix_acl_access", "system.posix_acl_default"};

struct stat status_of(const std::string& path) {
  struct stat status{};
  REQUIRE(stat(path.c_str(), &status) == 0);
  return status;
}

}  // namespace

void give_away(const std::string& path, unsigned mode) {
  if (getuid() == 0) REQUIRE(chown(path.c_str(), 1234, 5678) == 0);
  REQUIRE(chmod(path.c_str(), mode) == 0);
}

void add_acl(const std::string& path, bool is_default) {
  // The version; then for the owner, the one user, the group, the mask and others: rights and tag, and an id.
  const std::array<std::uint32_t, 11> acl = {2, 0x70001, 0, 0x60002, getuid(), 0x50004,
                                             0, 0x70010, 0, 0x20,    0};
  if (setxattr(path.c_str(), acl_names.at(is_default ? 1 : 0), acl.data(), sizeof acl, 0) == 0) return;
  REQUIRE(errno == ENOTSUP);
  skip_test("the file system of temporary files has no ACLs");
}

std::string rights_of(const std::string& path) {
  const struct stat status = status_of(path);
  std::string text = cat(status.st_uid, ":", status.st_gid, " ", status.st_mode);
  for (const char* name : acl_names) {
    std::array<char, 256> acl{};
    const auto size = std::max<ssize_t>(getxattr(path.c_str(), name, acl.data(), acl.size()), 0);
    text += " " + printable({acl.data(), static_cast<std::size_t>(size)});
  }
  return text;
}

unsigned mode_of(const std::string& path) { return status_of(path).st_mode & ALLPERMS; }
unsigned group_of(const std::string& path) { return status_of(path).st_gid; }

Finished nvfind_unprivileged(const Kit& kit, Strings words) {
  words.insert(words.begin(), kit.scratch / "copy/bin/nvfind");
  copy_program(words[0]);
  return run({.words = words, .variables = kit.variables, .unprivileged = true});
}

Finished run_with_mounts(const std::string& script, const std::string& argument, const Variables& variables) {
  skip_without_mounts();
  return run({{"unshare", "-rm", "sh", "-ec", replace_all(script, "NVFIND", NVFIND_EMULATOR " \"$0\""),
               NVFIND_PROGRAM, argument},
              variables});
}

}  // namespace nvfind::test

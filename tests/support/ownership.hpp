// Who has a file, and who may use it.
#pragma once

#include <string>

#include "support/kit.hpp"

namespace nvfind::test {

/// Gives it that mode; and as root, also another owner and group.
void give_away(const std::string& path, unsigned mode);

/// Lets one more user read and write. Skips the test case if the file system has no ACLs.
void add_acl(const std::string& path, bool is_default = false);

/// Owner, group, mode and ACLs, as text.
std::string rights_of(const std::string& path);
unsigned mode_of(const std::string& path);
unsigned group_of(const std::string& path);

/// nvfind, as a user for whom permissions count.
Finished nvfind_unprivileged(const Kit& kit, std::vector<std::string> words);

/// As `run_script`, in a mount namespace of its own.
Finished run_with_mounts(const std::string& script, const std::string& argument, const Variables& variables);

}  // namespace nvfind::test

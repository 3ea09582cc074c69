// Making the steps of fixes. They are worded for this machine's shell, sh or PowerShell, and values stay
// text.
#pragma once

#include <system_error>

#include <nvfind/fix.hpp>

#include "base/platform.hpp"

namespace nvfind::step {

FixStep set(const std::string& variable, const std::string& value, Platform shell = Platform::host());
FixStep unset(const std::string& variable);
FixStep prepend(const std::string& variable, const std::string& elements, Platform shell = Platform::host());
FixStep take_off(const std::string& variable, const std::string& directory, const std::string& rest);
FixStep remove(const std::string& path);
FixStep remove_tree(const std::string& path);
FixStep under_nvfind(Strings options = {}, const std::string& gives = {});
FixStep command(Strings words);
inline FixStep validate_catalog() { return command({"nvfind", "catalog", "validate"}); }
FixStep let_all_read(const std::string& path, bool is_directory);
/// Makes the directory too.
Fix move_into(const std::string& path, const std::string& directory);
/// What to do about this failure to write below `directory`; empty if it does not tell.
Fix let_write(const std::error_code& failure, const std::string& directory);

/// Either may be empty. `other` has one step, which may stand for the last of `first`.
Fix either(Fix first, const Fix& other);
Fix both(Fix first, const Fix& second);

}  // namespace nvfind::step

// Making the steps of fixes. They are worded for this machine's shell, sh or PowerShell, and values stay
// text.
#pragma once

#include <system_error>

#include <nvfind/fix.hpp>

#include "base/platform.hpp"

namespace nvfind {

inline bool takes_wheels(std::string_view installer) { return installer == "pip" || installer == "uv"; }

/// The step's command as a script has it, which asks no question.
std::string script_line(const FixStep& step);

}  // namespace nvfind

namespace nvfind::step {

FixStep for_shell(FixStep step, Platform shell = Platform::host());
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

/// Whether the two install into one place, and so can be one command.
bool is_same_install(const FixStep& step, const FixStep& other);
/// Adds the packages of `other` to such a step. False, with no change, if their versions rule each other out.
bool add_packages(FixStep& step, const FixStep& other);
/// All their steps, each once, with one command for each installer.
Fix together(const std::vector<Fix>& fixes);

}  // namespace nvfind::step

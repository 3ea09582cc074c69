// The commands in fixes, for this machine's shell: sh, or PowerShell on Windows. Values stay text.
#pragma once

#include <string>
#include <system_error>

#include "base/platform.hpp"

namespace nvfind::command {

std::string word(const std::string& text);
std::string set(const std::string& variable, const std::string& value, Platform shell = Platform::host());
std::string unset(const std::string& variable);
/// Puts `elements` at the front of a list.
std::string prepend(const std::string& variable, const std::string& elements,
                    Platform shell = Platform::host());
std::string remove(const std::string& path);
/// Makes the directory too.
std::string remove_tree(const std::string& path);
std::string move_into(const std::string& path, const std::string& directory);
std::string let_all_read(const std::string& path, bool is_directory);
/// What to do about this failure to write below `directory`; empty if it does not tell.
std::string let_write(const std::error_code& failure, const std::string& directory);

}  // namespace nvfind::command

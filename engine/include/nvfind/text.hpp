// For programs that show nvfind's paths and messages to people.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nvfind/export.h>

namespace nvfind {

/// Writes control characters as `\xNN`, so that a file's name cannot drive a terminal.
NVFIND_API std::string printable(std::string_view text);

/// One word for a POSIX shell, quoted if it has to be.
NVFIND_API std::string shell_quote(std::string_view text);

/// A literal string for PowerShell.
NVFIND_API std::string powershell_quote(std::string_view text);

/// Words for this machine's shell, sh or PowerShell, with spaces between them.
NVFIND_API std::string command_words(const std::vector<std::string>& words);

/// With `~` for each path's start that is the directory `home`.
NVFIND_API std::string with_tilde(std::string_view text, std::string_view home);

/// "a, b, c and 4 more".
NVFIND_API std::string join_some(const std::vector<std::string>& parts, std::size_t most);

/// "; did you mean x or y?", or nothing if none of `known` is near.
NVFIND_API std::string did_you_mean(std::string_view word, const std::vector<std::string>& known);

}  // namespace nvfind

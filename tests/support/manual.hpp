// The manual's examples.
#pragma once

#include "base/text.hpp"

namespace nvfind::test {

/// Fails unless the page shows `$ nvfind WORDS` with this output. There, a line of "..." stands for any
/// lines.
void check_example(const std::string& file, const std::string& words, const std::string& output);

/// The arguments of each nvfind command in a text, as the shell would pass them.
std::vector<Strings> commands_in(const std::string& text);

}  // namespace nvfind::test

// The programs that glibc's loader gives no audit module.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

struct Identity {
  unsigned user = 0;
  unsigned group = 0;
};

/// Why the module will not be in this program or script, if these start it, with what to do instead.
std::optional<Error> out_of_reach(Context& context, const std::string& program, Identity starter);

/// For a program that runs all the same.
Warning unwatched_warning(const std::string& program, const Error& why);

}  // namespace nvfind

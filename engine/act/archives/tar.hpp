// POSIX's ustar format with pax headers, and GNU's long names.
#pragma once

#include "act/archives/member.hpp"

namespace nvfind {

/// For a .tar.gz. `given` names it in errors. Throws `usage`, also if it unpacks to more than `most_mib`.
void each_in_tar(std::string_view packed, std::size_t most_mib, const std::string& given,
                 const VisitMember& visit);

}  // namespace nvfind

// The only code that sees minizip.
#pragma once

#include "act/archives/member.hpp"
#include "read/binary/bytes.hpp"

namespace nvfind {

/// `given` names the archive in errors. Throws `usage`.
void each_in_zip(const ByteSource& archive, const std::string& given, const VisitMember& visit);

}  // namespace nvfind

#include "act/archives/member.hpp"

#include "base/text.hpp"

namespace nvfind {

bool ArchiveMember::escapes() const {
  // On Windows a colon names a drive, or a stream of another file.
  return name.empty() || name[0] == '/' || has(name, ':') || has(name, '\0') || has(split(name, "/"), "..");
}

}  // namespace nvfind

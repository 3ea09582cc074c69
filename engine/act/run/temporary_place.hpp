// Where temporary directories go on Linux.
#pragma once

#include <nvfind/packaging.hpp>

namespace nvfind {

/// TMPDIR as an absolute path, or /tmp.
std::string temporary_place();

struct LinkPlace {
  std::string directory;
  std::optional<Warning> warning{};  ///< If it is not the one that the user has asked for.
};

/// For the directory of a launch's links, which has to go on the loader's lists.
LinkPlace place_for_links(const Launch& launch);

}  // namespace nvfind

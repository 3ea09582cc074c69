// The C++ compiler that a CUDA compiler will start, held to the limits in that toolkit's own headers. No
// compiler is run: a version is read from a program's real name, or from the directories beside it.
#pragma once

#include "decide/plan/session.hpp"

namespace nvfind {

struct HostCompiler {
  /// Why the one on PATH will not do, if these variables lead to another that will.
  Cause passed_over;
  std::map<std::string, std::string> variables;
  std::vector<Warning> warnings;  ///< What no variable mends.
};

/// `include_directories` are those of its set.
HostCompiler host_compiler_for(Session& session, const std::string& compiler,
                               const Strings& include_directories);

}  // namespace nvfind

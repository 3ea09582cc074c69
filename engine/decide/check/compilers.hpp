// The compilers inside the environment's packages, which look for NVIDIA's files in their own ways.
#pragma once

#include "decide/plan/session.hpp"

namespace nvfind {

/// A file that one of them will not find.
struct CompilerMiss {
  const StatedPackage* package;
  const CompilerNeed* need;
  Subject subject;
  std::string unlinkable{};  ///< For a library to link: the file that is there, without its name for linking.
};

/// The active environment's packages that are part of a framework.
std::vector<std::pair<const Framework*, const StatedPackage*>> installed_frameworks(Context& context);

/// False for a build for the processor alone.
bool has_cuda_files(Context& context, const Framework& framework);

std::vector<CompilerMiss> compiler_misses(Session& session);

/// What the need's variable has to be, for this file and this toolkit. It keeps the user's other flags.
std::string value_for(Context& context, const CompilerNeed& need, const std::string& path,
                      const std::string& root);

}  // namespace nvfind

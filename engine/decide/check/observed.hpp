// The files that a process really has, as a load order.
#pragma once

#include "read/search/load_order.hpp"

namespace nvfind {

/// The process, with the files at these paths loaded.
Process with_loaded(Context& context, const std::string& program, const Strings& paths);

/// A name that the process is known to have asked for.
struct Opening {
  std::string name;
  std::string asker;  ///< Empty for the program.
};

/// Its order, which tells who has pulled in each file. A need that is not loaded is left missing.
LoadOrder observed_order(Context& context, const Process& process, const LoadOrder::Amend& amend,
                         const std::vector<Opening>& openings = {});

/// The prefixes of the paths by which a program was started, for `Options::program_prefixes`.
Strings prefixes_of(const Strings& programs);

}  // namespace nvfind

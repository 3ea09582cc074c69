// The log that the audit module writes under `nvfind trace`.
//
// A record has four fields: its kind, a number for the process's image, and two values.
//
//   process  pid, program     path     LD_LIBRARY_PATH     had      a file from before the first search
//   search   name, asker      try      path, LA_SER_ rule  open     path
//   close    path             restart
#pragma once

#include "base/causes.hpp"

namespace nvfind {

/// One search for a name that may be the catalog's.
struct TracedSearch {
  std::string name;
  std::string asker;  ///< Empty for the program.
  std::string path;   ///< The last file that it met; empty if none.
  Why rule = Why::none;
  bool was_opened = false;
};

/// The files that a process had at one time, and its searches since the last such time.
struct TracedState {
  Strings loaded;
  std::vector<TracedSearch> searches;
};

struct TracedProcess {
  int pid = 0;
  std::string program;
  std::string library_path;
  std::vector<TracedState> states{1};  ///< One before each run of closings, and the last.
};

std::vector<TracedProcess> parse_trace_log(std::string_view text);

}  // namespace nvfind

// The log that the audit module writes under `nvfind trace`.
//
// It comes in pieces, each after a `LogPiece`. Those of one process make records of three fields: a kind and
// two values.
//
//   program  path, library path   pid    number               had      a file from before the first search
//   search   name, asker          try    path, LA_SER_ rule   open     path
//   close    path                 restart                     unwatched  reason
//   need     (a file is linked against a name that may be the catalog's)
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
  std::size_t time = 0;  ///< How many files the process had opened by then.
};

/// The files that a process had at one time, and its searches since the last such time.
struct TracedState {
  Strings loaded;
  std::vector<TracedSearch> searches;
  bool is_new = false;  ///< It has files that the time before had not.
  std::size_t time = 0;
};

struct TracedProcess {
  int pid = 0;
  std::string program;
  std::string library_path;
  std::string why_unwatched;           ///< Set if it went on without the module.
  Strings opened;                      ///< In the order of time.
  std::vector<TracedState> states{1};  ///< One before each run of closings, and the last.
};

std::vector<TracedProcess> parse_trace_log(std::string_view text);

}  // namespace nvfind

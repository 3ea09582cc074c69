#pragma once

#include <string>

namespace nvfind {

/// A fault in a catalog file.
struct CatalogProblem {
  std::string file;
  int line = 1;
  int column = 1;
  std::string message;
  std::string text;  ///< The line itself; empty if the fault is the file's as a whole.

  bool operator==(const CatalogProblem&) const = default;
};

/// "file:line:column: message", then the line with a caret under the column.
std::string to_string(const CatalogProblem& problem);

}  // namespace nvfind

// What a search is for, beside its requests. It never changes, so what is found under it stays true.
#pragma once

#include "read/catalog/types.hpp"
#include "read/search/loader.hpp"

namespace nvfind {

/// How much is looked for of what libraries open later. Each has all of the one before.
enum class Depth {
  answer,      ///< The companions that are not marked `late`.
  load,        ///< Late companions too, where a library would not find them by itself.
  companions,  ///< All companions.
  whole,       ///< The other libraries that it opens, too.
  shipped,     ///< And the parts that the catalog does not know, for a warning.
};

/// How much is recorded and explained. Grounds and fixes take a look at package records and whole
/// directories.
enum class Detail {
  brief,  ///< A failure has neither, and the record lacks the sources' empty places.
  usual,
  /// Also the places beyond the answer, but for most that are skipped or missing. A failure that has met no
  /// file at all has neither.
  survey,
  full,  ///< Also the places beyond the answer.
};

/// Another program, on whose behalf the search is made.
struct Guest {
  Process process;  ///< What it has loaded counts, and its loader is the one predicted.
  /// Its loader's, which come right after the user's own.
  std::vector<std::pair<Subject, std::string>> choices{};
  std::vector<Requester> files{};  ///< Those that stay, and whose needs an answer must meet.
  Strings own_files{};             ///< The program's own, whose packages' needs count.
  Majors cuda{};                   ///< What those were built for. No other major may be supplied.
  Cause built_for{};               ///< What tells that.
  Strings sites{};                 ///< The site directories that these lie in.
};

struct Query {
  Depth depth = Depth::answer;
  Detail detail = Detail::usual;
  bool needs_driver = false;  ///< An absent driver refuses the files that need it.
  /// It is about the user's Python as a whole: a virtual environment that is first on PATH is active, and
  /// what the packages need counts.
  bool is_for_environment = false;
  std::optional<Guest> guest{};
  Machine machine{};  ///< A `Session` fills it in.
};

}  // namespace nvfind

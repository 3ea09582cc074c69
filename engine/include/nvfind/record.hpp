// The record of a search: each place looked at, and what came of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nvfind/cause.hpp>

namespace nvfind {

/// What a request asks for. A bare name means the first of these that its entry has.
enum class Kind { library, program, static_library, bitcode, headers };

enum class Outcome {
  skipped,       ///< The place does not apply, for instance because its variable is not set.
  no_directory,  ///< The directory does not exist.
  unreadable,    ///< The directory cannot be read.
  no_file,       ///< The directory has none of the declared names.
  duplicate,     ///< The file was met in an earlier place.
  refused,       ///< The file is unfit; `Look::flaw` says how.
  unused,        ///< Nothing was found wrong with the file, but it is not in the plan.
  taken,         ///< The file is in the plan.
};

/// Why a file was refused.
enum class Flaw {
  none,
  damaged,       ///< Not a regular file, empty, cut short, or not what its name says.
  unreadable,    ///< It cannot be opened.
  architecture,  ///< Built for another processor.
  stub,          ///< A link-time stub.
  old_driver,    ///< A driver library older than the kernel module.
  unmet_need,    ///< It needs a library that cannot be supplied.
  conflict,      ///< It does not fit a chosen or loaded file.
  other_cuda,    ///< It is not for the CUDA version asked for.
  preference,    ///< It would work, but a preference chose another.
  unwanted,      ///< It is not of the name or the version asked for.
  policy,        ///< The catalog refuses it.
  requirement,   ///< It is not what the program, or its package, needs.
  gpu,           ///< It does not serve the GPU, with this driver.
};

/// The part of the search order that a place belongs to.
enum class Step {
  loaded,
  pin,
  prefix,
  loaders_choice,  ///< For another program: the file that its loader would take.
  source,          ///< One of the catalog's.
  near_dependent,  ///< Beside a library that needs the file, or on its run path.
  stubs,
};

struct Look {
  std::string source;     ///< The search source's name in the catalog.
  std::string found_via;  ///< The label that a result from here gets.
  std::string place;      ///< The root, site directory or loader directory; empty if there is none.
  std::string path;       ///< The directory tried, or the file found.
  Outcome outcome = Outcome::skipped;
  Flaw flaw = Flaw::none;
  std::string reason;  ///< `cause` in words.
  Cause cause{};
  Step step = Step::source;
  bool repeats =
      false;  ///< In a search that found nothing: an earlier look was at this place, by another name.
};

/// The search for one kind of one entry.
struct Search {
  std::string name;
  Kind kind = Kind::library;
  std::vector<std::string> file_names;
  std::vector<Look> looks;
};

/// The requests' searches in their order, then those of dependencies.
using Record = std::vector<Search>;

/// The spellings used in requests and in JSON.
NVFIND_API std::string_view to_string(Kind kind);
NVFIND_API std::string_view to_string(Outcome outcome);
NVFIND_API std::string_view to_string(Flaw flaw);

}  // namespace nvfind

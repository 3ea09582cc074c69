#pragma once

#include <nvfind/options.hpp>

#include "read/catalog/catalog.hpp"
#include "read/search/binaries.hpp"
#include "read/search/loader.hpp"
#include "read/system/target.hpp"

namespace nvfind {

/// What a root pattern stands for.
struct Expansion {
  Strings directories;   ///< Those without wildcards need not exist.
  std::string variable;  ///< The one that the pattern starts with, if any.
  Cause why_none;        ///< Set if there are no directories.
  bool unset = false;    ///< A variable in it has no value.
  std::vector<Warning> warnings;
};

/// What a search on behalf of another program knows of it, beside its process.
struct Guest {
  std::vector<std::pair<Subject, std::string>>
      choices;                   ///< Its loader's, which come right after the user's own.
  std::vector<Requester> files;  ///< Those that stay, and whose needs an answer must meet.
  Strings sites;                 ///< The site directories that these lie in.
};

/// How much a call looks for of what libraries open later. Each has all of the one before.
enum class Depth {
  answer,      ///< The companions that are not marked `late`.
  load,        ///< Late companions too, where a library would not find them by itself.
  companions,  ///< All companions.
  whole,       ///< The other libraries that it opens, too.
};

/// What one call works with. It remembers what it has seen of the disk, and belongs to one thread.
struct Context {
  Context(const Options& call_options, Catalog& shared_catalog)
      : options(call_options), catalog(shared_catalog), target(call_options) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() = default;

  /// From now on the call is for this process: what it has loaded counts, and its loader is the one
  /// predicted.
  void adopt(const Process& process) {
    target.modules = process.loaded;
    loader.adopt(process);
    is_for_guest = true;
  }

  const Options& options;
  Catalog& catalog;
  Target target;
  Files& files = target.files;
  const Environment& environment = target.environment;
  Binaries binaries{target};
  std::unique_ptr<Loader> owned_loader =
      (target.platform.is_windows() ? make_windows_loader : make_glibc_loader)(target, binaries);
  Loader& loader = *owned_loader;
  std::map<std::string, Expansion> expansions;  ///< By pattern.
  /// By source: the roots that its mechanism gives, which are the same for every subject.
  std::map<std::string, std::pair<Strings, std::vector<Warning>>> known_roots;
  std::map<std::string, Strings> linked_roots;               ///< Each root, and then those that belong to it.
  std::optional<std::vector<const Source*>> active_sources;  ///< Those that the variables do not rule out.
  Guest guest;
  bool is_for_guest = false;
  bool records_empty_places = true;  ///< Of the catalog's sources. Only the wording of errors reads them.
  Depth depth = Depth::answer;       ///< Files that have been inspected stay as they are, so it is set first.
  Case letter_case = target.platform.letter_case();
};

}  // namespace nvfind

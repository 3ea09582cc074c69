// Predicts glibc's dynamic loader from the files that it would read.
#pragma once

#include <optional>

#include "binary/loader_cache.hpp"
#include "search/binaries.hpp"

namespace nvfind {

/// A library that asks for another by bare name. `$ORIGIN` is the directory of `path`.
struct Requester {
  std::string path;
  const ElfInfo* elf = nullptr;
};

/// What the loader would take for a bare name.
struct Reached {
  std::string path;                ///< Empty if nothing.
  const Binary* binary = nullptr;  ///< If it has a refusal, the loader would fail on this file.
  bool loaded = false;

  explicit operator bool() const { return !path.empty(); }
};

class Loader {
 public:
  Loader(Target& target, Binaries& binaries) : target_(target), binaries_(binaries) {}

  /// What comes before the cache when nvfind itself calls dlopen: run paths and LD_LIBRARY_PATH.
  Strings path_directories();
  /// The cache's entries for a name, the loader's own choice first.
  Strings cached(const std::string& name);
  const Strings& default_directories();
  /// A library's own DT_RUNPATH, or else DT_RPATH.
  Strings run_path(const Requester& library);

  /// `chain` is the library that asks, then those that pulled it in.
  Reached reach(const std::string& name, const std::vector<Requester>& chain);

 private:
  struct Program {
    Strings rpath;
    Strings caller_rpath;
    Strings caller_runpath;
    bool caller_has_runpath = false;
    Strings library_path;       ///< From the environment that the search reads.
    Strings true_library_path;  ///< The one that the loader has.
  };

  const Program& program();
  void read_run_paths(const process::Module& module, Program& program);
  Strings expand(const std::string& list, std::string_view separators, const std::string& origin);
  Reached first_in(const Strings& directories, const std::string& name);
  Reached take(const std::string& path);
  const Strings& hwcaps();

  Target& target_;
  Binaries& binaries_;
  std::optional<Program> program_;
  std::optional<LoaderCache> cache_;
  std::optional<Strings> defaults_;
  std::optional<Strings> hwcaps_;
};

}  // namespace nvfind

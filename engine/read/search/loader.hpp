// Predicts the target's dynamic loader, for any program, from the files that it would read.
#pragma once

#include <memory>

#include "read/search/binaries.hpp"
#include "read/system/machine.hpp"

namespace nvfind {

/// A program or a library that asks for a library by bare name. `$ORIGIN` is the directory of `path`.
struct Requester {
  std::string path;
  const LibraryInfo* info = nullptr;
};

/// The library that asks, then those that pulled it in. Empty if the program itself asks.
using Chain = std::vector<Requester>;

/// What decides a search, apart from who asks.
struct Process {
  Requester program;     ///< If it is empty, any program that has no run path.
  Strings library_path;  ///< The directories of LD_LIBRARY_PATH, or of PATH on Windows.
  std::vector<process::Module> loaded{};
  bool is_secure = false;
  std::string cache = "/etc/ld.so.cache";

  /// If it is known. To glibc it is what an empty element of a list means.
  std::string working_directory{};
  std::string dll_folder{};  ///< On Windows, from SetDllDirectory.
};

/// How a name is asked for. glibc has one order for all.
enum class Asked {
  by_loaded_library,  ///< It is linked into a library that is loaded by path, as nvfind and Python load.
  by_program,         ///< It is linked in below a program that is starting.
  later,              ///< A library that nvfind has loaded opens it while it runs.
};

/// One place in a loader's order.
struct Stop {
  std::string directory;  ///< Empty for the cache.
  Why rule = Why::none;
  std::string owner{};  ///< The file or the variable that names it.

  [[nodiscard]] Cause why() const;
};

/// What the loader would take for a name.
struct Reached {
  std::string path;  ///< Empty if nothing.
  /// If it has a refusal, the loader would fail on this file. Null for a part of Windows, which is not read.
  const Binary* binary = nullptr;
  Stop stop{};
  bool needs_preload = false;  ///< The loader gets it only if it is loaded by path first.

  explicit operator bool() const { return !path.empty(); }
  [[nodiscard]] bool loaded() const { return stop.rule == Why::by_loaded; }
};

/// What a loader is predicted from.
struct LoaderSetting {
  Target& target;
  Binaries& binaries;
  const Machine& machine;
  const Process* guest;  ///< If it is set, the process that the query is for.
};

class Loader {
 public:
  explicit Loader(const LoaderSetting& setting)
      : target_(setting.target), binaries_(setting.binaries), machine_(setting.machine) {
    if (setting.guest != nullptr) own_ = *setting.guest;
  }
  Loader(const Loader&) = delete;
  Loader& operator=(const Loader&) = delete;
  virtual ~Loader() = default;

  /// The program as it would be started in the target's environment, with nothing loaded yet.
  virtual Process start(const Requester& program, const std::string& working_directory) = 0;
  /// The process that the query is for: a guest, this one, or else a plain program.
  virtual const Process& own() = 0;

  /// The places that are tried for a bare name that is not loaded yet.
  virtual std::vector<Stop> order(const Process& process, const Chain& chain, Asked asked) = 0;
  virtual Reached reach(const Process& process, const std::string& name, const Chain& chain, Asked asked) = 0;
  /// The cache's entries for a name, the loader's own choice first.
  virtual Strings cached(const Process& /*process*/, const std::string& /*name*/) { return {}; }
  /// The order for a name that nvfind itself asked for, with the library path that the search may read.
  virtual const std::vector<Stop>& own_order() = 0;

  // Views of the above.

  Reached reach(const std::string& name, const Chain& chain) {
    return reach(own(), name, chain, Asked::by_loaded_library);
  }
  Reached reach_later(const std::string& name, const Requester& opener) {
    return reach(own(), name, {opener}, Asked::later);
  }
  /// For a program that has no run path, and has loaded nothing.
  Reached reach_plainly(const std::string& name) { return reach(start({}, {}), name, {}, Asked::by_program); }
  /// The part of `own_order` that comes ahead of any cache.
  Strings path_directories();
  /// The directories of `own_order` that are there for one of these rules.
  Strings directories_by(const std::vector<Why>& rules);
  /// The directories that a library names for its own needs.
  Strings run_path(const Requester& library);

 protected:
  Target& target_;
  Binaries& binaries_;
  const Machine& machine_;
  std::optional<Process> own_;
  std::optional<std::vector<Stop>> own_order_;
};

/// The stops that win over the variable with the library path.
std::vector<Stop> ahead_of_library_path(std::vector<Stop> order);
Strings directories_of(const std::vector<Stop>& stops);

/// The name of a token, such as `$ORIGIN`, that glibc would replace in this path; empty if it has none.
std::string loader_token_in(const std::string& path);

std::unique_ptr<Loader> make_glibc_loader(const LoaderSetting& setting);
std::unique_ptr<Loader> make_windows_loader(const LoaderSetting& setting);

}  // namespace nvfind

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nvfind/check.hpp>
#include <nvfind/diagnosis.hpp>
#include <nvfind/error.hpp>
#include <nvfind/inventory.hpp>
#include <nvfind/lazy.hpp>
#include <nvfind/options.hpp>
#include <nvfind/packaging.hpp>
#include <nvfind/plan.hpp>
#include <nvfind/toolkit.hpp>

namespace nvfind {

/// A plan, or why there is none. Exactly one of the two is set.
struct NVFIND_API Attempt {
  std::optional<Plan> plan;
  std::optional<Error> error;

  explicit operator bool() const { return plan.has_value(); }
  /// The plan's or the error's.
  [[nodiscard]] const Record& record() const;
};

/// One kind of one catalog entry, resolved on its own. Either `result` or `error` is set.
struct Listing {
  std::string name;
  std::optional<Kind> kind;  ///< Unknown if the entry's file is broken.
  std::string description;
  std::optional<Result> result;
  std::optional<Error> error;
  std::vector<Warning> warnings;
};

struct ListOptions {
  /// False is quicker, with the same results, warnings and error codes. The error of a failed search then
  /// has only its first line and no fix, and its record lacks the places that held nothing.
  bool explain = true;
};

/// Answers requests of the form `[KIND:]NAME[RANGE]`. All members may be called from several threads at once.
/// A resolver reads each catalog file once, and looks at the disk anew in every call.
class NVFIND_API Resolver {
 public:
  explicit Resolver(Options options = {});

  /// The first set of files that answers all the requests and fits together. Runs and loads nothing.
  [[nodiscard]] Plan resolve(const std::vector<std::string>& requests) const;

  /// As `resolve`, but a failure is returned, not thrown.
  [[nodiscard]] Attempt try_resolve(const std::vector<std::string>& requests) const;

  /// As `try_resolve`, and the record also has the places beyond the answer.
  [[nodiscard]] Attempt explain(const std::vector<std::string>& requests) const;

  /// Carries out a plan. Nothing is loaded if one of its files has changed, or a rival has been loaded
  /// meanwhile.
  Loaded load(Plan plan) const;  // NOLINT(modernize-use-nodiscard): callers may want only the effect.

  /// Resolves and loads. Here an absent driver refuses the files that need it.
  Loaded resolve_and_load(const std::vector<std::string>& requests) const;  // NOLINT(modernize-use-nodiscard)

  [[nodiscard]] std::vector<Listing> list(const ListOptions& options = {}) const;

  [[nodiscard]] Diagnosis diagnose() const;

  /// Every copy of the catalog's files in the places of the search, and in the packages around them.
  [[nodiscard]] Inventory inventory(const InventoryOptions& options = {}) const;
  /// The files of a bundle that this resolver has made, or would make. `all` and `under` do not count.
  [[nodiscard]] Inventory inventory_of(const Bundle& bundle, const InventoryOptions& options = {}) const;

  // For programs that do not ask nvfind.

  /// Foretells what the loader would give these programs and libraries, and those under these directories.
  [[nodiscard]] Check check(const std::vector<std::string>& paths) const;

  /// Judges what a running process has mapped. Linux only.
  [[nodiscard]] Check check_process(int pid) const;

  /// Runs a command, and passes signals on to it until it ends. Linux only, and not for a process with
  /// threads.
  [[nodiscard]] Trace trace(const std::vector<std::string>& command, const TraceOptions& options = {}) const;

  // For builds and packagers.

  [[nodiscard]] Settings settings(const std::vector<std::string>& requests) const;

  /// What `run` takes. Here an absent driver refuses the files that need it. With no requests and no saved
  /// plan, the command gets libraries as it asks for them.
  [[nodiscard]] Launch launch(const std::vector<std::string>& requests,
                              const std::vector<std::string>& command,
                              const LaunchOptions& options = {}) const;

  /// `with_headers` adds the headers of each requested library, and those that they include.
  [[nodiscard]] BuildFlags flags(const std::vector<std::string>& requests, bool with_headers = true) const;

  /// The code that stands in for these libraries in a program. Writes nothing.
  [[nodiscard]] LazyLink lazy(const std::vector<std::string>& requests) const;

  /// Reads these libraries and programs, and those under these directories.
  [[nodiscard]] Scan scan(const std::vector<std::string>& paths) const;

  /// Copies the plan into `directory`, all or nothing. That must be absent, empty, or an untouched bundle.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  Bundle bundle(const std::vector<std::string>& requests, const std::string& directory,
                const BundleOptions& options = {}) const;

  /// The same, with all that these programs, directories or packages need or may open. A path may also be
  /// that of a trace's JSON, which stands for just the files that the run used.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  Bundle bundle_for(const std::vector<std::string>& paths, const std::vector<std::string>& requests,
                    const std::string& directory, const BundleOptions& options = {}) const;

  /// A toolkit of the compiler, the runtime, the requests, and every other component that fits them. It may
  /// replace only a tree that it has made, and that is untouched.
  [[nodiscard]] Toolkit toolkit(const std::vector<std::string>& requests = {},
                                const ToolkitOptions& options = {}) const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

/// Answers a question of the audit module's, for the `nvfind` command that it starts. The format of both is
/// private to one release.
NVFIND_API std::string answer_loader(const std::string& question);

/// Loads the driver and calls it, for the `nvfind` command that `Options::probe` starts. The format of both
/// is private to one release.
NVFIND_API std::string ask_driver(const std::vector<std::string>& words);

}  // namespace nvfind

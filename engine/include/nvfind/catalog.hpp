// For those who keep catalogs. Unless a function says otherwise, only the options that choose the layers
// count.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nvfind/catalog_problem.hpp>
#include <nvfind/error.hpp>
#include <nvfind/options.hpp>
#include <nvfind/plan.hpp>
#include <nvfind/problem.hpp>

namespace nvfind {

struct LayerInfo {
  std::string role;  ///< "bundled", "update", "site", "user", "variable" or "option".
  std::string directory;
  std::optional<std::string> version;
};

/// Lowest first.
NVFIND_API std::vector<LayerInfo> catalog_layers(const Options& options = {});

struct NVFIND_API Validation {
  std::size_t files = 0;
  std::vector<CatalogProblem> problems;
  std::vector<Warning> warnings;  ///< About what is sound, but has no effect.

  /// A `bad-catalog` error that has all the problems.
  [[nodiscard]] Error error() const;
};

/// Checks these files and directories as layers above the others, or, if there are none, all the layers.
NVFIND_API Validation validate_catalog(const std::vector<std::string>& paths, const Options& options = {});

/// One catalog file's content.
struct CatalogText {
  std::string name;
  std::vector<std::string> sources;  ///< The files that it was made from, highest layer first.
  std::string yaml;
  std::string json;  ///< The same with no short forms. Every scalar is a string.
  std::vector<Warning> warnings;
};

/// An entry, or a search file such as "search/order", as the layers merge it.
NVFIND_API CatalogText show_entry(const std::string& name, const Options& options = {});

/// An entry for a shared library or a program, with the other kinds that its package has. Save it as
/// NAME.yaml.
NVFIND_API CatalogText draft_entry(const std::string& library_path, const Options& options = {});

struct Drafts {
  std::vector<CatalogText> entries;
  bool is_of_directory = false;
  std::vector<std::string> saved{};  ///< The files that `save_drafts` has written.
};

/// Entries for what the catalog lacks of a package's directory; for a file, its one entry. A new CUDA major
/// also brings search files, with names such as "search/rules".
NVFIND_API Drafts draft_entries(const std::string& path, const Options& options = {});

/// Writes each as NAME.yaml. If the directory has one of those files, it throws and writes none.
NVFIND_API void save_drafts(Drafts& drafts, const std::string& directory);

/// One kind of one entry, and a file that bears it out.
struct Proof {
  std::string name;
  Kind kind = Kind::library;
  std::string path;
};

struct Verification {
  std::string target;
  std::vector<Proof> proved;
  std::vector<Problem> problems;  ///< What the files contradict, as errors; then notes, as warnings.
};

/// Holds these entries, or all, against the files under `options.prefixes`. Nothing is loaded. Without
/// `options.target`, the platform is that of most of the files.
NVFIND_API Verification verify_catalog(const std::vector<std::string>& names, const Options& options);

/// Who reads an update.
enum class UpdateScope {
  own,     ///< The copies of nvfind under this one's prefix.
  system,  ///< Every copy on this machine.
  user,    ///< Every copy that this user runs.
};

NVFIND_API std::string_view to_string(UpdateScope scope);

struct ReleaseOptions {
  UpdateScope scope = UpdateScope::own;
  std::string sha256{};  ///< If set, the release must be an archive with this hash.
  bool dry_run = false;  ///< For `install_catalog`: write nothing.
};

/// One difference in what two catalogs mean.
struct CatalogChange {
  std::string change;  ///< "added", "removed" or "changed".
  std::string what;    ///< "entry", "kind", "file", "key" or "search".
  std::string name;    ///< The entry's, or a search file's such as "search/order".
  std::optional<Kind> kind{};
  std::string detail{};                  ///< The file's name, or the key.
  std::vector<std::string> platforms{};  ///< For a file: those on which it differs.
  std::string before{};  ///< The key's old value as YAML, or the file's CUDA majors. Empty if it had none.
  std::string after{};
};

/// A request that this machine answers differently.
struct MovedAnswer {
  std::string request;
  std::optional<std::string> before;  ///< None if it had no answer.
  std::optional<std::string> after;   ///< None if the answer is lost.
};

struct CatalogDiff {
  std::vector<CatalogChange> changes;
  std::vector<MovedAnswer> answers;
  std::vector<Warning> warnings;

  [[nodiscard]] bool differs() const { return !changes.empty() || !answers.empty(); }
};

/// What installing a release would change. It is a directory, a .tar.gz or a .zip. All the options count.
NVFIND_API CatalogDiff diff_catalog(const std::string& release, const ReleaseOptions& how = {},
                                    const Options& options = {});

/// What would change if `before` were installed, and `after` replaced it. A hash is that of `after`.
NVFIND_API CatalogDiff diff_releases(const std::string& before, const std::string& after,
                                     const ReleaseOptions& how = {}, const Options& options = {});

struct Installed {
  LayerInfo layer;
  std::vector<Warning> warnings;  ///< Among them, what the release takes away.
  UpdateScope scope = UpdateScope::own;
  bool written = true;  ///< False for a dry run.
};

/// Validates a catalog release and makes it the update of a scope, all or nothing.
NVFIND_API Installed install_catalog(const std::string& release, const ReleaseOptions& how = {},
                                     const Options& options = {});

struct RolledBack {
  UpdateScope scope = UpdateScope::own;
  LayerInfo withdrawn;
  std::optional<LayerInfo> restored;  ///< None if the scope now has no update.
};

/// Returns in one step to the update that the present one replaced, or to none.
NVFIND_API RolledBack rollback_catalog(UpdateScope scope = UpdateScope::own, const Options& options = {});

struct KeptRelease {
  UpdateScope scope = UpdateScope::own;
  std::string state;  ///< "current"; "previous", which rollbacks reach in this order; or "withdrawn".
  std::string directory;
  std::optional<std::string> version;
};

struct CatalogStatus {
  std::vector<LayerInfo> layers;  ///< Lowest first.
  std::vector<KeptRelease> releases;
  std::vector<Warning> warnings;
};

NVFIND_API CatalogStatus catalog_status(const Options& options = {});

}  // namespace nvfind

#pragma once

#include <nvfind/options.hpp>

#include "read/packages/installations.hpp"
#include "read/packages/package_home.hpp"
#include "read/search/query.hpp"

namespace nvfind {

/// What a root pattern stands for.
struct Expansion {
  Strings directories;   ///< Those without wildcards need not exist.
  std::string variable;  ///< The one that the pattern starts with, if any.
  Cause why_none;        ///< Set if there are no directories.
  bool unset = false;    ///< A variable in it has no value.
  std::vector<Warning> warnings;
};

/// What one call has seen of the disk. It holds for any query, and belongs to one thread.
struct Seen {
  Seen(const Options& call_options, Catalog& shared_catalog)
      : options(call_options), catalog(shared_catalog), target(call_options) {}
  Seen(const Seen&) = delete;
  Seen& operator=(const Seen&) = delete;
  ~Seen() = default;

  const Options& options;
  Catalog& catalog;
  Target target;
  Binaries binaries{target};
  Installations installations{target.files, catalog};
  RecordReader package_records{target.files};
  std::map<std::string, PackageHome> homes;  ///< By the real directory of their records.
  std::map<std::string, std::vector<const PackageHome*>> homes_by_file;
  std::map<const StatedPackage*, std::unordered_set<std::string>> package_binaries;
  std::map<std::string, Expansion> expansions;  ///< By pattern.
  std::map<std::string, Strings> linked_roots;  ///< Each root, and then those that belong to it.
  std::optional<std::vector<Gpu>> gpus;
  std::optional<std::vector<const Source*>> active_sources;  ///< Those that the variables do not rule out.
};

/// One query, over what has been seen.
struct Context {
  Context(Seen& shared, Query own) : seen(shared), query(std::move(own)) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context() = default;

  Seen& seen;
  const Query query;
  const Options& options = seen.options;
  Catalog& catalog = seen.catalog;
  Target& target = seen.target;
  Files& files = target.files;
  const Environment& environment = target.environment;
  Binaries& binaries = seen.binaries;
  Installations& installations = seen.installations;
  const Machine& machine = query.machine;
  const Case letter_case = target.platform.letter_case();
  /// What the process has loaded.
  const std::vector<process::Module>& modules = query.guest ? query.guest->process.loaded : target.modules;
  std::unique_ptr<Loader> owned_loader =
      (target.platform.is_windows() ? make_windows_loader : make_glibc_loader)(
          {target, binaries, machine, query.guest ? &query.guest->process : nullptr});
  Loader& loader = *owned_loader;
  /// By source: the roots that its mechanism gives, which are the same for every subject.
  std::map<std::string, std::pair<Strings, std::vector<Warning>>> known_roots;
};

}  // namespace nvfind

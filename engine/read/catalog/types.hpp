// The catalog's files as plain structs, for one platform, with placeholders filled in.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nvfind/record.hpp>

#include "base/range.hpp"
#include "read/catalog/node.hpp"

namespace nvfind {

/// A file, directory or package name, and the CUDA majors that use it.
struct Named {
  std::string name;
  Majors cuda;
  Mark mark{};
};

/// The first of these for a major, with `<major>` filled in. With no major, only one that serves all will do.
std::optional<std::string> name_for(const std::vector<Named>& names, std::optional<unsigned> major);

struct PackageName : Named {
  unsigned since = 0;  ///< The first major that it exists for.
  Range versions{};    ///< Those that were published under this name.
};

/// The first of these that exists for a major and may have a version in the range; as `name_for` otherwise.
std::optional<std::string> package_for(const std::vector<PackageName>& names, std::optional<unsigned> major,
                                       const Range& range = {});

/// Limits a dependency or a companion to some of a library's releases.
struct Condition {
  Strings file_names;
  Majors cuda;
};

struct Dependency {
  std::string name;
  bool optional = false;
  bool together = false;
  Condition when;
  Mark mark;
};

struct Companion {
  std::string file;
  bool optional = false;
  Condition when;
  bool late = false;  ///< A plain lookup does not look for it.
};

struct LazyStatus {
  unsigned value = 0;
  Strings file_names;  ///< If any, it holds only for the libraries of these names.
};

/// What a lazily linked function does if it cannot be had. Names may have wildcards.
struct LazyRules {
  std::vector<LazyStatus> absent;
  std::vector<LazyStatus> too_old;
  Strings reasons;
  Strings reasons_by_pointer;
  Strings harmless;
  Strings no_status;
  std::string no_status_beside;
};

struct Root {
  std::string pattern;
  Mark mark;
};

/// Directories by kind of tree: "wheel", "conda", "root" and so on.
using TreeDirs = std::map<std::string, std::vector<Named>>;

/// What an entry says about one kind.
struct Part {
  Kind kind = Kind::library;
  Strings platforms;  ///< Those on which it exists.
  bool available = false;
  Case letter_case = Case::exact;
  std::vector<Named> files;    ///< For headers, the markers.
  std::vector<TreeDirs> dirs;  ///< The entry's own, its layout's, and the default layout's.
  std::vector<PackageName> pypi;
  std::vector<PackageName> conda;
  bool driver = false;
  std::string capability;  ///< What a container must ask for to get this file of the driver.

  std::vector<Dependency> dependencies;
  std::vector<Dependency> opened;  ///< Those that it opens by name, and only for some of its work.
  std::vector<Companion> companions;
  Strings symbols;                        ///< What the names of its functions start with.
  std::shared_ptr<const LazyRules> lazy;  ///< Null if the entry has none.
  bool opens_versioned = false;
  bool deepbind = false;
  bool dll_directory = false;

  std::string registry_key;

  std::vector<Named> place;  ///< In a stock toolkit.
  Strings beside;
  std::vector<Root> uses;  ///< Requests.
  Strings own_headers;

  std::string version_header;
  Strings version_macros;

  /// The directories for these kinds of tree in search order, each once.
  [[nodiscard]] std::vector<Named> directories(const Strings& trees) const;
  /// The declared name or pattern that `file_name` is, or null.
  [[nodiscard]] const Named* declared(const std::string& file_name) const;
  [[nodiscard]] bool has_companion(const std::string& file_name) const;
  /// Unknown if the name is not declared.
  [[nodiscard]] Majors majors_of(const std::string& file_name) const;
  [[nodiscard]] Strings file_names() const;
};

/// A site's ban on some of an entry's files: those that meet all of its conditions.
struct Ban {
  Range versions;
  std::vector<Root> under;
  std::string reason;
  Mark mark;
};

/// How the version of one kind of an entry must compare with that of another's.
struct Relation {
  Kind kind = Kind::library;
  std::string other;
  std::optional<Kind> other_kind;  ///< If there is none, that entry's first.
  std::size_t parts = 0;           ///< How many numbers are compared.
  bool may_be_newer = false;
  bool leads = false;  ///< To mend it, the other is replaced.
  Majors cuda;
  std::string reason;
  Mark mark;
};

struct Entry {
  std::string name;
  std::string description;
  std::string reason;
  bool toolkit = false;
  bool any_cuda = false;
  Majors cuda;
  bool numbered_as_cuda = false;
  bool numbered_as_file = false;
  bool major_in_name = false;
  bool numbered_apart = false;
  std::map<unsigned, Range> released;  ///< For a major, the versions that were built for it.
  Strings aliases;
  std::vector<Ban> bans;
  std::vector<Relation> relations;
  std::vector<Root> roots;
  std::vector<Root> preferred_roots;
  std::vector<Root> system_roots;
  std::vector<Part> parts;            ///< In the order of `Kind`; never empty.
  std::optional<Warning> misencoded;  ///< It may be why nothing is found.

  [[nodiscard]] const Part* part(Kind kind) const;
};

/// One kind of one entry: what a request names.
struct Subject {
  const Entry* entry = nullptr;
  const Part* part = nullptr;

  /// The shortest request for it.
  [[nodiscard]] std::string request() const;
  bool operator==(const Subject&) const = default;
};

/// The library of an entry, which may be null, if it has one on this platform.
std::optional<Subject> library_of(const Entry* entry);
/// The same, if it also declares this file name.
std::optional<Subject> library_named(const Entry* entry, const std::string& file_name);

/// A source as search/order.yaml names it.
struct SourceName {
  std::string name;
  Mark mark;
  std::optional<CatalogProblem> fault{};  ///< If it asks for a place in the order that does not exist.
  bool is_rare = false;                   ///< It is not searched just to learn the driver's version.
};

/// Where a source's roots come from.
enum class Mechanism {
  roots,
  entry_roots,
  python,
  system_python,
  loader_path,
  loader_cache,
  anchor,
  registry,
  inside_packages,
  path
};

struct Source {
  std::string name;
  std::string found_via;
  Mechanism from = Mechanism::roots;
  std::vector<Root> roots;
  std::vector<Root> except;
  Strings variables;
  Strings path_lists;
  bool only_first = false;
  Strings when;
  Strings unless;
  std::string marker;
  Strings anchor_libraries;
  Strings anchor_programs;
  std::vector<Named> anchor_dirs;
  std::vector<Kind> kinds;
  Strings trees;
  std::map<Kind, std::vector<Named>> dirs;

  [[nodiscard]] bool serves(const Part& part) const;
};

using Placeholders = std::map<std::string, Strings>;

/// `tree` in the rules.
struct TreeRules {
  Strings core;
  std::string compiler;
  Strings expected;
  Strings except;
  std::map<Kind, std::string> dirs;
  std::string stubs;
  std::string library_link;
  Strings not_headers;
  Strings unlinked;
  Strings root_variables;
  Strings compiler_variables;
  Named conda_package{};  ///< For its majors, conda has this one in place of the toolkit's many.
  Strings in_conda_package{};
};

/// search/rules.yaml; its keys are described in format.cpp.
struct SearchRules {
  Placeholders placeholders;
  std::vector<std::pair<std::string, Strings>> linked_roots;
  Strings shared_roots;
  Strings stub_dirs;
  Strings stub_texts;
  std::string module_variable;
  Strings module_names;
  Strings runtime;
  Strings common_headers;
  Strings toolkit_variables;
  Majors prefer_cuda;
  Strings site_gpus;
  std::string site_driver;

  std::string driver_entry;
  std::string driver_module;
  std::string driver_capabilities;
  std::string driver_stub_function;
  unsigned driver_stub_result = 0;
  Strings compat_dirs;
  std::map<unsigned, unsigned> minimum_driver;  ///< 0 for one that is yet to be filled in.
  Majors majors = Majors::none();               ///< All that the catalog knows.

  std::string conda_metadata;
  Strings conda_packages;
  std::string wheel_metadata;
  std::string dpkg_metadata;
  std::string manifest_file;
  std::string manifest_key;
  std::string version_text;
  Strings version_headers;
  std::string version_macro;
  Strings version_directories;

  /// Those of `among` that the catalog knows, newest first.
  [[nodiscard]] std::vector<unsigned> known_majors(Majors among) const;
  /// Whether all of these are later than each that the catalog knows.
  [[nodiscard]] bool is_beyond(Majors others) const;
  /// The oldest driver that may run one of these. A major with no known minimum needs that of the one before.
  [[nodiscard]] unsigned driver_for(Majors among) const;
  [[nodiscard]] bool is_stub_directory(const std::string& directory) const;
  [[nodiscard]] bool is_compat_directory(const std::string& directory) const;
};

}  // namespace nvfind

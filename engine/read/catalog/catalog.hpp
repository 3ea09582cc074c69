#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "read/catalog/gpus.hpp"
#include "read/catalog/layers.hpp"
#include "read/catalog/programs.hpp"
#include "read/catalog/request.hpp"
#include "read/system/target.hpp"

namespace nvfind {

/// A document as the layers leave it.
struct Merged {
  NodePtr node;  ///< Null if it is disabled, unknown, or too broken to read.
  std::string name;
  Strings files;  ///< Those that count, highest first.
  bool disabled = false;
};

/// The layered catalog for one platform. Files are parsed when first needed, and what comes back lives as
/// long as the catalog. Members are thread-safe, and throw `bad-catalog` if a file that they need is broken.
class Catalog {
 public:
  /// It is read as if its rules also had the majors `assumed`.
  Catalog(Layers layers, Platform platform, Majors assumed = Majors::none())
      : layers_(std::move(layers)), platform_(platform), assumed_(assumed) {}

  [[nodiscard]] const Layers& layers() const { return layers_; }
  [[nodiscard]] Platform platform() const { return platform_; }

  /// The names of all entries' files, sorted without regard to case. Disabled entries are among them.
  [[nodiscard]] const Strings& names() const;
  /// Null if there is no such entry, or it is disabled.
  const Entry* find(const std::string& name);
  /// As `find`, but null for a broken entry too: for callers that can do without it.
  const Entry* find_if_sound(const std::string& name);
  /// Whether a layer of this role, or of a lower one, has the entry.
  [[nodiscard]] bool has_entry_up_to(LayerRole role, const std::string& name) const;
  /// The first library that declares this file name. It may read every entry.
  std::optional<Subject> find_declaring(const std::string& file_name);
  /// The request with an entry's name in place of a file's, a package's or an alias. Only a name that is no
  /// entry's makes it read other entries. Throws `unknown-name`.
  Request canonical(Request request);
  /// What a wheel or a conda package stands for, if it is one of the catalog's. It reads every entry.
  std::optional<Request> subject_of_package(const std::string& name);

  /// Whether it only comes along in another entry's wheel. It reads every entry.
  bool comes_along(Subject subject);

  /// The request for a library's file name, if it is one of the catalog's. It may read every entry.
  std::optional<Request> request_for_library(const std::string& file_name);
  /// The library that has this file name, or a companion of it. It may read every entry.
  std::optional<Subject> find_owner(const std::string& file_name);
  /// Also throws `unknown-name` and `not-available`.
  Subject subject(const Request& given);
  /// For a `[KIND:]NAME` that the catalog itself has written. None if it is unknown, broken or not available.
  std::optional<Subject> subject_if_sound(const std::string& request);
  /// The library that a dependency names, whether or not it exists on this platform. No `entry` if it is
  /// disabled.
  Subject dependency(const Dependency& dependency);
  /// Throws if the declared dependencies below `entry` form a cycle or too long a chain.
  void check_dependencies(const Entry& entry);

  /// The sources' names in search order, for the driver's files or for all others.
  const std::vector<SourceName>& order(bool for_driver = false);
  std::vector<SourceName> all_sources();
  /// Null if it is disabled.
  const Source* source(const SourceName& listed);
  const SearchRules& rules();
  /// Patterns for the records of Python packages whose names tell their CUDA major, under this key of the
  /// rules.
  Strings python_patterns(std::string_view key);
  TreeRules tree_rules();
  const ProgramRules& programs();
  const GpuRules& gpu_rules();
  const MachineRules& machine_rules();

  /// These report to `problems` and do not throw for the document's own faults.
  [[nodiscard]] Merged merge(Document type, const std::string& name, CatalogProblems& problems) const;
  std::optional<Entry> read_entry(const std::string& name, CatalogProblems& problems);
  /// An entry that need not be in any layer, with the layouts and the rules that are.
  Entry decode_entry(const std::string& name, const Node& node, CatalogProblems& problems);
  std::optional<Source> read_source(const std::string& name, CatalogProblems& problems);

  /// What is wrong with naming `entry`, which is null if the name gives none, as a dependency.
  [[nodiscard]] std::optional<CatalogProblem> check_reference(const Dependency& dependency,
                                                              const Entry* entry) const;

  [[noreturn]] void throw_unknown(const std::string& name);

 private:
  [[nodiscard]] bool has_file(Document type, const std::string& name) const;
  [[nodiscard]] Strings names_of(Document type) const;
  NodePtr require(Document type, const std::string& name);
  NodePtr require_for_platform(Document type, const std::string& name);

  Layers layers_;
  Platform platform_;
  Majors assumed_;
  Platform machine_ = machine_of(platform_);

  mutable std::recursive_mutex mutex_;
  mutable std::optional<Strings> names_;
  std::map<std::string, std::optional<Entry>> entries_;
  std::map<std::string, std::optional<Source>> sources_;
  std::map<std::pair<Document, std::string>, NodePtr> nodes_;

  std::map<bool, std::vector<SourceName>> orders_;
  std::optional<SearchRules> rules_;
  std::optional<ProgramRules> programs_;
  std::optional<GpuRules> gpu_rules_;
  std::optional<MachineRules> machine_rules_;
  std::map<std::string, std::optional<Request>> packages_;
  std::map<std::string, std::optional<Request>> libraries_;
};

}  // namespace nvfind

// The files that one drafted entry is to describe.
#pragma once

#include "admin/author/coverage.hpp"
#include "read/packages/installations.hpp"

namespace nvfind {

struct Sketch {
  std::string name;
  std::string root;  ///< A toolkit, an environment, or one wheel's directory.
  /// For each kind, its files, newest first; for headers, the include directory.
  std::map<Kind, Strings> paths{};
  std::vector<Collected> libraries{};
  Strings companions{};
  std::string marker{};
  std::string version_header{};
  Strings version_macros{};
};

/// Sorts files into entries, and finds each entry's other kinds.
class Sketcher {
 public:
  explicit Sketcher(Context& context);

  /// For a library or a program.
  Sketch of_file(const Collected& binary);
  /// For what the catalog lacks of the files under `top`.
  std::vector<Sketch> of_tree(const TreeContents& tree, const std::string& top);

  /// Whether no package manager, toolkit or archive of NVIDIA's has brought the file.
  bool is_sites_own(const Sketch& sketch);
  /// An entry that has every kind, only the default directories, and `plain_wheel` for its wheel.
  [[nodiscard]] const Entry& plain_entry() const { return plain_; }

  static constexpr std::string_view plain_wheel = "WHEEL";

  Strings skipped;  ///< Other vendors' binaries that `of_tree` has passed.
  PackageOwners owners;
  Installations& installations;

 private:
  Sketch start(const std::string& name, Kind kind, const std::string& path, const std::string& top);
  void add_binary(std::vector<Sketch>& sketches, const Collected& binary, const Strings& paths,
                  const std::string& top);
  void add_loose_files(std::vector<Sketch>& sketches, const TreeContents& tree, const std::string& top);
  void add_headers_alone(std::vector<Sketch>& sketches, const TreeContents& tree, const std::string& top);
  void complete(Sketch& sketch);
  Strings directories_for(const Sketch& sketch, Kind kind);
  bool is_in_catalog(Kind kind, const std::string& path);

  Context& context_;
  Entry plain_;
};

/// Only what ships with nvfind is sure to lie below the layer that a draft is saved in, so a draft extends
/// nothing else.
bool is_shipped_entry(const Catalog& catalog, const std::string& name);

/// The paths of the libraries beside `library` that are named after it, and that it names without needing
/// them.
Strings companions_of(Context& context, const Collected& library, const std::string& entry);

/// Sets the marker and the version macros, if one of these directories has headers that are named after the
/// entry, or that the package of its other files has brought.
void sketch_headers(Context& context, PackageOwners& owners, const Strings& directories, Sketch& sketch);

}  // namespace nvfind

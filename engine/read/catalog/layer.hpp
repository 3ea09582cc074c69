// One directory of catalog files. No file is read until it is asked for.
#pragma once

#include <memory>

#include "base/version.hpp"
#include "read/catalog/layer_index.hpp"

namespace nvfind {

enum class LayerRole {
  bundled,
  update,
  site,
  user,
  variable,
  option,
  argument,  ///< Named to `catalog validate`.
  context,   ///< Around a search file that is named there.
};

std::string_view to_string(LayerRole role);

/// Copies share what has been listed. Members are thread-safe.
class Layer {
 public:
  /// It is listed at once.
  static Layer open(LayerRole role, const std::string& directory);
  /// A file is first looked for where the built-in catalog has it, so most lookups list nothing.
  static Layer bundled(const std::string& directory);
  static Layer embedded();
  /// A layer of just these files, each taken for what its own folders say.
  static Layer of_files(const Strings& paths);

  [[nodiscard]] LayerRole role() const { return role_; }
  /// Whether it comes with nvfind or from its distributor.
  [[nodiscard]] bool is_shipped() const { return role_ <= LayerRole::update; }
  [[nodiscard]] const std::string& directory() const { return directory_; }
  /// About folders that could not be listed.
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
  /// From the file VERSION at its top; empty if there is none.
  [[nodiscard]] Version version() const;

  /// The files for a name, in any letter case. More than one is a fault.
  [[nodiscard]] Strings paths(Document type, const std::string& name) const;
  [[nodiscard]] std::vector<DocumentId> documents(std::optional<Document> type = {}) const;
  /// Null if the file cannot be read or is too large.
  [[nodiscard]] std::shared_ptr<const SourceFile> read(const std::string& path,
                                                       CatalogProblems& problems) const;

  /// The same, and the next `read` gets that text.
  [[nodiscard]] std::shared_ptr<const SourceFile> peek(const std::string& path) const;

 private:
  struct Names;

  Layer(LayerRole role, std::string directory);
  [[nodiscard]] const LayerIndex& index() const;
  [[nodiscard]] std::shared_ptr<const SourceFile> read_anew(const std::string& path,
                                                            CatalogProblems& problems) const;

  LayerRole role_;
  std::string directory_;
  std::vector<Warning> warnings_;
  std::shared_ptr<Names> names_;
};

}  // namespace nvfind

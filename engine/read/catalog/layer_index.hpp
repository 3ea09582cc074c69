// The names in one layer, looked at no sooner and no more than a lookup needs.
#pragma once

#include <optional>

#include <nvfind/plan.hpp>

#include "read/catalog/format.hpp"

namespace nvfind {

/// Which document a file of a layer is.
struct DocumentId {
  Document type = Document::entry;
  std::string name;  ///< As the file spells it.
};

/// Nothing if no layer would read the file at this path below its top.
std::optional<DocumentId> identify(const std::string& relative_path);

/// Hidden files, and the copies that editors and package managers leave.
bool is_leftover(const std::string& file_name);

/// The document's name as the file at `path` spells it.
std::string document_name(const std::string& path);

/// Filled once, and then only read.
class LayerIndex {
 public:
  /// Lists the folders that a layer may have files in.
  void scan(const std::string& directory, std::vector<Warning>& warnings);
  /// `folder` is where the file lies in the layer, and `directory` where it lies on the disk.
  void add(const std::string& folder, const std::string& directory, Strings names);
  void finish();

  [[nodiscard]] Strings paths(Document type, const std::string& name) const;
  [[nodiscard]] std::vector<DocumentId> documents(std::optional<Document> type) const;

 private:
  struct Folder {
    std::string relative;
    std::string directory;
    Strings names;
  };
  /// A large catalog is mostly names that this lookup does not want, so no more is made of each than this.
  struct Item {
    std::uint32_t hash;
    std::uint32_t folder;
    std::uint32_t name;
  };

  void scan_folder(const std::string& top, const std::string& folder, std::vector<Warning>& warnings);
  [[nodiscard]] std::optional<DocumentId> id_of(const Item& item) const;

  std::vector<Folder> folders_;
  std::vector<Item> items_;  ///< Sorted by hash.
};

}  // namespace nvfind

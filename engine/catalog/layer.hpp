// One directory of catalog files. Opening it lists names; no file is read until it is asked for.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include <nvfind/plan.hpp>

#include "base/version.hpp"
#include "catalog/format.hpp"

namespace nvfind {

class Files;

/// Which document a file of a layer is.
struct DocumentId {
  Document type = Document::entry;
  std::string name;  ///< As the file spells it.
};

/// Nothing if no layer would read the file at this path below its top.
std::optional<DocumentId> identify(const std::string& relative_path);

/// Hidden files, and the copies that editors and package managers leave.
bool is_leftover(const std::string& file_name);

class Layer {
 public:
  /// `role` is "bundled", "update", "site", "user" and so on.
  static Layer open(std::string role, const std::string& directory, Files& files);
  static Layer embedded();
  /// A layer of just these files, each taken for what its own folders say.
  static Layer of_files(const Strings& paths);

  [[nodiscard]] const std::string& role() const { return role_; }
  [[nodiscard]] const std::string& directory() const { return directory_; }
  /// About folders that could not be listed.
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }
  /// From the file VERSION at its top; empty if there is none.
  [[nodiscard]] Version version() const;

  /// The files for a name, in any letter case. More than one is a fault.
  [[nodiscard]] Strings paths(Document type, const std::string& name) const;
  [[nodiscard]] std::vector<DocumentId> documents() const;
  /// Null if the file cannot be read or is too large.
  [[nodiscard]] std::shared_ptr<const SourceFile> read(const std::string& path, Problems& problems) const;

 private:
  void add(const std::string& relative_path, std::string path);
  void scan(const std::string& folder, Files& files);

  std::string role_;
  std::string directory_;
  bool is_embedded_ = false;
  std::vector<Warning> warnings_;
  std::map<std::pair<Document, std::string>, Strings> paths_;
};

/// The document's name as the file at `path` spells it.
std::string document_name(const std::string& path);

}  // namespace nvfind

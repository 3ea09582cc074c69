// Where a directory's new contents are written, and how they get to their place. Throws `std::system_error`.
#pragma once

#include <optional>

#include "base/text.hpp"
#include "read/system/durable.hpp"

namespace nvfind {

/// Whether this name at the top of a directory is the file system's own, or is there for a run's own use.
bool is_housekeeping(std::string_view name);

/// Waits for other runs that write the same directory. Its parent must exist.
class PlaceLock {
 public:
  explicit PlaceLock(const std::string& directory);

  [[nodiscard]] bool has_parent() const { return parent_.has_value(); }

 private:
  std::optional<durable::DirectoryLock> parent_;  ///< It outlasts a swap of the directory.
  std::optional<durable::DirectoryLock> own_;     ///< All that two containers with one volume share.
};

/// An empty hidden directory, which is gone at the end of the scope. It lies beside `directory` if it can
/// take that one's place with nothing lost, and otherwise in it.
class Staging {
 public:
  Staging(std::string directory, const PlaceLock& lock);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  [[nodiscard]] const std::string& path() const { return path_; }

  /// Replaces the directory in one step if it can, and otherwise its entries one by one. At every moment, all
  /// that is there is listed by the manifest that is there. A failure leaves the old contents.
  void put_in_place(const std::string& manifest_name) const;

 private:
  [[nodiscard]] bool move_beside(const std::string& beside) const;
  void move_entries(const std::string& manifest_name) const;

  std::string directory_;
  std::string path_;
};

}  // namespace nvfind

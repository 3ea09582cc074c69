// A directory that nvfind writes whole, and may replace only while nobody else has touched it.
#pragma once

#include <nvfind/packaging.hpp>

#include "act/json/saved_plan.hpp"

namespace nvfind {

struct DirectoryContents {
  std::vector<BundledFile> files;
  std::map<std::string, std::string> texts{};    ///< By path.
  std::map<std::string, std::string> scripts{};  ///< Likewise, and executable.
};

class OwnDirectory {
 public:
  /// `given` is a path of this machine.
  OwnDirectory(const std::string& given, std::string_view manifest_name);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] Manifest manifest() const { return read_manifest(manifest_path_); }

  /// All that the manifest lists is there, as it was written.
  [[nodiscard]] bool is_whole(const Manifest& manifest) const;
  /// Throws unless it is absent, empty or untouched, and the working directory lies outside it.
  void require_replaceable() const;

  /// Writes the contents under a hidden name, and then puts them in place. It waits for others that do the
  /// same, and is not written if `is_done` then says so. Returns whether it was.
  bool replace(const DirectoryContents& contents,
               const std::function<std::string(const std::vector<Written>&)>& manifest_for,
               const BundleOptions& options,
               const std::function<bool()>& is_done = {}) const;  // NOLINT(*-nodiscard)

 private:
  void require_untouched() const;

  std::string path_;
  std::string manifest_path_;
};

}  // namespace nvfind

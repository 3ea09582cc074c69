#pragma once

#include "admin/updates/unpack.hpp"
#include "read/catalog/updates.hpp"

namespace nvfind {

/// A catalog release that has been opened and validated against the bundled catalog.
class CatalogRelease {
 public:
  /// `given` is a directory or an archive. Throws `usage` or `bad-catalog`.
  CatalogRelease(const std::string& given, const std::string& sha256, const Layer& bundled);

  [[nodiscard]] const Layer& layer() const { return layer_; }
  /// Its own, or else the bundled catalog's.
  [[nodiscard]] const Version& version() const { return version_; }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

  /// The layers that `options` give, as they would be with this release as the update of `scope`.
  [[nodiscard]] Layers in_place(UpdateScope scope, const Options& options) const;

 private:
  std::string open(const std::string& given, const std::string& sha256);

  std::optional<Unpacked> unpacked_;
  Layer layer_;
  Version version_;
  std::vector<Warning> warnings_;
};

}  // namespace nvfind

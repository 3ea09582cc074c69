// The releases of one scope. Each is copied into a numbered directory of its own, and one rename then points
// the scope's link at it, so a kill leaves the old update or the new.
#pragma once

#include "read/catalog/updates.hpp"

namespace nvfind {

/// The members that write throw `std::system_error`, and wait for other processes that do.
class UpdateStore {
 public:
  /// Throws `usage` if the scope has no directory.
  UpdateStore(UpdateScope scope, const Options& options);

  [[nodiscard]] const std::string& link() const { return link_; }
  /// The current release, those that rollbacks reach, and those that were withdrawn since the last install.
  [[nodiscard]] std::vector<KeptRelease> kept() const;

  void install(const Layer& release, const Version& version) const;
  /// Nothing if there is no update.
  [[nodiscard]] std::optional<RolledBack> roll_back() const;

 private:
  [[nodiscard]] std::map<unsigned, std::string> numbered() const;
  [[nodiscard]] Strings history() const;

  UpdateScope scope_;
  std::string link_;
  std::string releases_;
};

}  // namespace nvfind

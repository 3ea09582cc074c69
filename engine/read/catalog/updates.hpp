// The updates that `catalog install` has put in place: where they are, and how they rank.
#pragma once

#include <array>

#include "read/catalog/layers.hpp"

namespace nvfind {

inline constexpr std::array all_scopes = {UpdateScope::own, UpdateScope::system, UpdateScope::user};

/// The link that names a scope's update. Nothing for the user's if no variable tells the home directory.
std::optional<std::string> update_link(UpdateScope scope, const Shipped& shipped,
                                       const Environment& environment);

/// At the top of a release, the oldest nvfind that can read it.
constexpr std::string_view least_nvfind_file = "MIN_NVFIND";
/// Empty if the release does not say.
Version least_nvfind(const Layer& release);
bool is_newer_than_us(const Version& nvfind_version);

/// What an install notes beside the files of a release. It is hidden, so no layer reads it.
struct InstallNote {
  static constexpr std::string_view file = ".installed";

  std::string replaced;  ///< The number of the update before it; empty if there was none.
  Version installer;
  Version least;

  /// Nothing for an update that 0.1.0 installed, or a copy that was cut short.
  static std::optional<InstallNote> read(const std::string& directory);
  [[nodiscard]] std::string text() const;
};

struct Update {
  UpdateScope scope;
  Layer layer;
  Version version;
};

/// One that this nvfind cannot read is left out as a whole, with a warning.
std::vector<Update> find_updates(const Shipped& shipped, const Environment& environment,
                                 std::vector<Warning>& warnings);

/// By version, lowest first. Among equals the bundled catalog is lowest, and the user's update highest.
std::vector<Layer> rank_updates(const Layer& bundled, std::vector<Update> updates);

}  // namespace nvfind

// Which of NVIDIA's files a machine or a bundle has, for an audit.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nvfind/plan.hpp>

namespace nvfind {

struct OwningPackage {
  std::string type;  ///< "pypi", "conda" or "deb".
  std::string name;
  std::optional<std::string> version;
  std::string url;  ///< Its package URL.
};

struct InventoryFile {
  std::string name;          ///< Its entry's; or the file's, for what else a bundle has.
  std::optional<Kind> kind;  ///< None for such a file.
  std::string path;          ///< With links resolved. In a bundle, it starts at the bundle.
  std::optional<std::string> version{};
  std::optional<std::string> cuda{};
  std::optional<OwningPackage> package{};
  /// "vendored" in another project's package, "renamed" by a packaging tool, "static" inside the file at
  /// `path`, or a "stub".
  std::optional<std::string> copy{};
  bool is_taken = false;  ///< A lookup of its entry gives it.
  Cause fault{};          ///< Why no program here can load it.
  std::uint64_t size = 0;
  std::optional<std::string> sha256{};
};

struct Inventory {
  std::vector<InventoryFile> files;  ///< By name, and then by path.
  std::vector<Warning> warnings;     ///< For what could not be read.
};

struct InventoryOptions {
  bool all = true;      ///< False keeps to the files that lookups give.
  std::string under{};  ///< If it is set, all of this tree is read, and nothing outside it is listed.
  bool with_hashes = false;
  /// Called as it hashes, with the bytes done and in all. It may throw.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress{};
};

/// A bill of materials in CycloneDX 1.5, as JSON. The same files give the same bytes.
NVFIND_API std::string to_cyclonedx(const Inventory& inventory);

}  // namespace nvfind

// glibc's /etc/ld.so.cache, in its old, new and combined formats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nvfind {

class LoaderCache {
 public:
  /// A malformed cache has no entries, as for the loader.
  explicit LoaderCache(std::string bytes = {});

  /// The paths listed for `name` with exactly these ABI flags, the loader's choice first.
  /// `hwcaps` names the supported glibc-hwcaps folders, best first.
  [[nodiscard]] std::vector<std::string> lookup(std::string_view name, std::uint32_t abi_flags,
                                                const std::vector<std::string>& hwcaps) const;

 private:
  bool open_new_format(std::size_t header);
  void read_hwcaps_names(std::size_t extension);
  [[nodiscard]] std::uint32_t u32(std::size_t offset) const;
  [[nodiscard]] std::string_view string_at(std::uint32_t index) const;
  [[nodiscard]] std::optional<std::size_t> rank(std::size_t entry,
                                                const std::vector<std::string>& hwcaps) const;

  [[nodiscard]] std::vector<std::size_t> entries_for(std::string_view name) const;

  std::string bytes_;
  std::size_t entries_ = 0;
  std::size_t entry_size_ = 0;
  std::size_t count_ = 0;
  std::size_t strings_ = 0;
  std::size_t hwcaps_names_ = 0;
  std::size_t hwcaps_count_ = 0;
  mutable unsigned lookups_ = 0;
  mutable std::vector<std::pair<std::uint32_t, std::size_t>> by_hash_;  ///< Made once it is asked often.
};

}  // namespace nvfind

#include "read/system/sha256.hpp"

#include <sha2.h>

#include <array>

#include "base/text.hpp"

namespace nvfind {

std::string sha256_of(const ByteSource& file, const std::function<void(std::size_t)>& on_bytes) {
  constexpr std::uint64_t hashed_at_once = std::uint64_t{1} << 20U;
  SHA2_CTX state;
  SHA256Init(&state);
  for (std::uint64_t done = 0; done < file.size();) {
    const std::string block = file.read(done, std::min(hashed_at_once, file.size() - done));
    if (block.empty()) return {};
    SHA256Update(&state, reinterpret_cast<const std::uint8_t*>(block.data()), block.size());
    done += block.size();
    if (on_bytes) on_bytes(block.size());
  }
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA256Final(digest.data(), &state);
  std::string digits;
  for (const std::uint8_t byte : digest) digits += hex_of(static_cast<char>(byte));
  return digits;
}

}  // namespace nvfind

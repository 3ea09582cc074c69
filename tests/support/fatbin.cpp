#include "support/fatbin.hpp"

#include "base/version.hpp"
#include "support/image.hpp"

namespace nvfind::test {
namespace {

std::string entry_of(const std::string& word) {
  const Strings parts = split(word, "_@+");
  const bool is_ptx = parts.at(0) == "compute";
  const std::string& target = parts.at(1);
  Image entry;
  entry.set(0, is_ptx ? 1 : 2, 2);
  if (has(parts, "lto")) entry.set(0, 8, 2);
  if (has(parts, "odd")) entry.set(0, 64, 2);
  entry.set(2, 0x0101, 2);
  entry.set(4, 64, 4);
  entry.set(8, 8, 8);
  if (is_ptx) {
    const Version isa = Version::whole(parts.at(2));
    entry.set(24, isa.parts.at(1), 2);
    entry.set(26, isa.parts.at(0), 2);
  }
  entry.set(28, Version::leading(target).parts.at(0), 4);
  std::uint64_t flags = has(parts, "zstd") ? 0x8011 : 0x2011;
  if (target.ends_with('a')) flags |= 0x100000U;
  if (target.ends_with('f')) flags |= 0x200000U;
  entry.set(40, flags, 8);
  entry.set(56, has(parts, "empty") ? 800 : 9000, 8);
  return entry.bytes + "payload.";
}

}  // namespace

std::string fatbin_of(const Strings& containers) {
  std::string all;
  for (const auto& words : containers) {
    std::string entries;
    for (const auto& word : split(words, " ")) entries += entry_of(word);
    Image header;
    header.set(0, 0xBA55ED50, 4);
    header.set(4, 1, 2);
    header.set(6, 16, 2);
    header.set(8, entries.size(), 8);
    all += header.bytes + entries;
  }
  return all;
}

std::string section_in_c(const std::string& name, const std::string& bytes) {
  std::string text = cat("\n__asm__(\".pushsection ", name, R"(,\"a\"\n.balign 8\n.byte )");
  for (const char c : bytes) text += cat("0x", hex_of(c), ",");
  text.pop_back();
  return text + "\\n.popsection\");\n";
}

}  // namespace nvfind::test

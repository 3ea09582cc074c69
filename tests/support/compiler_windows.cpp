// There is no compiler for Linux here, so a shared object is written by hand: enough to be read, not loaded.
#include "base/text.hpp"
#include "support/image.hpp"
#include "support/objects.hpp"

namespace nvfind::test {

std::string build_library(const LibrarySpec& spec) {
  if (!spec.exports.empty() || !spec.imports.empty())
    throw Unsupported("ELF symbols need a compiler for Linux");
  if (spec.code.find(".pushsection") != std::string::npos)
    throw Unsupported("ELF sections need a compiler for Linux");
  constexpr std::size_t size = 12'000;
  Image elf{"\177ELF\2\1\1"};
  for (const auto& [offset, value] :
       std::map<std::size_t, std::uint64_t>{{16, 3}, {18, 62}, {20, 1}, {32, 64}, {54, 56}, {56, 2}})
    elf.set(offset, value, 2);
  elf.bytes.resize(64 + 2 * 56);

  std::vector<std::pair<std::uint64_t, std::uint64_t>> tags = {
      {5, 0}, {10, size}};  // The strings are the whole file.
  for (const auto& name : spec.needs) tags.emplace_back(1, elf.add_text(name));
  for (const auto& [tag, text] :
       std::map<std::uint64_t, std::string>{{14, spec.soname}, {15, spec.rpath}, {29, spec.runpath}}) {
    if (!text.empty()) tags.emplace_back(tag, elf.add_text(text));
  }
  const std::size_t dynamic = elf.add_zeros(16 * (tags.size() + 1));
  for (std::size_t i = 0; i < tags.size(); ++i) {
    elf.set(dynamic + 16 * i, tags[i].first, 8);
    elf.set(dynamic + 16 * i + 8, tags[i].second, 8);
  }
  elf.set(64, 1, 4);
  elf.set(64 + 32, size, 8);
  elf.set(120, 2, 4);
  elf.set(120 + 16, dynamic, 8);
  elf.set(120 + 32, 16 * (tags.size() + 1), 8);
  elf.bytes.resize(size);
  return elf.bytes;
}

}  // namespace nvfind::test

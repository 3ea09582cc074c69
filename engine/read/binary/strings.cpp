#include "read/binary/strings.hpp"

#include <functional>
#include <set>

#include "base/path.hpp"
#include "read/binary/elf.hpp"
#include "read/binary/pe_image.hpp"

namespace nvfind {
namespace {

constexpr std::size_t string_block = std::size_t{1} << 20U;
/// Blocks overlap by this much on each side, so that no name is cut.
constexpr std::size_t longest_string = 128;

constexpr bool is_in_file_name(char c) { return is_word_char(c) || c == '.' || c == '-' || c == '+'; }

/// The name around the extension at `at`, if a string ends with it, or goes on with a number to fill in.
std::string_view name_around(std::string_view block, std::size_t at) {
  std::size_t start = at;
  std::size_t end = at;
  while (start > 0 && at - start < longest_string && is_in_file_name(block[start - 1])) --start;
  while (end < block.size() && end - at < longest_string && is_in_file_name(block[end])) ++end;
  const bool is_whole = end < block.size() && (block[end] == '\0' || block[end] == '%') &&
                        (start == 0 || has(std::string_view("\0/\\", 3), block[start - 1]));
  return is_whole ? trim(block.substr(start, end - start), ".") : std::string_view();
}

bool is_plausible_library(std::string_view name, bool for_windows) {
  constexpr std::size_t shortest = 7;
  if (name.size() < shortest) return false;
  return for_windows ? is_dll_name(name) : name.starts_with("lib") && link_name_of(name).ends_with(".so");
}

/// The library's `find` stops at each first letter, and most are common.
bool holds_text(std::string_view block, std::string_view text) {
  const std::boyer_moore_horspool_searcher searcher(text.begin(), text.end());
  return std::search(block.begin(), block.end(), searcher) != block.end();
}

FoundStrings strings_in(const ByteSource& source, Extent extent, bool for_windows, const Strings& texts) {
  const std::string_view extension = for_windows ? ".dll" : ".so";
  std::set<std::string> names;
  FoundStrings found;
  for (std::uint64_t done = 0; done < extent.size; done += string_block) {
    const std::size_t before = done == 0 ? 0 : longest_string;
    const std::size_t own = std::min<std::uint64_t>(string_block, extent.size - done);
    const std::string block = source.read(extent.offset + done - before, before + own + longest_string);
    for (auto at = block.find(extension, before); at < before + own; at = block.find(extension, at + 1)) {
      if (const std::string_view name = name_around(block, at); is_plausible_library(name, for_windows))
        names.emplace(name);
    }
    for (const auto& text : texts) {
      if (!has(found.texts, text) && holds_text(block, '\0' + text + '\0')) found.texts.push_back(text);
    }
  }
  found.library_names.assign(names.begin(), names.end());
  return found;
}

}  // namespace

Strings library_names_in(const ByteSource& source, bool for_windows) {
  return strings_in(source, {0, source.size()}, for_windows, {}).library_names;
}

FoundStrings read_constant_strings(const ByteSource& source, bool for_windows, const Strings& texts) {
  ByteReader reader(source);
  const auto constants =
      for_windows ? PeImage(reader).section(".rdata") : read_elf_section(source, ".rodata");
  const bool has_sections = for_windows || reader.u16(60) > 0;
  if (!constants && has_sections) return {};
  return strings_in(source, constants.value_or(Extent{0, source.size()}), for_windows, texts);
}

bool has_text(const ByteSource& source, std::string_view text) {
  for (std::uint64_t offset = 0; offset < source.size(); offset += string_block) {
    if (source.read(offset, string_block + text.size()).find(text) != std::string::npos) return true;
  }
  return false;
}

}  // namespace nvfind

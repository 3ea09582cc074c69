#include "support/objdump.hpp"

#include "base/text.hpp"
#include "read/binary/pe.hpp"
#include "support/catch.hpp"

namespace nvfind::test {

void check_against_objdump(const std::string& bytes, const std::string& dump) {
  LibraryInfo theirs;
  Strings imports;
  Strings exports;
  std::string part;
  for (const auto& line : split(dump, "\n")) {
    const Strings words = split(line, " \t[]");
    if (words.empty()) continue;
    if (line[0] != '\t' && line[0] != ' ') part = line;
    if (line.starts_with("Name ")) theirs.soname = words.back();
    if (line.starts_with("\tDLL Name:")) theirs.needed.push_back(words.back());
    if (part.starts_with("The Import Tables") && line[0] == '\t' && is_digit(words[0][0]) &&
        words.size() == 3)
      imports.push_back(cat(theirs.needed.back(), " ",
                            words[2] == "<none>" ? cat("#", std::stoul(words[1], nullptr, 16)) : words[2]));
    if (part.starts_with("[Ordinal/Name Pointer] Table") && line.starts_with("\t["))
      exports.push_back(words.back());
  }

  const MemorySource source(bytes);
  const LibraryInfo ours = read_pe(source);
  CHECK_CONTAINS(dump, ours.abi == pe_x86_64 ? "file format pei-x86-64" : "another machine");
  CHECK(ours.soname == theirs.soname);
  CHECK(ours.needed == theirs.needed);
  const Symbols symbols = read_pe_symbols(source);
  Strings our_imports;
  for (const Symbol& symbol : symbols.imports) our_imports.push_back(cat(symbol.file, " ", symbol.name));
  Strings our_exports;
  for (const Symbol& symbol : symbols.exports) {
    if (symbol.name[0] != '#') our_exports.push_back(symbol.name);
  }
  REQUIRE(!imports.empty());
  REQUIRE(!exports.empty());
  CHECK(our_imports == imports);
  CHECK(our_exports == exports);
}

}  // namespace nvfind::test

#include "read/binary/pe.hpp"

#include <random>

#include "base/text.hpp"
#include "read/binary/archive.hpp"
#include "support/catch.hpp"
#include "support/image.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

std::string rich_dll() {
  return build_dll({{"rich64_1.dll", {"plain"}, {}, {}, {"one", "two"}, {{"Dep.dll", {"use", "#7"}}}},
                    "x86_64",
                    {"later.dll"},
                    "32.0.15.6094"});
}

bool is_malformed_dll(const std::string& bytes) {
  try {
    const MemorySource source(bytes);
    read_pe(source);
    read_pe_symbols(source);
    read_pe_file_version(source);
    return false;
  } catch (const Malformed&) {
    return true;
  }
}

std::string archive_of(const std::string& member) {
  const auto header = [](std::string name, std::size_t size) {
    name.resize(48, ' ');
    name += cat(size);
    name.resize(58, ' ');
    return name + "`\n";
  };
  // The symbol table starts as an x86-64 object would.
  return "!<arch>\n" + header("/", 20) + "\x64\x86" + std::string(18, '\0') +
         header("a.obj/", member.size()) + member;
}

}  // namespace

TEST_CASE("the PE reader gives a DLL's names, symbols and version") {
  const std::string bytes = rich_dll();
  const MemorySource source(bytes);
  const LibraryInfo info = read_pe(source);
  CHECK(info.abi == pe_x86_64);
  CHECK(!info.why_not_library);
  CHECK(info.soname == "rich64_1.dll");
  CHECK(info.needed == Strings{"plain.dll", "Dep.dll"});
  CHECK(info.delayed == Strings{"later.dll"});
  Strings names;
  const Symbols symbols = read_pe_symbols(source);
  for (const auto* list : {&symbols.imports, &symbols.exports}) {
    for (const Symbol& symbol : *list) names.push_back(symbol.file + ":" + symbol.name);
  }
  CHECK(names == Strings{"plain.dll:#1", "Dep.dll:use", "Dep.dll:#7", ":one", ":two", ":#1", ":#2"});
  CHECK(read_pe_file_version(source) == std::array<unsigned, 4>{32, 0, 15, 6094});
}

TEST_CASE("a DLL that is cut anywhere is malformed") {
  const std::string bytes = rich_dll();
  CHECK(!is_malformed_dll(bytes));
  CHECK(!is_malformed_dll(bytes + "a signature"));
  for (std::size_t length = 0; length < bytes.size(); ++length) {
    INFO(length);
    REQUIRE(is_malformed_dll(bytes.substr(0, length)));
  }
}

TEST_CASE("a DLL's damaged tables are refused, and nothing else is thrown") {
  const std::string bytes = rich_dll();
  std::size_t refused = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    std::string damaged = bytes;
    for (int i = 0; i < 4; ++i)
      damaged[random() % 2 * 0x1000 + random() % 0x280] = static_cast<char>(random());
    refused += is_malformed_dll(damaged) ? 1 : 0;
  }
  CHECK(refused > 100);
}

TEST_CASE("a .lib has the machine of its objects, or of its import records") {
  Image object;
  object.set(0, 0xAA64, 2);
  object.bytes.resize(20);
  CHECK(read_archive_abi(MemorySource(archive_of(object.bytes))) == pe_aarch64);
  object.set(0, 0xFFFF0000, 4);
  object.set(6, 0x14C, 2);
  CHECK(read_archive_abi(MemorySource(archive_of(object.bytes))) == pe_x86);
}

}  // namespace nvfind::test

#include <set>

#include "base/text.hpp"
#include "read/binary/elf.hpp"
#include "read/system/input_file.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/readelf.hpp"

namespace nvfind::test {
namespace {

Strings readelf(const std::string& option, const std::string& path) {
  return split(run_tool({"readelf", "-W", option, path}), "\n");
}

Strings tag_values(const Strings& dynamic, const std::string& tag) {
  Strings values;
  for (const auto& line : dynamic) {
    const auto open = line.find('[');
    if (line.find("(" + tag + ")") != std::string::npos)
      values.push_back(line.substr(open + 1, line.rfind(']') - open - 1));
  }
  return values;
}

std::string word_after(const Strings& words, const std::string& label) {
  const auto at = std::ranges::find(words, label);
  return at == words.end() ? "" : *std::next(at);
}

void check_versions(const LibraryInfo& info, const std::string& path) {
  std::set<std::string> theirs;
  std::string file;
  for (const auto& line : readelf("-V", path)) {
    const Strings words = split(line, " ");
    if (has(words, "File:")) file = word_after(words, "File:");
    if (has(words, "Name:"))
      theirs.insert(cat(has(words, "Index:") ? "" : file, " ", word_after(words, "Name:")));
  }
  std::set<std::string> ours;
  for (const auto& version : info.versions) ours.insert(" " + version);
  for (const VersionNeed& need : info.version_needs) ours.insert(cat(need.file, " ", need.version));
  CHECK(ours == theirs);
}

std::string symbol_line(bool defined, bool weak, const std::string& name, const std::string& version) {
  // readelf leaves the version off the symbol that names it.
  return cat(defined ? "export " : "import ", weak ? "weak " : "", name,
             version.empty() || version == name ? "" : "@" + version);
}

void check_symbols(const Symbols& symbols, const std::string& path) {
  std::multiset<std::string> theirs;
  for (const auto& line : readelf("--dyn-syms", path)) {
    const Strings words = split(replace_all(line, "<OS specific>: ", ""), " ");
    if (words.size() < 8 || !is_digit(words[0][0]) || words[4] == "LOCAL") continue;
    const Strings name = split(words[7], "@");
    theirs.insert(
        symbol_line(words[6] != "UND", words[4] == "WEAK", name[0], name.size() > 1 ? name[1] : ""));
  }
  std::multiset<std::string> ours;
  for (const Symbol& symbol : symbols.imports)
    ours.insert(symbol_line(false, symbol.weak, symbol.name, symbol.version));
  for (const Symbol& symbol : symbols.exports)
    ours.insert(symbol_line(true, symbol.weak, symbol.name, symbol.version));
  REQUIRE(!theirs.empty());
  CHECK(ours == theirs);
}

}  // namespace

void check_against_readelf(const std::string& path) {
  INFO(path);
  const InputFile file(path);
  const LibraryInfo info = read_elf(file);
  const Strings dynamic = readelf("-d", path);
  CHECK(!info.why_not_library);
  CHECK_CONTAINS(join(readelf("-h", path), "\n"), info.abi == elf_x86_64 ? "X86-64" : "AArch64");
  CHECK(info.soname == join(tag_values(dynamic, "SONAME"), ""));
  CHECK(info.needed == tag_values(dynamic, "NEEDED"));
  CHECK(info.runpath.value_or("") == join(tag_values(dynamic, "RUNPATH"), ""));
  CHECK(info.rpath.value_or("") == (info.runpath ? "" : join(tag_values(dynamic, "RPATH"), "")));
  check_versions(info, path);
  check_symbols(read_elf_symbols(file), path);
}

}  // namespace nvfind::test

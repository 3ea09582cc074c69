// The bundled catalog is complete, and the engine knows none of it.
#include <filesystem>
#include <set>

#include <nvfind/error.hpp>

#include "read/catalog/catalog.hpp"
#include "read/catalog/embedded.hpp"
#include "read/catalog/ready_tree.hpp"
#include "read/search/roots.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

Layers bundled() {
  Files files;
  return {{Layer::open(LayerRole::bundled, files.enter(NVFIND_SOURCE "/catalog"))}, {}};
}

std::string first_file(Catalog& catalog, const std::string& request) {
  try {
    return catalog.subject(Request::parse(request)).part->files.at(0).name;
  } catch (const Error& error) {
    return error.code() == ErrorCode::not_available ? "-" : error.what();
  }
}

void add_variables(const std::vector<Root>& roots, std::set<std::string>& words) {
  for (const Root& root : roots) {
    for (const auto& variable : variables_in(root.pattern)) words.insert(variable);
  }
}

/// The entries' names, files and wheel directories, and the variables of entries and sources.
std::set<std::string> product_words(Catalog& catalog) {
  std::set<std::string> words;
  for (const auto& name : catalog.names()) {
    const Entry& entry = *catalog.find(name);
    words.insert(name);
    add_variables(entry.roots, words);
    for (const Part& part : entry.parts) {
      for (const Named& file : part.files) words.insert(file.name);
      for (const Named& directory : part.directories({"wheel"})) words.insert(directory.name);
    }
  }
  for (const SourceName& name : catalog.all_sources()) add_variables(catalog.source(name)->roots, words);
  return words;
}

bool has_word(const std::string& text, const std::string& word) {
  for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) {
    const auto end = at + word.size();
    if ((at == 0 || !is_word_char(text[at - 1])) && (end == text.size() || !is_word_char(text[end])))
      return true;
  }
  return false;
}

std::string described(const Mark& mark) { return cat(mark.file->path, ":", mark.line, ":", mark.column); }

std::string described(const Node& node) {
  std::string text = cat("(", static_cast<int>(node.type), " ", described(node.mark), " '", node.text, "'");
  for (const Field& field : node.fields)
    text += cat("\n", field.key, " ", described(field.mark), described(*field.value));
  return text + ")";
}

}  // namespace

TEST_CASE("every component of the reference is in the catalog") {
  // Arm has all that x86-64 has, and cuDLA.
  Catalog on_linux(bundled(), {Os::gnu_linux, Arch::aarch64});
  Catalog on_windows(bundled(), {Os::windows, Arch::aarch64});
  std::map<std::string, int> counts;
  for (const auto& line : split(read_file(NVFIND_SOURCE "/tests/data/components.txt"), "\n")) {
    if (line.starts_with('#')) continue;
    const Strings words = split(line, " ");
    INFO(line);
    CHECK(first_file(on_linux, words.at(0)) == words.at(1));
    CHECK(first_file(on_windows, words.at(0)) == words.at(2));
    ++counts[split(line, ":").at(0)];
  }
  CHECK(counts == std::map<std::string, int>{
                      {"library", 50}, {"headers", 31}, {"program", 16}, {"static", 1}, {"bitcode", 3}});
}

TEST_CASE("the engine names no product, file or variable of the catalog") {
  if (is_slow()) skip_test("it reads only the source, which is the same for every build");
  std::set<std::string> words;
  for (const Platform platform : Platform::all()) {
    Catalog catalog(bundled(), platform);
    words.merge(product_words(catalog));
  }
  // The CUDA version is one of the engine's own notions, and PREFIX is also the name of step 2.
  words.erase("cuda");
  words.erase("PREFIX");
  words.erase("device");  // An entry, and the plain word.
  REQUIRE(words.contains("CUDNN_PATH"));
  REQUIRE(words.contains("libcudart.so.12"));

  std::size_t files = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(NVFIND_SOURCE "/engine")) {
    if (!file.is_regular_file()) continue;
    ++files;
    const std::string text = lower(read_file(as_text(file.path())));
    Strings found;
    for (const auto& word : words) {
      if (has_word(text, lower(word))) found.push_back(word);
    }
    INFO(file.path().string() << " has " << join(found, ", "));
    CHECK(found.empty());
  }
  CHECK(files > 50);
}

TEST_CASE("a bundled file's ready tree is what parsing it gives, positions included") {
  if (embedded_catalog().back().tree().empty()) {
    REQUIRE(Platform::host().is_windows());
    skip_test("a cross build for Windows has no ready trees");
  }
  const Layer layer = bundled().stack.at(0);
  for (const DocumentId& id : layer.documents()) {
    INFO(id.name);
    CatalogProblems problems;
    const auto file = layer.read(layer.paths(id.type, id.name).at(0), problems);
    const NodePtr ready = ready_document(file, id.type);
    REQUIRE(ready);
    CHECK(described(*ready) == described(*read_document(file, id.type, problems)));
    CHECK(problems.empty());

    // One changed byte, or the same text as another type of file, is parsed.
    auto edited = std::make_shared<SourceFile>(*file);
    edited->text.back() = ' ';
    CHECK(!ready_document(edited, id.type));
    CHECK(!ready_document(file, id.type == Document::order ? Document::entry : Document::order));
  }
}

TEST_CASE("the embedded catalog is the bundled one") {
  const Layer directory = bundled().stack.at(0);
  const Layer embedded = Layer::embedded();
  REQUIRE(embedded.documents().size() == directory.documents().size());
  CHECK(embedded.version().text == directory.version().text);
  CatalogProblems problems;
  for (const DocumentId& id : directory.documents()) {
    CHECK(embedded.read(embedded.paths(id.type, id.name).at(0), problems)->text ==
          directory.read(directory.paths(id.type, id.name).at(0), problems)->text);
  }
}

}  // namespace nvfind::test

// Writes the ready tree of each sound catalog file, for EmbedCatalog.cmake. usage: pack_catalog CATALOG_DIR
// OUTPUT
#include <fstream>
#include <iostream>

#include "base/path.hpp"
#include "read/catalog/embedded.hpp"
#include "read/catalog/layer.hpp"
#include "read/catalog/ready_tree.hpp"
#include "read/system/disk.hpp"

// This program is linked before there is a catalog to build in.
std::span<const nvfind::EmbeddedFile> nvfind::embedded_catalog() { return {}; }
const char* nvfind::embedded_bytes() { return ""; }

int main(int argc, char** argv) try {
  using namespace nvfind;
  const Strings words(argv, argv + argc);
  const Layer layer = Layer::open(LayerRole::bundled, disk::absolute(words.at(1)));
  std::ofstream output(words.at(2), std::ios::binary);
  for (const DocumentId& id : layer.documents()) {
    CatalogProblems problems;
    const std::string path = layer.paths(id.type, id.name).at(0);
    const auto file = layer.read(path, problems);
    const NodePtr node = file ? read_document(file, id.type, problems) : nullptr;
    if (!node || !problems.empty()) continue;  // Its faults are told when it is needed.
    std::string digits;
    for (const char byte : static_cast<char>(id.type) + pack_tree(*node)) digits += hex_of(byte);
    output << "set([[tree_of_" << below(path, layer.directory()) << "]] " << digits << ")\n";
  }
  return output.flush() ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}

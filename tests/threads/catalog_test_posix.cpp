#include "read/catalog/catalog.hpp"

#include <atomic>
#include <future>
#include <thread>

#include "support/catch.hpp"

namespace nvfind::test {
namespace {

using Use = std::function<std::string(Catalog&)>;

Catalog bundled_catalog() { return {{{Layer::embedded()}, {}}, Platform::host()}; }

/// Two threads use a new catalog, one after the other. The flag between them is relaxed, so ThreadSanitizer
/// takes only the catalog's own lock to order them, and reports a missing one in every run.
Strings in_turn(const Use& first, const Use& second) {
  Catalog catalog = bundled_catalog();
  std::atomic<bool> is_done = false;
  auto later = std::async(std::launch::async, [&] {
    while (!is_done.load(std::memory_order_relaxed)) std::this_thread::yield();
    return second(catalog);
  });
  std::string earlier;
  CHECK_NOTHROW(earlier = first(catalog));
  is_done.store(true, std::memory_order_relaxed);
  return {earlier, later.get()};
}

std::string first_driver_source(Catalog& catalog) { return catalog.source(catalog.order(true).at(0))->name; }

std::string decode_with_layout(Catalog& catalog) {
  CatalogProblems problems;
  const auto file = std::make_shared<SourceFile>(SourceFile{"", "{library: a, layout: default}"});
  return catalog.decode_entry("a", *read_document(file, Document::entry, problems), problems).name;
}

}  // namespace

TEST_CASE("each use of a catalog may follow each other on another thread") {
  const std::vector<Use> uses = {
      first_driver_source,
      decode_with_layout,
      [](Catalog& catalog) { return catalog.all_sources().back().name; },
      [](Catalog& catalog) { return catalog.names().at(0); },
      [](Catalog& catalog) { return catalog.subject(Request::parse("nvrtc")).entry->description; },
      [](Catalog& catalog) { return join(catalog.python_patterns("python_packages"), " "); },
  };
  Strings alone;
  for (const Use& use : uses) {
    Catalog catalog = bundled_catalog();
    alone.push_back(use(catalog));
    CHECK(!alone.back().empty());
  }
  for (std::size_t first = 0; first < uses.size(); ++first) {
    for (std::size_t second = 0; second < uses.size(); ++second)
      CHECK(in_turn(uses[first], uses[second]) == Strings{alone[first], alone[second]});
  }
}

}  // namespace nvfind::test

#include "read/catalog/library_names.hpp"

#include <set>

#include "base/path.hpp"

namespace nvfind {

Strings library_name_starts(Catalog& catalog) {
  Strings starts;
  std::set<std::string> seen;
  for (const auto& name : catalog.names()) {
    const auto library = library_of(catalog.find_if_sound(name));
    if (!library) continue;
    Strings patterns = library->part->file_names();
    for (const Companion& companion : library->part->companions) patterns.push_back(companion.file);
    for (const auto& pattern : patterns) {
      std::string start = link_name_of(pattern.substr(0, pattern.find_first_of("*?<")));
      if (seen.insert(start).second) starts.push_back(std::move(start));
    }
  }
  return starts;
}

}  // namespace nvfind

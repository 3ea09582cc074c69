#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

TEST_CASE("the engine's folders include only those above them in the architecture's table") {
  Strings folders;
  const std::string page = read_file(NVFIND_SOURCE "/docs/architecture.md");
  for (const auto& line : split(page, "\n")) {
    if (const Strings cells = split(line, "`"); line.starts_with("| `") && cells.at(1).ends_with('/'))
      folders.push_back(cells[1]);
  }
  const auto place_of = [&](const std::string& path) {
    return std::ranges::find_if(folders, [&](const auto& folder) { return path.starts_with(folder); }) -
           folders.begin();
  };
  const std::filesystem::path engine = as_path(NVFIND_SOURCE "/engine");
  unsigned includes = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(engine)) {
    const std::string path = file.path().lexically_relative(engine).generic_string();
    if (!file.is_regular_file() || !has(path, '/')) continue;
    INFO(path);
    CHECK(place_of(path) < std::ssize(folders));
    for (const auto& line : split(read_file(as_text(file.path())), "\n")) {
      if (!line.starts_with("#include \"") || !has(line, '/')) continue;
      INFO(line);
      CHECK(place_of(split(line, "\"").at(1)) <= place_of(path));
      ++includes;
    }
  }
  CHECK(includes > 500);
}

}  // namespace nvfind::test

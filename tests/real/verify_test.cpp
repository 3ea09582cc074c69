// The bundled catalog, held against every real tree.
#include "real/host.hpp"
#include "support/catch.hpp"

namespace nvfind::test {

TEST_CASE("no real file contradicts the catalog") {
  const Host machine({});
  std::size_t proved = 0;
  for (const auto& tree : std::filesystem::directory_iterator(real("."))) {
    if (!tree.is_directory()) continue;
    const Finished verified = machine.run_program(
        {NVFIND_PROGRAM, "catalog", "verify", "--json", "--prefix", tree.path().string()});
    INFO(tree.path() << "\n" << verified.out);
    CHECK(verified.code == 0);
    proved += Json::parse(verified.out).at("proved").size();
  }
  CHECK(proved > 100);
}

}  // namespace nvfind::test

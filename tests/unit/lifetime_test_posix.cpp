#include "support/catch.hpp"
#include "support/kit.hpp"

namespace nvfind::test {

TEST_CASE("calls work after main has returned") {
  Kit kit;
  kit.variables["MALLOC_PERTURB_"] = "165";  // glibc then overwrites what is freed.
  for (const std::string program : {NVFIND_LATE_CALLERS}) {
    INFO(program);
    const Finished alone = run({{program}, kit.variables});
    INFO(alone.err);
    CHECK(alone.code == 0);
    CHECK(alone.out == "handler\ndestructor\n");
    // LeakSanitizer cannot tell a leak from what a running thread still holds.
    for (int i = 0; i < (is_slow() ? 0 : 10); ++i) {
      const Finished threaded = run({{program, "cublas", "nvrtc"}, kit.variables});
      CHECK(threaded.code == 0);
      CHECK(threaded.out == alone.out);
    }
  }
}

}  // namespace nvfind::test

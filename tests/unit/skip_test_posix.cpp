// What CTest is told of a test that skips.
#include <filesystem>

#include "base/text.hpp"
#include "read/system/process.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace nvfind::test {

TEST_CASE("a skip hides no failure") {
  // It runs itself, and then fails as often as the variable says before it skips.
  if (const std::string count = process::variables()["FAILURES_BEFORE_SKIP"]; !count.empty()) {
    for (int i = 0; i < std::stoi(count); ++i) FAIL_CHECK("as asked");
    skip_test("as asked");
  }
  const auto after = [](int failures) {
    return run_script(R"(NVFIND "$1")", "a skip hides no failure", {{"FAILURES_BEFORE_SKIP", cat(failures)}},
                      std::filesystem::read_symlink("/proc/self/exe"));
  };
  const Finished skipped = after(0);
  CHECK(skipped.code == NVFIND_SKIP_CODE);
  CHECK_CONTAINS(skipped.out, "skipped 'a skip hides no failure': as asked");
  for (const int failures : {1, NVFIND_SKIP_CODE}) {
    const int code = after(failures).code;
    CHECK(code != 0);
    CHECK(code != NVFIND_SKIP_CODE);
  }
}

}  // namespace nvfind::test

#include <future>

#include <nvfind/packaging.hpp>

#include "base/path.hpp"
#include "read/system/durable.hpp"
#include "read/system/process.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {

TEST_CASE("run gives a program the plan's DLLs, and passes its arguments and exit code through") {
  const Scratch scratch;
  for (const char* path :
       {"a/cudart64_12.dll", "a/curand64_10.dll", "b/cudart64_12.dll", "b/curand64_10.dll"})
    write_file(scratch / path, build_dll({{name_of(path)}}));
  make_directories(scratch / "tmp");
  const Variables variables = {
      {"NVFIND_PIN_CUDART", scratch / "a"}, {"NVFIND_PIN_CURAND", scratch / "b"}, {"TMP", scratch / "tmp"}};
  write_file(scratch / "b/curand64_10.dll", read_file(scratch / "b/curand64_10.dll") + "the planned one");

  // The program is nvfind again, which says what a plain search of PATH gives.
  const auto inside = [&](const Strings& command) {
    Strings words = {"run", "cudart", "curand", "--", NVFIND_PROGRAM};
    append(words, command);
    return run_nvfind(words, variables);
  };
  write_file(scratch / "catalog/one.yaml", "library: cudart64_12.dll");
  write_file(scratch / "catalog/two.yaml", "library: curand64_10.dll");
  CHECK(inside({"bundle", "one", "two", "--catalog", scratch / "catalog", "--to", scratch / "seen"}).code ==
        0);
  CHECK(read_file(scratch / "seen/bin/curand64_10.dll").ends_with("the planned one"));
  CHECK(inside({"find", "one", "--catalog", scratch / "catalog"}).out ==
        scratch / "a/cudart64_12.dll" + "\n");
  CHECK(std::filesystem::is_empty(as_path(scratch / "tmp")));

  const std::string odd = R"(é a\"b %PATH% &\)";
  const Finished refused = inside({"find", odd});
  CHECK(refused.code == 2);
  CHECK_CONTAINS(refused.err, cat("'", odd, "'"));

  write_file(scratch / "tool.bat", "@exit /b 7\r\n");
  CHECK(run_nvfind({"run", "cudart", "--", scratch / "tool", "a&b"}, variables).code == 7);
  CHECK_CONTAINS(run_nvfind({"run", "cudart", "--", scratch / "tool", "%PATH%"}, variables).err,
                 "cannot be given");
}

TEST_CASE("running a program leaves the caller's variables alone") {
  const auto before = process::variables();
  Launch launch;
  launch.program = NVFIND_PROGRAM;
  launch.command = {"nvfind", "find", "cudart"};
  launch.settings = {{"PATH", {R"(C:\nowhere)"}}, {"NVFIND_CUDA", {"wrong"}}};
  CHECK(nvfind::run(launch) == 2);
  CHECK(process::variables() == before);
}

TEST_CASE("a directory's lock is had by one at a time") {
  const Scratch scratch;
  std::optional<durable::DirectoryLock> first(scratch.path());
  const auto take = [&] { const durable::DirectoryLock lock(scratch.path()); };
  auto second = std::async(std::launch::async, take);
  auto third = std::async(std::launch::async, take);
  CHECK(second.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout);
  first.reset();
  CHECK_NOTHROW(second.get());
  CHECK_NOTHROW(third.get());
  CHECK(std::filesystem::is_empty(as_path(scratch.path())));
}

TEST_CASE("doctor --probe calls the driver in a child") {
  const Scratch scratch;
  write_file(scratch / "nvcuda.dll",
             build_dll({{.soname = "nvcuda.dll", .exports = {"cuDriverGetVersion"}}}));
  const Finished finished = run_nvfind({"doctor", "--probe"}, {{"NVFIND_PIN_CUDA", scratch / "nvcuda.dll"}});
  CHECK(finished.code == 1);
  CHECK_CONTAINS(finished.out, "gives error 42 from cuDriverGetVersion");
}

}  // namespace nvfind::test

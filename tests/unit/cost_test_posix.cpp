// What a lookup costs, counted in system calls. Time is for `make bench`.
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"
#include "support/probes.hpp"

namespace nvfind::test {
namespace {

/// One line for each of these calls, with descriptors as their paths.
Strings trace(const Kit& kit, const std::string& calls, const Strings& command) {
  Strings words = {"strace", "-y", "-s", "0", "-o", kit.scratch / "trace", "-e", "trace=" + calls};
  append(words, command);
  REQUIRE(run({words, kit.variables}).code == 0);
  Strings lines = split(read_file(kit.scratch / "trace"), "\n");
  REQUIRE(!lines.empty());
  return lines;
}

}  // namespace

TEST_CASE("a repeated load makes no system call") {
  skip_without_strace();
  const Strings lines = trace(Kit(), "all", {NVFIND_LOAD_TWICE, "nvrtc"});
  const auto is_mark = [](const std::string& line) { return line.find("\"/mark\"") != std::string::npos; };
  const auto first = std::ranges::find_if(lines, is_mark);
  REQUIRE(lines.end() - first > 1);
  CHECK(is_mark(first[1]));
}

TEST_CASE("a lookup makes no file-system call twice") {
  skip_without_strace();
  const Kit kit;
  copy_program(kit.root + "/bin/ptxas");
  // The symbols of these two are compared.
  write_file(kit.root + "/lib/libnvJitLink.so.12",
             build_library({"libnvJitLink.so.12", {}, {}, {}, {"link@V_12"}}));
  write_file(kit.root + "/lib/libcusparse.so.12",
             build_library({"libcusparse.so.12", {}, {}, {}, {}, {{"libnvJitLink.so.12", {"link@V_12"}}}}));
  for (const char* request : {"nvrtc", "cusparse", "cublas", "headers:nvrtc", "ptxas"}) {
    std::set<std::string> seen;
    for (const auto& line : trace(kit, "%file,pread64", {NVFIND_PROGRAM, "find", request})) {
      // The first of these is the system's loader, as it starts the program.
      if (line.find("/etc/ld.so.cache") != std::string::npos || line.find("/libc.so.6") != std::string::npos)
        continue;
      INFO(request << ": " << line);
      CHECK(seen.insert(line).second);
    }
  }
}

TEST_CASE("further entries in the catalog cost a lookup no call") {
  skip_without_strace();
  const Kit kit;
  const Strings command = {NVFIND_PROGRAM, "find", "cublas"};
  const std::size_t usual = trace(kit, "%file,pread64", command).size();
  for (int i = 0; i < 1000; ++i)
    write_file(cat(kit.variables.at("NVFIND_CATALOG_PATH"), "/acme", i, ".yaml"), "library: liba.so\n");
  CHECK(trace(kit, "%file,pread64", command).size() == usual);
}

}  // namespace nvfind::test

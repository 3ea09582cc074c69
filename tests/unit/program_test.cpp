// The program as a whole, apart from what it finds.
#include <nvfind/nvfind.hpp>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

TEST_CASE("every command has help with examples") {
  for (const std::string command : {"toolkit", "find", "plan", "load", "explain", "list", "doctor", "check",
                                    "trace", "run", "env", "flags", "scan", "bundle", "catalog",
                                    "catalog validate", "catalog show", "catalog new", "catalog install"}) {
    const Finished help = run_nvfind(split(command + " --help", " "));
    CHECK(help.code == 0);
    CHECK_CONTAINS(help.out.substr(help.out.find("Examples:\n")), "nvfind " + command);
  }
  const std::string overview = run_nvfind({"--help"}).out;
  CHECK_CONTAINS(overview, "When a program fails:\n  check ");
  CHECK_CONTAINS(overview, "  nvfind bundle nvrtc");
  CHECK_CONTAINS(run_nvfind({"--version"}).out, cat("nvfind ", version()));
  CHECK(run_nvfind({}).code == 2);
  CHECK_CONTAINS(run_nvfind({"fnid"}).err, "did you mean find");
  CHECK_CONTAINS(run_nvfind({"--json", "list"}).out, "options go after the command");
}

TEST_CASE("nothing is logged unless NVFIND_LOG is set") {
  const Scratch scratch;
  write_file(scratch / "usr/include/nccl.h", "\n");
  const Strings arguments = {"find", "headers:nccl", "--sysroot", scratch.path(), "--target", "linux-x86_64"};
  CHECK(run_nvfind(arguments).err.empty());
  CHECK_CONTAINS(run_nvfind(arguments, {{"NVFIND_LOG", "1"}}).err,
                 "system-include: taken: " + scratch / "usr/include/nccl.h");
}

}  // namespace nvfind::test

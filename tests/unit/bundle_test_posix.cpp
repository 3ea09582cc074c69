// A bundle against a full disk and a kill.
#include <set>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/probes.hpp"
#include "system/disk.hpp"
#include "system/durable.hpp"

namespace nvfind::test {

TEST_CASE("a bundle keeps its directory's permissions, and spares the working directory") {
  const Kit kit;
  const std::string out = kit.scratch / "out";
  make_directories(out);
  std::filesystem::permissions(out, std::filesystem::perms::owner_all);
  CHECK_CONTAINS(run_script(R"(cd "$1" && NVFIND bundle nvrtc --to .)", out, kit.variables).err,
                 "working directory");
  REQUIRE(kit.nvfind({"bundle", "nvrtc", "--to", out}).code == 0);
  CHECK(std::filesystem::status(out).permissions() == std::filesystem::perms::owner_all);
}

TEST_CASE("a bundle that waits for another can be stopped") {
  const Kit kit;
  const durable::DirectoryLock other(kit.scratch.path());
  constexpr int timed_out = 124;
  CHECK(run_script(R"(timeout -k 20 1 NVFIND bundle nvrtc --to "$1")", kit.scratch / "out", kit.variables)
            .code == timed_out);
}

TEST_CASE("a full disk leaves the old bundle") {
  const Kit kit;
  const std::string out = kit.scratch / "a/out";
  REQUIRE(kit.nvfind({"bundle", "cublasLt", "--to", out}).code == 0);
  // A file that cannot be written in full stands for it.
  const std::string limited = R"(ulimit -f 8; exec NVFIND bundle nvrtc --to "$1")";
  CHECK_CONTAINS(run_script(limited, out, kit.variables).err, "cannot write");
  CHECK(disk::list(kit.scratch / "a").names == Strings{"out"});
  CHECK(run_nvfind({"find", "--plan", out + "/nvfind-bundle.json"}).out == out + "/lib/libcublasLt.so.12\n");
}

TEST_CASE("a signal at any system call of a bundle leaves the old one or the new") {
  skip_without_strace();
  const Kit kit;
  const std::string out = kit.scratch / "a/out";
  std::set<std::string> outcomes;
  for (const std::string fault :
       {"write:signal=TERM", "write:signal=HUP", "write:signal=KILL", "fsync:signal=KILL",
        "renameat2:signal=KILL", "?unlink,?unlinkat:signal=KILL"}) {
    for (int nth = 1; nth < 20; ++nth) {
      INFO(fault << " number " << nth);
      REQUIRE(kit.nvfind({"bundle", "cublasLt", "--to", out}).code == 0);
      REQUIRE(disk::list(kit.scratch / "a").names == Strings{"out"});
      Strings words = {"strace", "-o", "/dev/null", "-e", cat("inject=", fault, ":when=", nth)};
      append(words, {NVFIND_PROGRAM, "bundle", "nvrtc", "--to", out});
      const Finished traced = run({words, kit.variables});
      INFO(traced.err);
      REQUIRE((traced.code == 0 || traced.code > 128));
      if (traced.code == 0) break;
      if (!fault.ends_with("KILL")) CHECK(disk::list(kit.scratch / "a").names == Strings{"out"});
      outcomes.insert(run_nvfind({"load", "--plan", out + "/nvfind-bundle.json"}).out);
    }
  }
  CHECK(outcomes == std::set<std::string>{out + "/lib/libcublasLt.so.12\n", out + "/lib/libnvrtc.so.12\n"});
}

}  // namespace nvfind::test

// A bundle against a full disk, a kill, and directories that are not simply ours.
#include <set>

#include "base/text.hpp"
#include "read/system/disk.hpp"
#include "read/system/durable.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"
#include "support/ownership.hpp"
#include "support/probes.hpp"

namespace nvfind::test {
namespace {

std::set<std::string> names_under(const std::string& directory) {
  const Strings names = disk::list(directory).names;
  return {names.begin(), names.end()};
}

}  // namespace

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

TEST_CASE("a bundle's directory keeps its owner, group and ACL, and hands them down") {
  const Kit kit;
  const std::string out = kit.scratch / "out";
  make_directories(out);
  give_away(out, 02770);
  const auto check_kept = [&](const char* request) {
    const std::string before = rights_of(out);
    REQUIRE(kit.nvfind({"bundle", request, "--to", out}).code == 0);
    CHECK(rights_of(out) == before);
    CHECK(group_of(cat(out, "/lib/lib", request, ".so.12")) == group_of(out));
  };
  check_kept("nvrtc");
  check_kept("cublasLt");
  add_acl(out);
  add_acl(out, true);
  check_kept("nvrtc");
  CHECK(mode_of(out + "/nvfind-bundle.json") == 0660);
}

TEST_CASE("a bundle goes into a directory that its user could not replace") {
  const Kit kit;
  for (const unsigned parent_mode : {0555U, 0311U, 01777U}) {
    const std::string parent = kit.scratch / cat(parent_mode);
    const std::string out = parent + "/out";
    make_directories(out);
    give_away(out, 0777);
    give_away(parent, parent_mode);
    const std::string before = rights_of(out);
    for (const char* request : {"headers:nvrtc", "nvrtc"})
      CHECK(nvfind_unprivileged(kit, {"bundle", request, "--to", out}).err.empty());
    CHECK(rights_of(out) == before);
    CHECK(names_under(out) == std::set<std::string>{"lib", "nvfind-bundle.json"});
  }
}

TEST_CASE("a bundle whose files its user cannot remove stays whole") {
  const Kit kit;
  const std::string out = kit.scratch / "a/out";
  make_directories(kit.scratch / "a");
  give_away(kit.scratch / "a", 0777);
  REQUIRE(nvfind_unprivileged(kit, {"bundle", "nvrtc", "headers:nvrtc", "--to", out}).code == 0);
  give_away(out + "/lib", 0555);
  CHECK_CONTAINS(nvfind_unprivileged(kit, {"bundle", "cublasLt", "--to", out}).err, "is as it was");
  CHECK(names_under(kit.scratch / "a") == std::set<std::string>{"out"});
  CHECK(names_under(out) == std::set<std::string>{"include", "lib", "nvfind-bundle.json"});
}

TEST_CASE("bundles, toolkits and drafts follow the umask") {
  const Kit kit;
  write_file(kit.root + "/lib/libcudart.so.12", build_library({"libcudart.so.12"}));
  write_file(kit.root + "/include/cuda_runtime.h", "\n");
  write_file(kit.scratch / "libacme.so.1", build_library({"libacme.so.1"}));
  for (const std::string& words :
       Strings{"bundle nvrtc", "toolkit --copy", "catalog new " + kit.scratch / "libacme.so.1"}) {
    for (const auto& [mask, others] : {std::pair{"077", 0U}, {"002", 064U}}) {
      const Scratch top;
      REQUIRE(
          run_script(cat("umask ", mask, "; NVFIND ", words, R"( --to "$1")"), top / "a/out", kit.variables)
              .code == 0);
      for (const auto& entry : std::filesystem::recursive_directory_iterator(top.path())) {
        INFO(entry.path());
        CHECK((mode_of(entry.path()) & 066U) == others);
      }
    }
  }
}

TEST_CASE("a bundle and a toolkit go into a mount point") {
  const Kit kit;
  write_file(kit.root + "/lib/libcudart.so.12", build_library({"libcudart.so.12"}));
  write_file(kit.root + "/include/cuda_runtime.h", "\n");
  const Finished finished =
      run_with_mounts(R"(cd "$1"; mkdir top top/volume top/bound real; exec 3>&1 >/dev/null
    mount -t tmpfs none top/volume; mkdir top/volume/lost+found; : >top/volume/lost+found/kept
    NVFIND bundle headers:nvrtc --to top/volume; NVFIND bundle nvrtc --to top/volume
    mount --bind real top/bound
    NVFIND toolkit --to top/bound; NVFIND toolkit nvrtc --copy --to top/bound; test -f real/include/nvrtc.h
    NVFIND find --plan top/volume/nvfind-bundle.json >&3; ls -A top top/volume top/volume/lost+found >&3)",
                      kit.scratch.path(), kit.variables);
  INFO(finished.err);
  CHECK(split(finished.out, "\n") == Strings{kit.scratch / "top/volume/lib/libnvrtc.so.12", "top:", "bound",
                                             "volume", "top/volume:", "lib", "lost+found",
                                             "nvfind-bundle.json", "top/volume/lost+found:", "kept"});
}

TEST_CASE(
    "a failure among the renames in a volume leaves the old bundle, and a kill one that can be replaced") {
  skip_without_strace();
  const Kit kit;
  const std::string out = kit.scratch / "out";
  make_directories(out + "/lost+found");
  const std::set<std::string> old = {"include", "lib", "lost+found", "nvfind-bundle.json"};
  for (const std::string fault : {"error=EIO", "signal=KILL"}) {
    for (int nth = 1; nth <= 5; ++nth) {
      INFO(fault << " number " << nth);
      REQUIRE(kit.nvfind({"bundle", "nvrtc", "headers:nvrtc", "--to", out}).code == 0);
      REQUIRE(names_under(out) == old);
      Strings words = {"strace", "-o", "/dev/null", "-e",
                       cat("inject=?rename,?renameat,?renameat2:", fault, ":when=", nth)};
      append(words, {NVFIND_PROGRAM, "bundle", "cublasLt", "--to", out});
      REQUIRE(run({words, kit.variables}).code == (fault.ends_with("KILL") ? 128 + 9 : 2));
      if (fault.ends_with("KILL")) continue;
      CHECK(names_under(out) == old);
      CHECK(run_nvfind({"find", "--plan", out + "/nvfind-bundle.json"}).code == 0);
    }
  }
  CHECK(kit.nvfind({"bundle", "nvrtc", "--to", out}).code == 0);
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

// catalog new and catalog install.
#include <filesystem>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/own_prefix.hpp"
#include "support/ownership.hpp"
#include "support/probes.hpp"

namespace nvfind::test {
namespace {

namespace fs = std::filesystem;

}  // namespace

TEST_CASE("catalog new writes an entry that loads") {
  const Scratch scratch;
  const std::string root = scratch / "acme $HOME, <2> #1: 'x'";
  write_file(root + "/lib/libacme.so.2.1",
             build_library({"libacme.so.2", {"libcudart.so.12", "libnvidia-ml.so.1", "libm.so.6"}}));
  make_link(root + "/lib/libacme.so.2", "libacme.so.2.1");
  write_file(root + "/include/acme.h", "\n");
  write_file(scratch / "cuda/libcudart.so.12", build_library({"libcudart.so.12"}));
  write_file(scratch / "cuda/libnvidia-ml.so.1", build_library({"libnvidia-ml.so.1"}));

  const Finished drafted = run_nvfind({"catalog", "new", root + "/lib/libacme.so.2.1"});
  CHECK(drafted.err.empty());
  CHECK_CONTAINS(drafted.out, "acme.yaml");
  CHECK_CONTAINS(drafted.out, "requires: [cudart, nvml]");
  const std::string catalog = write_hermetic_layer(scratch / "catalog");
  write_file(catalog + "/acme.yaml", drafted.out);
  const Finished loaded = run_nvfind({"load", "acme", "headers:acme", "--catalog", catalog},
                                     {{"LD_LIBRARY_PATH", scratch / "cuda"}});
  CHECK(loaded.out == cat(root, "/lib/libacme.so.2\n", root, "/include\n"));
}

TEST_CASE("catalog new says what is wrong with its file") {
  const Scratch scratch;
  write_file(scratch / "libacme.so", "text");
  const Finished refused = run_nvfind({"catalog", "new", scratch / "libacme.so"});
  CHECK(refused.code == 2);
  CHECK_CONTAINS(refused.err, "is not a library");
  write_file(scratch / "libnccl.so.3",
             build_library({"libnccl.so.3", {"libnowhere.so.1", "libcudart.so.13"}}));
  const Finished drafted = run_nvfind({"catalog", "new", scratch / "libnccl.so.3"});
  CHECK_CONTAINS(drafted.out, "extends: true");
  CHECK_CONTAINS(drafted.out, "linux: [libnccl.so.3]");
  CHECK_CONTAINS(drafted.out, "requires: [{name: cudart, for: [libnccl.so.3]}]");
  CHECK_CONTAINS(drafted.err, "needs libnowhere.so.1");
}

TEST_CASE("an update lies above the bundled catalog until that is newer") {
  const Prefix prefix;
  REQUIRE(prefix.nvfind({"catalog", "install", prefix.release("2030.10")}).code == 0);
  CHECK(installed_release(prefix, 1) == "2030.10");
  CHECK_CONTAINS(prefix.nvfind({"doctor", "--sysroot", prefix.scratch / "bin"}).out, "2030.10");

  write_file(prefix.scratch / "site/nccl.yaml", "extends: true\nroots: /ours\n");
  const std::string extended =
      prefix.nvfind({"catalog", "show", "nccl", "--catalog", prefix.scratch / "site"}).out;
  CHECK_CONTAINS(extended, "/ours");
  CHECK_CONTAINS(extended, "v2030.10");

  prefix.set_bundled_version("2031.1");
  CHECK(prefix.show("nccl").find("v2030.10") == std::string::npos);
  CHECK_CONTAINS(prefix.show("acme0"), "v2030.10");
  CHECK_CONTAINS(prefix.nvfind({"catalog", "install", prefix.release("2030.11")}).err,
                 "older than the bundled 2031.1");
  CHECK(prefix.nvfind({"catalog", "install", prefix.release("2031.5")}).err.empty());
  CHECK_CONTAINS(prefix.nvfind({"catalog", "install", prefix.release("2031.4")}).err, "older than 2031.5");
}

TEST_CASE("a bad release changes nothing") {
  const Prefix prefix;
  REQUIRE(prefix.nvfind({"catalog", "install", prefix.release("2031.1")}).code == 0);
  const std::string bad = prefix.release("2031.2");
  write_file(bad + "/broken.yaml", "library: {linux: x, requires: acme9}");
  const Finished refused = prefix.nvfind({"catalog", "install", bad});
  CHECK(refused.code == 3);
  CHECK_CONTAINS(refused.err, "unknown dependency 'acme9'");
  fs::create_directory(prefix.scratch / "empty");
  CHECK(prefix.nvfind({"catalog", "install", prefix.scratch / "empty"}).code == 2);

  // A file that cannot be written in full stands for a full disk.
  const std::string large = prefix.release("2031.3");
  write_file(large + "/large.yaml", "library: x\n#" + std::string(100'000, 'x'));
  const Finished cut =
      run_script(R"(ulimit -f 16; exec NVFIND catalog install "$1")", large, {}, prefix.program);
  CHECK_CONTAINS(cut.err, "cannot install the catalog");
  CHECK(installed_release(prefix, 1) == "2031.1");
  CHECK(!fs::exists(prefix.scratch / "var/lib/nvfind/releases/2"));
}

TEST_CASE("an update follows the umask only if it is the user's own") {
  const Prefix prefix;
  REQUIRE(run_script(R"(umask 077; NVFIND catalog install "$1" && NVFIND catalog install --user "$1")",
                     prefix.release("2031.1"), prefix.variables, prefix.program)
              .code == 0);
  CHECK(mode_of(prefix.scratch / "var/lib/nvfind") == 0755);
  CHECK(mode_of(prefix.scratch / "var/lib/nvfind/catalog/nccl.yaml") == 0644);
  CHECK(mode_of(prefix.scratch / "home") == 0700);
}

TEST_CASE("a kill at any system call of an install leaves the old catalog or the new") {
  skip_without_strace();
  constexpr int entries = 3;
  const Prefix prefix;
  const std::string old_release = prefix.release("2031.1", entries);
  const std::string new_release = prefix.release("2031.2", entries);
  std::map<std::string, int> outcomes;
  for (const std::string call : {"mkdir,mkdirat", "fchmod", "fsync", "symlink,symlinkat",
                                 "rename,renameat,renameat2", "unlink,unlinkat"}) {
    for (int nth = 1;; ++nth) {
      INFO(call << " number " << nth);
      REQUIRE(prefix.nvfind({"catalog", "install", old_release}).code == 0);
      const std::string inject = cat("inject=?", replace_all(call, ",", ",?"), ":signal=KILL:when=", nth);
      Strings words = {"strace", "-o", "/dev/null", "-e", inject};
      append(words, {prefix.program, "catalog", "install", new_release});
      const Finished traced = run({words});
      INFO(traced.err);
      REQUIRE((traced.code == 0 || traced.code == 128 + 9));
      // Each file of the release that is dropped is a call, and the later ones show nothing new.
      if (traced.code == 0 || (call.starts_with("unlink") && nth > 3)) break;
      const std::string left = installed_release(prefix, entries);
      ++outcomes[left];
      if (left == "2031.1") continue;
      REQUIRE(prefix.nvfind({"catalog", "rollback"}).code == 0);
      CHECK(installed_release(prefix, entries) == "2031.1");
    }
  }
  CHECK(outcomes.size() == 2);
  CHECK(outcomes["2031.1"] > 10);
  REQUIRE(prefix.nvfind({"catalog", "install", new_release}).code == 0);
  CHECK(std::distance(fs::directory_iterator(prefix.scratch / "var/lib/nvfind/releases"), {}) == 5);
}

TEST_CASE("installs at the same time do not mix") {
  const Prefix prefix;
  std::vector<Strings> installs;
  for (int i = 1; i <= 4; ++i)
    installs.push_back({"catalog", "install", prefix.release(cat("2031.", i), 20)});
  CHECK(prefix.at_the_same_time(installs));
  CHECK(installed_release(prefix, 20).starts_with("2031."));
}

}  // namespace nvfind::test

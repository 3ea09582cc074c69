// The ways in which a release is packed, and the temporary directory in which it is unpacked.
#include <csignal>
#include <thread>

#include "read/system/durable.hpp"
#include "support/own_prefix.hpp"

namespace nvfind::test {
namespace {

/// Makes release.tar.gz and release.zip in the scratch directory.
void pack_both_ways(const Prefix& prefix) {
  run_tool(
      {"python3", "-c",
       "import shutil, sys\nfor way in 'gztar', 'zip': shutil.make_archive(sys.argv[1], way, sys.argv[2])",
       prefix.scratch / "release", prefix.release("2031.1")});
}

bool is_soon_empty(const std::string& directory) {
  for (int i = 0; i < 1000 && !std::filesystem::is_empty(directory); ++i)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return std::filesystem::is_empty(directory);
}

}  // namespace

TEST_CASE("no signal leaves an archive's directory behind") {
  Prefix prefix;
  pack_both_ways(prefix);
  // An install waits for this lock with the archive unpacked.
  make_directories(prefix.scratch / "var/lib/nvfind/releases");
  const durable::DirectoryLock lock(prefix.scratch / "var/lib/nvfind/releases");
  for (const int number : {SIGHUP, SIGTERM, SIGUSR1, SIGKILL}) {
    INFO("signal " << number);
    const std::string script = cat(
        R"(NVFIND catalog install "$1/release.tar.gz" & until [ -e "$1"/tmp/*/files/VERSION ]; do sleep 0.01; done; )",
        "kill -", number, " $!; wait $!");
    CHECK(run_script(script, prefix.scratch.path(), prefix.variables, prefix.program).code == 128 + number);
    REQUIRE(is_soon_empty(prefix.scratch / "tmp"));
  }
}

TEST_CASE("an archive is unpacked under TMPDIR, whatever its name") {
  Prefix prefix;
  pack_both_ways(prefix);
  const auto install = [&](const std::string& archive) {
    return run_script(cat(R"(cd "$1"; NVFIND catalog install --dry-run --sha256 $(sha256sum <)", archive,
                          " | cut -c-64) ", archive),
                      prefix.scratch.path(), prefix.variables, prefix.program);
  };
  for (const std::string& name :
       Strings{"-relative: a", prefix.scratch / "a b:c;$LIB", prefix.scratch / "a\\tb [c]*\n"}) {
    INFO(name);
    const std::string whole = name.starts_with('/') ? name : prefix.scratch / name;
    prefix.variables["TMPDIR"] = name;
    CHECK_CONTAINS(install("release.zip").err, "cannot make a directory in " + printable(whole));
    make_directories(whole);
    for (const char* archive : {"release.tar.gz", "release.zip"}) {
      const Finished finished = install(archive);
      INFO(finished.err);
      CHECK(finished.code == 0);
      CHECK(std::filesystem::is_empty(whole));
    }
  }
}

TEST_CASE("a tar file of each format opens with no tool on PATH, and a cut one is refused") {
  Prefix prefix;
  const std::string release = prefix.release("2031.1");
  const std::string folder = std::string(90, 'f');
  write_file(cat(release, "/", folder, "/", std::string(60, 'n'), ".yaml"), "library: liblong.so\n");
  prefix.variables["PATH"] = "/none";
  const std::string archive = prefix.scratch / "release.tar.gz";
  for (const std::string format : {"gnu", "ustar", "posix"}) {
    INFO(format);
    run_tool({"tar", "--format=" + format, "-czf", archive, "-C", release, "."});
    CHECK(prefix.nvfind({"catalog", "diff", release, archive, "--exit-code"}).code == 0);
  }
  for (const std::string script : {"truncate -s -9 \"$0\"", R"(echo text | gzip >"$0")"}) {
    run_tool({"sh", "-c", script, archive});
    CHECK_CONTAINS(prefix.nvfind({"catalog", "install", archive}).err, "cannot unpack");
  }
}

}  // namespace nvfind::test

// The temporary directory in which a release's archive is unpacked.
#include <csignal>
#include <thread>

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
  // It sends the signal when it is asked to unpack, and then goes on writing.
  const std::string tar = prefix.scratch / "tools/tar";
  write_file(
      tar,
      "#!/bin/sh\nPATH=${PATH#*:}\n[ $1 != -xf ] || kill -$(cat \"$0-signal\") $PPID\nexec tar \"$@\"\n");
  std::filesystem::permissions(tar, std::filesystem::perms::owner_all);
  prefix.variables["PATH"] = prefix.scratch / "tools:/usr/bin:/bin";
  for (const int number : {SIGHUP, SIGTERM, SIGUSR1, SIGKILL}) {
    write_file(tar + "-signal", cat(number));
    for (const char* command : {"install", "diff"}) {
      INFO(command << ", signal " << number);
      CHECK(prefix.nvfind({"catalog", command, prefix.scratch / "release.tar.gz"}).code == 128 + number);
      REQUIRE(is_soon_empty(prefix.scratch / "tmp"));
    }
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

TEST_CASE("a tool that cannot start is named as the cause") {
  Prefix prefix;
  pack_both_ways(prefix);
  write_file(prefix.scratch / "tools/tar", "#!/no/such/shell\n");
  std::filesystem::permissions(prefix.scratch / "tools/tar", std::filesystem::perms::owner_all);
  prefix.variables["PATH"] = prefix.scratch / "tools";
  CHECK_CONTAINS(prefix.nvfind({"catalog", "diff", prefix.scratch / "release.tar.gz"}).err,
                 "cannot run " + prefix.scratch / "tools/tar");
}

}  // namespace nvfind::test

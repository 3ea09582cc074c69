// Where it is hard, `run --` and `trace` still do their work, or say what they could not do.
#include <csignal>

#include "support/catch.hpp"
#include "support/habits.hpp"

namespace nvfind::test {

TEST_CASE("run supplies a library in hard surroundings") {
  skip_unless_programs_start();
  Habits site;
  Strings scripts = {
      "habits like-docker exec WATCH habits libnet.so.12",
      "WATCH habits limit files soft 1 libnet.so.12",
      "WATCH habits leave-root limit size hard 0 libnet.so.12 | cat",
      "WATCH $(ldd $TOP/bin/habits | grep -o '/[^ ]*/ld-[^ ]*') $TOP/bin/habits-tls libnet.so.12",
      "WATCH habits limit memory soft 6000000 libnet.so.12",
  };
  for (const auto& script : scripts) {
    const Observed seen = site.observe(script, "run");
    INFO(script << "\n" << seen.said);
    CHECK(seen.out == "opened\n");
  }
  CHECK_CONTAINS(site.observe(cat("habits drive storm ", SIGHUP,
                                  " WATCH habits ignore-hangup ready repeat 50 libnet.so.12"),
                              "run")
                     .out,
                 "opened 50 times");
}

TEST_CASE("run says when it cannot supply a library") {
  skip_unless_programs_start();
  const Habits site;
  const auto said = [&](const std::string& habits) {
    const Observed seen =
        site.observe(cat("WATCH habits ", habits, " libnet.so.12 libnet.so.12"), "run --quiet");
    INFO(habits << "\n" << seen.said);
    CHECK(seen.out == "missing\nmissing\n");
    CHECK(split(seen.said, "\n").size() == 1);
    return seen.said;
  };
  CHECK_CONTAINS(said("limit files hard 0"), "too many files are open");
  CHECK_CONTAINS(said("leave-root limit processes hard 0"), "the limit of processes");
  CHECK_CONTAINS(said("limit memory hard 4000000"), "memory");
  CHECK_CONTAINS(said("system 'rm $TOP/own/bin/nvfind'"), "nvfind cannot be started: no such file");
}

TEST_CASE("run says that a refused library loads all the same, and is quiet about a harmless probe") {
  skip_unless_programs_start();
  Habits site;
  CHECK(site.observe("WATCH habits libnet.so.13", "run --quiet").said.empty());
  write_file(site.scratch / "policy/jit.yaml",
             cat("extends: true\nrefuse: {under: ", site.scratch.path(), ", reason: retired}\n"));
  site.variables["NVFIND_CATALOG_PATH"] = site.scratch / "policy:" + site.scratch / "layer";
  const Observed seen = site.observe("WATCH habits libjit.so.12", "run --quiet");
  CHECK(seen.out == "opened\n");
  CHECK_CONTAINS(seen.said, cat("the program gets ", site.scratch / "found/libjit.so.12", " all the same"));
  CHECK_CONTAINS(seen.said, "retired");
  CHECK(seen.said.find("not found") == std::string::npos);
}

TEST_CASE("an answer is remembered while what it rests on is unchanged") {
  skip_unless_programs_start();
  Habits site;
  // The engine is started through a script that counts.
  std::filesystem::rename(site.scratch / "own/bin/nvfind", site.scratch / "own/bin/real");
  write_file(site.scratch / "own/bin/nvfind", cat("#!/bin/sh\necho >>", site.scratch / "work/asked\nexec ",
                                                  site.scratch / "own/bin/real \"$@\"\n"));
  std::filesystem::permissions(site.scratch / "own/bin/nvfind", std::filesystem::perms::owner_all);
  const std::string launcher = "sleep 0.1; $TOP/own/bin/real run --quiet -- habits ";
  const auto asked = [&](const std::string& habits, const std::string& out) {
    const Observed seen = site.observe(launcher + habits, {});
    CHECK(seen.out == out);
    return seen.files.at("asked").size();
  };
  const std::string probes = "repeat 200 libnet.so.13 ";
  CHECK(asked(probes, "libnet.so.13 opened 0 times\n") == 1);
  CHECK(asked("repeat 50 libnet.so.12", "libnet.so.12 opened 50 times\n") == 1);
  site.library("later", {"libnet.so.13"});
  CHECK(asked(probes + "system 'cp $TOP/later/* $TOP/kit/lib' libnet.so.13",
              "libnet.so.13 opened 0 times\nopened\n") == 2);
  CHECK(asked("repeat 1 libnet.so.13 system 'echo \"library: {linux: libnet.so.12}\" >$TOP/layer/net.yaml' "
              "libnet.so.13",
              "libnet.so.13 opened 1 times\nmissing\n") == 2);
}

TEST_CASE("trace sees all whatever becomes of TMPDIR, and whoever a process becomes") {
  skip_unless_programs_start();
  const Habits site;
  const auto report_of = [&](const std::string& script) {
    const Observed seen = site.observe(script, "trace");
    INFO(script);
    CHECK_CONTAINS(seen.said, "libjit.so.12  " + site.scratch / "found/libjit.so.12");
    return seen.said;
  };
  CHECK_CONTAINS(report_of("WATCH habits leave-root libjit.so.12"), "Problems\n  none");
  CHECK_CONTAINS(report_of("habits like-docker exec WATCH habits libjit.so.12"), "Problems\n  none");
  CHECK_CONTAINS(report_of("mkdir 'a: b\\,%'; TMPDIR=$PWD/'a: b\\,%' WATCH habits leave-root libjit.so.12"),
                 "Problems\n  none");
  CHECK_CONTAINS(report_of("WATCH habits system 'rm -r $TMPDIR/*' libjit.so.12"), "is gone");
  CHECK_CONTAINS(report_of("TMPDIR=/no/such/place WATCH habits libjit.so.12"), "/no/such/place");
  // More than a pipe holds.
  CHECK_CONTAINS(report_of("WATCH habits repeat 4000 libjit.so.12"), "Problems\n  none");
  CHECK_CONTAINS(site.observe("WATCH habits forbid-clone libjit.so.12", "trace").said,
                 "not all could be watched");
}

TEST_CASE("trace sees all with a full TMPDIR") {
  skip_unless_programs_start();
  skip_without_mounts();
  const Habits site;
  for (const std::string room : {"size=4k", "size=4k,nr_inodes=2"}) {
    const Observed seen = site.observe(cat("unshare -rm sh -c 'mount -t tmpfs -o ", room,
                                           " full tmp; cat /dev/zero >tmp/all; WATCH habits libjit.so.12'"),
                                       "trace");
    CHECK_CONTAINS(seen.said, "libjit.so.12  " + site.scratch / "found/libjit.so.12");
  }
}

TEST_CASE("a program with file capabilities runs, and both commands say that it is not watched") {
  skip_unless_programs_start();
  const Habits site;
  if (site.observe("cp $TOP/bin/habits $TOP/bin/capable && setcap cap_net_raw+ep $TOP/bin/capable && "
                   "habits leave-root exec capable libjit.so.12",
                   {})
          .out != "missing\n")
    skip_test("only root with setcap can give a file capabilities, and its file system must heed them");
  for (const std::string words : {"run", "trace"}) {
    const Observed seen = site.observe("habits leave-root exec WATCH capable", words);
    CHECK(seen.code == 42);
    CHECK_CONTAINS(seen.said, "has file capabilities");
  }
  CHECK_CONTAINS(site.observe("WATCH habits leave-root exec capable", "trace").said, "has file capabilities");
  // They give root nothing new.
  CHECK(site.observe("WATCH capable libnet.so.12", "run --quiet").out == "opened\n");
  CHECK(site.observe("habits leave-root exec WATCH capable", "run --enforce jit").code == 4);
}

}  // namespace nvfind::test

// Single files that nvfind writes: plans, reports and drafts.
#include <nvfind/nvfind.h>

#include <csignal>
#include <fstream>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"
#include "support/ownership.hpp"

namespace nvfind::test {
namespace {

/// `file` is alone in its directory, and has the text "old".
struct OldOutput : Kit {
  OldOutput() { write_file(file, "old"); }

  [[nodiscard]] Finished script(const std::string& text) const { return run_script(text, file, variables); }
  [[nodiscard]] Finished save(const std::string& path) const {
    return nvfind({"plan", "cublas", "--output", path});
  }
  [[nodiscard]] Strings names() const { return disk::list(parent_of(file)).names; }

  std::string file = scratch / "out/file";
  std::string plan = nvfind({"plan", "cublas", "--json"}).out;
};

}  // namespace

TEST_CASE("a reader of a plan or a report sees the old one or the new") {
  const OldOutput out;
  for (const Strings& words : {Strings{"plan", "cublas", "--output", out.file},
                               Strings{"trace", "--output", out.file, "--", "/bin/true"}}) {
    if (words[0] == "trace") skip_unless_programs_start();
    write_file(out.file, "old");
    std::ifstream reader(out.file);
    REQUIRE(out.nvfind(words).code == 0);
    std::string seen;
    reader >> seen;
    CHECK(seen == "old");
    CHECK(read_file(out.file).size() > 3);
    CHECK(out.names() == Strings{"file"});
  }
}

TEST_CASE("a full disk leaves the old plan, or none") {
  const OldOutput out;
  // A file that cannot be written in full stands for it.
  for (const char* path : {R"("$1")", R"("$1-new")"}) {
    CHECK_CONTAINS(out.script(cat("ulimit -f 1; NVFIND plan cublas --output ", path)).err, "cannot write");
    CHECK(read_file(out.file) == "old");
    CHECK(out.names() == Strings{"file"});
  }
}

TEST_CASE("a signal leaves a whole plan or draft, and nothing else") {
  skip_without_strace();
  const OldOutput out;
  const auto interrupt = [&](int number, const Strings& arguments) {
    Strings words = {"strace",      "-o", "/dev/null", "-e", cat("inject=write:when=1:signal=", number),
                     NVFIND_PROGRAM};
    append(words, arguments);
    REQUIRE(run({words, out.variables}).code == 128 + number);
  };
  const Strings save = {"plan", "cublas", "--output", out.file};
  for (const int number : {SIGHUP, SIGINT, SIGTERM, SIGUSR1}) {
    interrupt(number, save);
    CHECK(read_file(out.file) == out.plan);
    CHECK(out.names() == Strings{"file"});
  }
  interrupt(SIGKILL, save);
  CHECK(read_file(out.file) == out.plan);

  write_file(out.scratch / "libacme.so.1", build_library({"libacme.so.1"}));
  const Strings draft = {"catalog", "new", out.scratch / "libacme.so.1", "--to", out.scratch / "drafts"};
  interrupt(SIGKILL, draft);
  CHECK(out.nvfind(draft).code == 0);
  CHECK_CONTAINS(read_file(out.scratch / "drafts/acme.yaml"), "libacme.so.1");
}

TEST_CASE("a plan is saved behind a link, also a dangling one") {
  const OldOutput out;
  for (const std::string name : {"file", "absent"}) {
    const std::string link = out.scratch / ("links/" + name);
    make_link(link, name + "-next");
    make_link(link + "-next", "../out/" + name);
    REQUIRE(out.save(link).code == 0);
    CHECK(disk::look(link).link == name + "-next");
    CHECK(read_file(out.scratch / ("out/" + name)) == out.plan);
  }
  make_link(out.scratch / "loop", "loop");
  CHECK(out.save(out.scratch / "loop").code == 2);
  CHECK(out.save(out.scratch / "out").code == 2);
}

TEST_CASE("a saved plan has the old file's rights, or else the umask's") {
  const OldOutput out;
  REQUIRE(out.script(R"(umask 027; NVFIND plan cublas --output "$1-new")").code == 0);
  CHECK(mode_of(out.file + "-new") == 0640);
  const auto check_kept = [&] {
    const std::string before = rights_of(out.file);
    REQUIRE(out.save(out.file).code == 0);
    CHECK(rights_of(out.file) == before);
  };
  give_away(out.file, 0604);
  check_kept();
  add_acl(parent_of(out.file), true);
  check_kept();
  add_acl(out.file);
  check_kept();
}

TEST_CASE("the file's permissions decide whether a plan is saved, and not the directory's") {
  const OldOutput out;
  const auto save = [&](unsigned directory_mode, unsigned file_mode) {
    give_away(parent_of(out.file), directory_mode);
    give_away(out.file, file_mode);
    const std::string before = rights_of(out.file);
    const int code = nvfind_unprivileged(out, {"plan", "cublas", "--output", out.file}).code;
    CHECK(rights_of(out.file) == before);
    CHECK(out.names() == Strings{"file"});
    return code;
  };
  CHECK(save(0777, 0444) == 2);
  CHECK(read_file(out.file) == "old");
  for (const unsigned directory_mode : {0555U, 0777U}) {
    CHECK(save(directory_mode, 0666) == 0);
    CHECK(nlohmann::json::accept(read_file(out.file)));
    write_file(out.file, std::string(100'000, 'x'));
  }
}

TEST_CASE("a plan is saved in a file that is mounted, and a full disk leaves the old one") {
  const OldOutput out;
  const Finished finished = run_with_mounts(R"(cd "${1%/*}"; mkdir disk; mount -t tmpfs -o size=64k none disk
    echo old >disk/real; mount --bind disk/real file; cat /dev/zero >disk/filler || :
    NVFIND plan cublas nvrtc headers:nvrtc --output file || cat file
    rm disk/filler; NVFIND plan cublas --output file >/dev/null; cat disk/real)",
                                            out.file, out.variables);
  CHECK(finished.out == "old\n" + out.plan);
  CHECK_CONTAINS(finished.err, "make room");
  CHECK(out.names().size() == 2);
}

TEST_CASE("a plan goes to a descriptor or a pipe as it is") {
  const OldOutput out;
  const std::string paths = out.nvfind({"plan", "cublas"}).out;
  CHECK(out.script("NVFIND plan cublas --output /dev/stdout | cat").out == out.plan + paths);
  CHECK(out.save("/dev/stdout").out == out.plan + paths);
  CHECK(out.script(R"(NVFIND plan cublas --output /proc/self/fd/3 3>>"$1"; cat "$1")").out ==
        paths + "old" + out.plan);
  CHECK(out.script(R"sh(exec 3>"$1"; NVFIND plan cublas --output /proc/$$/fd/3; cat /proc/$$/fd/3)sh").out ==
        paths + out.plan);
  CHECK(out.save("/dev/null").code == 0);
  CHECK(out.save("/dev/full").code == 2);
  make_fifo(out.file + "-fifo");
  CHECK(out.script(R"(NVFIND plan cublas --output "$1-fifo" >/dev/null & cat "$1-fifo"; wait)").out ==
        out.plan);
}

TEST_CASE("trace tries its report's file without touching it") {
  skip_unless_programs_start();
  const OldOutput out;
  CHECK(out.script(R"(NVFIND trace --output "$1-new" -- no-such-command)").code == 127);
  CHECK(out.names() == Strings{"file"});
  CHECK(out.script(R"(NVFIND trace --output "$1-new" -- /bin/ls -A "${1%/*}")").out == "file\n");
  CHECK(
      out.script("NVFIND trace --output /dev/stdout -- /bin/echo own").out.starts_with("own\nnothing asks"));
  make_fifo(out.file + "-fifo");
  CHECK_CONTAINS(out.script(R"(NVFIND trace --output "$1-fifo" -- /bin/true & cat "$1-fifo"; kill $!)").out,
                 "nothing asks");
  const Finished late = out.nvfind({"trace", "--output", "/dev/full", "--", "/bin/true"});
  CHECK(late.code == 0);
  CHECK_CONTAINS(late.err, "cannot write to /dev/full");
  CHECK_CONTAINS(late.err, "nothing asks");
}

TEST_CASE("CMake's nvfind_toolkit refuses an empty directory") {
  const Scratch scratch;
  write_file(scratch / "use.cmake",
             "include(\"" NVFIND_SOURCE
             "/tools/cmake/nvfindImport.cmake\")\nnvfind_toolkit(OPTIONS --to \"\" --copy)\n");
  CHECK_CONTAINS(run({{NVFIND_CMAKE, "-P", scratch / "use.cmake"}}).err, "the directory after --to is empty");
}

TEST_CASE("an empty name of what to write is refused") {
  Kit kit;
  make_directories(kit.scratch / "home");
  kit.variables["HOME"] = kit.scratch / "home";
  for (const std::string& words : Strings{"plan nvrtc --output", "trace --output", "bundle nvrtc --to",
                                          "toolkit --to", "catalog new " + kit.nvrtc + " --to"}) {
    for (const char* empty : {" ''", "= --json"}) {
      const Finished refused = run_script(cat("cd; NVFIND ", words, empty), {}, kit.variables);
      INFO(words << empty);
      CHECK(refused.code == 2);
      CHECK_CONTAINS(refused.out + refused.err, "the name is empty");
    }
  }
  CHECK(disk::list(kit.scratch / "home").names.empty());

  nvfind_resolver* resolver = nullptr;
  nvfind_error* failure = nullptr;
  char* json = nullptr;
  REQUIRE(nvfind_resolver_new(nullptr, &resolver, nullptr) == NVFIND_OK);
  REQUIRE(nvfind_toolkit(resolver, nullptr, 0, "", 0, 1, &json, &failure) == NVFIND_USAGE);
  CHECK(std::string(nvfind_error_cause(failure)->code) == "destination-unnamed");
  nvfind_error_free(failure);
  nvfind_resolver_free(resolver);
}

}  // namespace nvfind::test

// A program that works alone does just the same under `run --` and `trace`.
#include <csignal>

#include "support/catch.hpp"
#include "support/habits.hpp"

namespace nvfind::test {
namespace {

struct WorkingProgram {
  std::string name;
  std::string script;
  std::string shows;         ///< What its output or files have alone, which proves that it worked.
  std::string run_says{};    ///< If it is empty, nvfind says nothing.
  std::string trace_says{};  ///< If it is empty, the report has no gap.
  std::string probe{};       ///< A command that fails if this machine cannot run it.
};

std::string signalled(const std::string& how, int number, const std::string& first = {}) {
  return cat("habits drive ", how, " ", number, " WATCH habits ", first, " count-signals ready await ",
             number, " describe");
}

std::vector<WorkingProgram> programs_with_data() {
  return {
      {"a library is given while its data is descriptor 2", "WATCH habits open-data ?libnet.so.12 end-data",
       "begin end, locked: 1"},
      {"a probe fails then", "WATCH habits open-data ?libnet.so.13 ?libcuda.so.1 end-data", "begin end"},
      {"the engine fails then", "WATCH env NVFIND_CUDA=x habits open-data ?libnet.so.12 end-data",
       "begin end"},
      {"its data has the inode of the deleted stream",
       "exec 2>old-log; exec WATCH habits open-data ?libnet.so.13 end-data", "begin end"},
      {"it was started with no standard streams",
       "WATCH sh -c 'habits ?libnet.so.13 2>data; echo $? >code' <&- >&- 2>&-", "42"},
      {"its parent parses its errors", "WATCH sh -c 'echo \"[$(habits ?libnet.so.13 2>&1)]\"'", "[]"},
      {"nobody reads its errors",
       "mkfifo pipe; exec 3<>pipe 2>pipe 3<&-; WATCH habits ?libnet.so.13 describe", "children -1"},
      {"it limits the size of files",
       "WATCH habits limit size hard 0 ?libnet.so.13 libjit.so.12 describe | cat", "opened"},
      {"it saves its environment", "WATCH sh -c 'env -i $(env) habits libjit.so.12'", "opened"},
      {"it is a script",
       "printf '#!/bin/sh\\necho $0' >s; chmod +x s; WATCH ./s; PATH=:$PATH WATCH s | wc -l", "./s\n1"},
  };
}

std::vector<WorkingProgram> programs_with_tls(const std::string& loader) {
  const std::string unwatched = "runs without nvfind";
  return {
      {"it looks at itself", "WATCH habits count-signals libjit.so.12 ?libnet.so.12 describe", "children -1",
       "gave"},
      {"it has much static TLS", "WATCH habits-tls libjit.so.12 describe", "opened"},
      {"and tunables of its own",
       "GLIBC_TUNABLES=glibc.rtld.optional_static_tls=0x800 WATCH habits-tls $TOP/found/liblarge.so describe",
       "opened"},
      {"it needs all the room that dlopen has", "WATCH habits-some $TOP/found/libroom.so", "opened"},
      {"it uses a library's aligned TLS as static", "WATCH habits-aligned", "", unwatched, unwatched},
      {"it keeps only LD_AUDIT", "WATCH env -u _NVFIND_AUDIT habits-tls libjit.so.12", "opened"},
      {"another audit module comes after ours",
       "WATCH sh -c 'LD_AUDIT=${LD_AUDIT:+$LD_AUDIT:$TOP/found/libauditor.so} habits-tls libjit.so.12'",
       "opened"},
      {"it wants every namespace", "GLIBC_TUNABLES=glibc.rtld.nns=16 WATCH habits libjit.so.12", "opened",
       unwatched, unwatched},
      {"the loader is the command", cat("WATCH ", loader, " $TOP/bin/habits-tls libjit.so.12 describe"),
       "opened"},
      {"and has a library path of its own",
       cat("WATCH ", loader, " --library-path $TOP/old $TOP/bin/habits libjit.so.12"), "opened"},
      {"ldd relocates it", "WATCH ldd -r $TOP/bin/habits-tls | sed 's/(0x.*//'", "libtls.so => "},
      {"it runs under valgrind",
       "WATCH valgrind --error-exitcode=9 habits-tls libjit.so.12 2>log; grep -c 'ERROR SUMMARY' log; rm log",
       "opened\n1", "", unwatched, "valgrind -q /bin/true"},
      {"valgrind counts errors", "WATCH valgrind -q --error-exitcode=9 /bin/true; echo $?", "0", unwatched,
       unwatched, "valgrind -q /bin/true"},
      {"a thread uses 10 kB of 16", "WATCH habits small-stack libjit.so.12", "opened", "", "",
       "habits small-stack; [ $? = 42 ]"},
      {"it is linked statically", "WATCH $TOP/bin/static; echo $?", "5", unwatched, unwatched},
  };
}

std::vector<WorkingProgram> programs_with_limits() {
  const std::string filter = "seccomp filter of its own";
  // A sanitizer in nvfind needs descriptors of its own.
  const std::string cramped = is_sanitized() ? "ended without an answer" : "";
  return {
      {"it forbids clone", "WATCH habits forbid-clone libjit.so.12", "opened", filter, filter},
      {"it does so in a container", "habits like-docker exec WATCH habits forbid-clone libjit.so.12",
       "opened", filter, filter},
      {"it allows only what the loader does",
       "WATCH habits libjit.so.12 only-loading ?libnet.so.12 ?libm.so.6", "opened", filter, filter},
      {"it shuts itself in before it ends", "WATCH habits libjit.so.12 only-ending", "opened"},
      {"it has one free descriptor", "WATCH habits limit files hard 1 libjit.so.12", "opened", cramped},
      {"its next child starts a namespace", "WATCH habits unshare libjit.so.12 fork", "child 1792",
       "namespace", "", "habits unshare; [ $? = 42 ]"},
      {"a library that asks was deleted", "cp $TOP/found/libasker.so .; WATCH habits ./libasker.so", "opened",
       "left to the loader"},
  };
}

std::vector<WorkingProgram> programs_with_signals() {
  std::vector<WorkingProgram> programs = {
      {"it has left the job", signalled("job", SIGTERM, "lead-group"), "signal 15: 1"},
      {"the job is suspended",
       cat("habits drive suspend ", SIGTSTP, " WATCH habits catch ", SIGUSR2, " ready await ", SIGUSR2),
       cat("stopped by ", SIGTSTP)},
      {"it tells its parent", cat("habits catch ", SIGUSR1, " drive job 0 WATCH habits tell-parent ready"),
       "told 1"},
      {"hangups come all the time",
       cat("habits drive storm ", SIGHUP, " WATCH habits ignore-hangup ready repeat 20 libjit.so.12"),
       "20 times"},
  };
  for (const int number : {SIGTERM, SIGXCPU, SIGPWR, SIGRTMIN + 1}) {
    for (const std::string whom : {"job", "process"})
      programs.push_back(
          {cat("the ", whom, " gets ", number), signalled(whom, number), cat("signal ", number, ": 1")});
  }
  for (const int number : {SIGKILL, SIGXCPU}) {
    programs.push_back(
        {cat("it dies of ", number),
         cat("ulimit -c 0; habits drive process ", number, " WATCH habits ready linger; sleep 0.2"),
         cat("status ", number)});
  }
  return programs;
}

void add_programs(const Habits& site) {
  site.add_linked("some", static_tls_code(1000));
  site.add_linked("aligned", "__thread int shared __attribute__((aligned(256)));",
                  "extern __thread int shared __attribute__((tls_model(\"initial-exec\")));\nint get(void) { "
                  "return shared; }");
  site.library("found", {.soname = "libroom.so", .code = static_tls_code(1600)});
  site.library("found", {.soname = "liblarge.so", .code = static_tls_code(3000)});
  site.library("found", {.soname = "libauditor.so", .code = "unsigned la_version(unsigned v) { return v; }"});
  site.library("found", {.soname = "libasker.so", .code = R"(#include <unistd.h>
    __attribute__((constructor)) static void ask(void) { unlink("libasker.so"); dlopen("libjit.so.12", RTLD_NOW); })"});
  write_file(site.scratch / "static.c", "int main(void) { return 5; }");
  run_tool({NVFIND_CC, "-static", "-o", site.scratch / "bin/static", site.scratch / "static.c"});
}

void compare_under_nvfind(const Habits& site, const WorkingProgram& program) {
  INFO(program.name << ": " << program.script);
  if (!program.probe.empty() && site.observe(program.probe, {}).code != 0) {
    WARN("left out, since this machine cannot run `" << program.probe << "`: " << program.name);
    return;
  }
  const Observed alone = site.observe(program.script, {});
  std::string all = alone.out;
  for (const auto& [name, bytes] : alone.files) all += bytes;
  CHECK_CONTAINS(all, program.shows);
  for (const std::string words : {"run", "trace"}) {
    const Observed watched = site.observe(program.script, words);
    INFO("under " << words << ", which said:\n" << watched.said);
    CHECK(watched.code == alone.code);
    CHECK(watched.out == alone.out);
    CHECK(watched.err == alone.err);
    CHECK(watched.files == alone.files);
    const std::string& expected = words == "run" ? program.run_says : program.trace_says;
    CHECK_CONTAINS(watched.said, expected);
    if (expected.empty()) CHECK(watched.said.find(words == "run" ? "nvfind" : "traced") == std::string::npos);
  }
}

}  // namespace

TEST_CASE("a program that works alone does the same under run and trace") {
  skip_unless_programs_start();
  const Habits site;
  add_programs(site);
  const std::string loader =
      first_line(site.observe("ldd $TOP/bin/habits | grep -o '/[^ ]*/ld-[^ ]*'", {}).out);
  for (const auto& programs :
       {programs_with_data(), programs_with_tls(loader), programs_with_limits(), programs_with_signals()}) {
    for (const WorkingProgram& program : programs) compare_under_nvfind(site, program);
  }
}

TEST_CASE("a thread's stack loses no more to the module than the manual says") {
  skip_unless_programs_start();
  const Habits site;
  if (site.observe("habits stack-room", {}).code != 42) skip_test("this system has no stacks of 16 kB");
  site.add_linked("some", static_tls_code(1000));
  for (const std::string script : {"WATCH habits stack-room", "WATCH habits-some stack-room"})
    CHECK(std::stoi(site.observe(script, {}).out) - std::stoi(site.observe(script, "run").out) <= 192);
}

}  // namespace nvfind::test

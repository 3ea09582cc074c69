// The audit module must never be what breaks a program.
#include <csignal>

#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/habits.hpp"

namespace nvfind::test {
namespace {

const Strings& watching_commands() {
  static const Strings commands = {"run --quiet", "trace --output /dev/null", "run --enforce jit"};
  return commands;
}

}  // namespace

// qemu cannot follow an exec, so this one starts each program itself.
TEST_CASE("the audit module needs only its variables") {
  const Bystander site;
  const std::string opener = site.opener();
  const auto launch = nlohmann::json::parse(site.under("run --dry-run --json", {opener}).out);
  const std::string engine = site.scratch / "engine";
  write_file(engine, cat("#!/bin/sh\nexec ", NVFIND_EMULATOR, " '", NVFIND_PROGRAM, "' \"$@\"\n"));
  std::filesystem::permissions(engine, std::filesystem::perms::owner_all);
  const auto with_engine = [&](const std::string& path) {
    Strings words = split(is_emulated() ? NVFIND_EMULATOR : "env", " ");
    Variables variables = site.variables;
    for (const auto& [name, value] : launch.at("variables").items()) {
      // qemu's own loader would try to use the module.
      if (name == "LD_AUDIT" && is_emulated()) words.emplace_back("-E");
      const std::string text =
          name == "LD_AUDIT" ? value.get<std::string>() : cat("H", path, ",", value.get<std::string>());
      if (name == "LD_AUDIT") words.push_back(cat(name, "=", text));
      if (name != "LD_AUDIT") variables[name] = text;
    }
    append(words, Strings{opener, "libsparse.so.12", site.jit});
    return run({words, variables});
  };
  CHECK(split(with_engine(engine).out, "\n") == Strings{site.sparse, site.jit});
  // An engine that is gone, fails or says nothing of use leaves the loader to itself.
  for (const char* broken : {"/no/such/engine", "/bin/false", "/bin/echo"})
    CHECK(split(with_engine(broken).out, "\n") == Strings{"missing", site.jit});
}

TEST_CASE("a watched program has its own descriptors, signals, children and exit code") {
  skip_unless_programs_start();
  const Bystander site;
  const std::string program = site.program({.soname = {}, .code = R"(
    #include <fcntl.h>
    #include <signal.h>
    #include <sys/wait.h>
    #include <unistd.h>
    static void on_child(int number) { printf("signal %d\n", number); }
    int main(int count, char** words) {
      sigset_t mask;
      signal(SIGCHLD, on_child);
      if (count > 2) for (int i = 0; i < 3; ++i) close(i);
      int found = dlopen("libsparse.so.12", RTLD_NOW) || dlopen(words[1], RTLD_NOW);
      for (int i = 0; i < 64; ++i) if (fcntl(i, F_GETFD) >= 0) printf("open %d\n", i);
      sigprocmask(SIG_BLOCK, NULL, &mask);
      for (int i = 1; i < 32; ++i) if (sigismember(&mask, i) || signal(i, SIG_DFL) == SIG_IGN) printf("held %d\n", i);
      printf("wait %d\n", waitpid(-1, NULL, WNOHANG | __WALL));
      return 40 + found;
    })"});
  const Finished plain = site.plain({program, site.jit});
  for (const auto& words : watching_commands()) {
    INFO(words);
    const Finished watched = site.under(words, {program, site.jit});
    CHECK(watched.out == plain.out);
    CHECK(watched.code == 41);
    CHECK(site.under(words, {"sh", "-c", "kill -TERM $$"}).code == 128 + SIGTERM);
    CHECK(site.under(words, {"no-such-command"}).code == 127);
  }
  CHECK(site.under("run", {program, "/nothing", "without standard streams"}).code == 41);
}

TEST_CASE("libraries are supplied to threads with small stacks, and after a fork") {
  skip_unless_programs_start();
  const Bystander site;
  const std::string program = site.program({.soname = {}, .code = R"(
    #include <limits.h>
    #include <pthread.h>
    #include <sys/wait.h>
    #include <unistd.h>
    static void* load(void* name) { return dlopen(name, RTLD_NOW); }
    static void* idle(void* name) { return name; }
    int main(void) {
      int failed = 0, status = 0;
      if (fork() == 0) _exit(!load("libsparse.so.12"));
      pthread_t threads[8];
      for (int i = 0; i < 8; ++i) {
        pthread_attr_t small;
        pthread_attr_init(&small);
        pthread_attr_setstacksize(&small, PTHREAD_STACK_MIN + (i ? 16384 : 0));
        if (pthread_create(&threads[i], &small, i ? load : idle, i % 2 ? "libsparse.so.12" : "libjit.so.12")) return 9;
      }
      for (int i = 0; i < 8; ++i) {
        void* handle;
        pthread_join(threads[i], &handle);
        failed += !handle;
      }
      wait(&status);
      return failed + status;
    })"});
  CHECK(site.under("run", {program}).code == 0);
}

TEST_CASE("a program whose libraries have much static TLS starts") {
  skip_unless_programs_start();
  Bystander site;
  site.variables["LD_LIBRARY_PATH"] = site.scratch / "tls";
  site.variables["GLIBC_TUNABLES"] = "glibc.malloc.perturb=0";
  const std::string program = site.program(
      {.soname = {},
       .needs = {"libjit.so.12", "libtls.so"},
       .runpath = site.scratch / "kit/lib",
       .code =
           R"(int main(int count, char** words) { return printf("%s %s", words[count - 1], getenv("GLIBC_TUNABLES")) < 0; })"});
  write_file(site.scratch / "script", "#!" + program + " option\n");
  std::filesystem::permissions(site.scratch / "script", std::filesystem::perms::owner_all);
  for (const auto& words : watching_commands()) {
    site.library("tls", {"libtls.so"});
    const std::string usual = site.under(words, {program, "last"}).out;
    CHECK(usual.starts_with("last glibc.malloc.perturb=0"));
    for (const std::size_t size : {3000U, 100'000U, 4'000'000U}) {
      INFO(words << " with " << size);
      site.library("tls", {.soname = "libtls.so", .code = static_tls_code(size)});
      for (const std::string& command : {program, site.scratch / "script"}) {
        const Finished finished = site.under(words, {command, "last"});
        CHECK(finished.err.empty());
        CHECK(finished.out == usual);  // Its children do not inherit the reserve.
      }
    }
    // CUDA's runtime has data like this.
    site.library("tls", {.soname = "libtls.so",
                         .code = replace_all(static_tls_code(4096, 4096), "initial-exec", "global-dynamic")});
    CHECK(site.under(words, {program}).err.empty());
    site.library("tls", {.soname = "libtls.so", .code = static_tls_code(4096, 4096)});
    const Finished aligned = site.under(words, {program});
    CHECK(aligned.code == 0);
    CHECK_CONTAINS(aligned.err, "runs without nvfind");
  }
}

TEST_CASE("a program whose malloc has dynamic TLS runs without the module") {
  skip_unless_programs_start();
  Bystander site;
  site.variables["LD_LIBRARY_PATH"] = site.scratch / "tls";
  const std::string counting = R"(
    static __thread long calls __attribute__((tls_model("global-dynamic")));
    void* __libc_malloc(size_t);
    void* NAME(size_t size) { ++calls; return __libc_malloc(size); })";
  const std::string program = site.program(
      {.soname = {}, .needs = {"libtls.so"}, .code = "int main(void) { return malloc(1) ? 42 : 1; }"});
  for (const std::string name : {"malloc", "my_malloc"}) {
    site.library("tls", {.soname = "libtls.so", .code = replace_all(counting, "NAME", name)});
    for (const auto& words : watching_commands()) {
      const Finished finished = site.under(words, {program});
      INFO(words << " with " << name << "\n" << finished.err);
      CHECK(finished.code == 42);
      CHECK((finished.err.find("runs without nvfind") != std::string::npos) == (name == "malloc"));
    }
  }
}

TEST_CASE("another audit module stays, and one nvfind runs under another") {
  skip_unless_programs_start();
  Bystander site;
  const std::string other = site.library(
      "other", {.soname = "libother.so", .code = "unsigned la_version(unsigned v) { return v; }"});
  const std::string opener = site.opener();
  const std::string report = site.scratch / "outer";
  const Finished nested = site.under(
      "trace --output " + report,
      {NVFIND_PROGRAM, "run", "--", NVFIND_PROGRAM, "run", "--quiet", "--", opener, "libsparse.so.12"});
  CHECK(nested.out == site.sparse + "\n");
  CHECK(nested.err.empty());
  CHECK_CONTAINS(read_file(report), site.sparse);
  if (is_sanitized()) skip_test("a sanitizer's runtime cannot start beside a second libc");
  site.variables["LD_AUDIT"] = other;
  const Finished both = site.under(
      "run", {NVFIND_PROGRAM, "run", "--", "sh", "-c", "echo $LD_AUDIT; " + opener + " libjit.so.12"});
  const Strings lines = split(both.out, "\n:");
  REQUIRE(lines.size() == 3);
  CHECK(lines[0] == other);
  CHECK(lines[2] == site.jit);
}

TEST_CASE("what is out of the module's reach gets a warning, and --enforce refuses it") {
  const Bystander site;
  const auto launch_of = [&](const std::string& words, const std::string& program) {
    return nlohmann::json::parse(site.under(words + " --dry-run --json", {program}).out);
  };
  const auto cause_for = [&](const std::string& program) {
    const auto error = launch_of("run --enforce jit", program).at("error");
    const auto warning = launch_of("run", program).at("warnings").at(0);
    CHECK(error.at("code") == "not-available");
    CHECK(warning.at("code") == "unwatched");
    CHECK(warning.at("grounds").at(0).at("cause") == error.at("cause"));
    CHECK(!warning.at("fix").get<std::string>().empty());
    return error.at("cause").get<std::string>();
  };
  write_file(site.scratch / "static.c", "void _start(void) {}");
  run_tool({NVFIND_CC, "-static", "-nostdlib", "-o", site.scratch / "static", site.scratch / "static.c"});
  CHECK(cause_for(site.scratch / "static") == "static-program");
  CHECK(cause_for(site.program({.soname = {}, .loader = "/lib/ld-musl-x86_64.so.1"})) == "foreign-loader");

  const std::string program = site.program({});
  copy_program(site.scratch / "lone/nvfind");
  for (const std::string command : {"run", "trace"}) {
    const Finished lone =
        run({{site.scratch / "lone/nvfind", command, "--json", "--", program}, site.variables});
    CHECK(lone.code == 4);
    CHECK_CONTAINS(lone.out, "module-absent");
  }
  // Its owner gains nothing by that.
  std::filesystem::permissions(program, std::filesystem::perms::set_uid, std::filesystem::perm_options::add);
  CHECK(launch_of("run", program).at("warnings").empty());
}

}  // namespace nvfind::test

// What `trace` and `check --pid` see of real processes.
#include <csignal>

#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

/// Starts a program that opens these files, runs `meanwhile` in sh, and checks the process.
nlohmann::json check_while_running(const Bystander& site, const Strings& files,
                                   const std::string& meanwhile = "true") {
  Strings command = {site.program({.soname = {}, .code = R"(
    int main(int count, char** words) {
      for (int i = 2; i < count; ++i) if (!dlopen(words[i], RTLD_LAZY)) return 99;
      return system(words[1]) != 0;
    })"}),
                     cat(meanwhile, "; '", NVFIND_PROGRAM, "' check --json --pid $PPID")};
  append(command, files);
  const Finished finished = site.plain(command);
  INFO(finished.err);
  REQUIRE(finished.code != 99);
  return nlohmann::json::parse(finished.out);
}

}  // namespace

TEST_CASE("trace tells who asked for each library, and what the loader gave") {
  skip_unless_programs_start();
  Bystander site;
  site.variables["LD_LIBRARY_PATH"] = site.scratch / "old";
  site.library("kit/lib", {.soname = "libsparse.so.12", .needs = {"libjit.so.12"}});
  const std::string program =
      site.program({.soname = {},
                    .needs = {"libsparse.so.12"},
                    .runpath = "$ORIGIN/../kit/lib",
                    .code = "int main(void) { puts(\"out\"); fflush(stdout); abort(); }"});
  const auto report = site.trace({"sh", "-c", program + "; exit 7"});
  INFO(report.dump(2));
  CHECK(report.at("exit_code") == 7);
  CHECK(report.at("problems").empty());
  REQUIRE(report.at("files").size() == 2);
  const auto& sparse = report.at("files")[0];
  const auto& jit = report.at("files")[1];
  CHECK(sparse.at("asked_by") == program);
  CHECK(sparse.at("cause") == "by-runpath");
  CHECK(sparse.at("needs") == nlohmann::json{1});
  CHECK(jit.at("asked_by") == sparse.at("path"));
  CHECK(jit.at("path") == site.old_jit);
  CHECK(jit.at("cause") == "by-library-path");

  const Finished crashed = site.under("trace", {program});
  CHECK(crashed.code == 128 + SIGABRT);
  CHECK(crashed.out == "out\n");
  CHECK_CONTAINS(crashed.err, "libjit.so.12  " + site.old_jit);
  CHECK(site.trace({program}).at("signal") == SIGABRT);
}

TEST_CASE("trace tells of a later name than the catalog's, unless the program only probes for it") {
  skip_unless_programs_start();
  Bystander site;
  const std::string program = site.program(
      {.soname = {}, .needs = {"libnet.so.14"}, .code = "int main(void) { return 0; }"}, "linked");
  CHECK(problems_in(site.trace({program})) == Strings{"error not-found", "warning old-catalog"});
  CHECK(problems_in(site.trace({site.opener(), "libnet.so.14", "libc.so.6"})).empty());
  site.variables["LD_LIBRARY_PATH"] = parent_of(site.library("new", {"libnet.so.14"}));
  CHECK(problems_in(site.trace({program})) == Strings{"warning old-catalog"});
}

TEST_CASE("trace names the cause of a failure, and mends nothing") {
  skip_unless_programs_start();
  Bystander site;
  const std::string opener = site.opener();
  const auto missed = site.trace({site.program({.soname = {}, .needs = {"libsparse.so.12"}})});
  CHECK(missed.at("exit_code") == 127);
  CHECK(problems_in(missed) == Strings{"error not-found"});
  CHECK_CONTAINS(missed.at("problems")[0].at("fix").get<std::string>(), site.sparse);

  CHECK(problems_in(site.trace({opener, "libjit.so", "libjit.so.12", site.jit})).empty());
  // The program did without it.
  CHECK(problems_in(site.trace({opener, "libnet.so.13", site.jit})) == Strings{"warning not-found"});

  // The loader unmaps both files when it cannot bind them.
  site.variables["LD_LIBRARY_PATH"] = site.scratch / "old";
  const auto unbound = site.trace({opener, site.sparse});
  CHECK(unbound.at("exit_code") == 1);
  REQUIRE(problems_in(unbound) == Strings{"error conflict"});
  CHECK(unbound.at("problems")[0].at("grounds")[0].at("facts").at("symbol") == "jit_new");

  write_file(site.old_jit, "not a library");
  CHECK(problems_in(site.trace({opener, "libjit.so.12"})) == Strings{"error damaged"});
}

TEST_CASE("trace passes a signal on, and refuses a report that it cannot write before it starts") {
  skip_unless_programs_start();
  const Bystander site;
  const Finished ended = site.under(
      "trace", {"sh", "-c", "trap 'exit 5' TERM; (kill -TERM $PPID); while :; do sleep 0.05; done"});
  CHECK(ended.code == 5);
  CHECK_CONTAINS(ended.err, "nothing asks for a library");
  const Finished refused = site.under("trace --output /no/such/folder/report", {"echo", "ran"});
  CHECK(refused.code == 2);
  CHECK(refused.out.empty());
}

TEST_CASE("check --pid and trace judge what a process has mapped") {
  skip_unless_programs_start();
  const Bystander site;
  const auto problems = [&](const Strings& files) {
    Strings command = {site.opener()};
    append(command, files);
    Strings found = problems_in(check_while_running(site, files));
    CHECK(problems_in(site.trace(command)) == found);
    return found;
  };
  const auto release = [&](const std::string& name, const std::string& version) {
    const std::string path = site.library(version, {name});
    std::filesystem::rename(path, path + version);
    return path + version;
  };
  CHECK(problems({site.jit, site.sparse}).empty());
  CHECK(problems({site.jit, site.old_jit}) == Strings{"error two-copies"});
  CHECK(problems({site.jit, site.library("new", {"libnet.so.13"})}) == Strings{"error mixed-majors"});
  const std::string net = release("libnet.so.12", ".1.0");
  CHECK(problems({net, release("libnet_part.so.12", ".1.0")}).empty());
  CHECK(problems({net, release("libnet_part.so.12", ".3.0")}) == Strings{"error mixed-releases"});

  const auto sound = check_while_running(site, {site.jit, site.sparse});
  REQUIRE(sound.at("files").size() == 2);
  CHECK(sound.at("files")[0].at("path") == site.sparse);
  CHECK(problems_in(check_while_running(site, {site.jit}, cat("mv ", site.old_jit, " ", site.jit))) ==
        Strings{"warning replaced"});
  CHECK(run_nvfind({"check", "--pid", "2147483647"}).code == 2);
}

TEST_CASE("check --pid reads a container's files through its own root") {
  skip_unless_programs_start();
  skip_without_mounts();
  const Bystander site;
  // Only in the process's own mounts is there a file in this directory.
  std::filesystem::create_directories(site.scratch / "inside");
  const std::string waiter = site.program({.soname = {}, .code = R"(
    #include <unistd.h>
    int main(int count, char** words) {
      for (int i = 1; i < count; ++i) dlopen(words[i], RTLD_LAZY);
      printf("%d\n", getpid());
      fflush(stdout);
      return pause();
    })"});
  const std::string inside = site.scratch / "inside/libjit.so.12";
  const Finished finished = run_script(
      cat("unshare -rm sh -c 'mount --bind ", site.scratch / "old", " ", parent_of(inside), " && exec ",
          waiter, " ", inside, " ", site.jit, "' | { read pid; NVFIND check --json --pid $pid; kill $pid; }"),
      {}, site.variables);
  INFO(finished.out << finished.err);
  const auto report = nlohmann::json::parse(finished.out);
  CHECK(problems_in(report) == Strings{"error two-copies"});
  CHECK_CONTAINS(report.at("problems")[0].at("message").get<std::string>(), "/root" + inside);
}

}  // namespace nvfind::test

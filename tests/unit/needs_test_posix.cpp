// What `run` and `trace` make of a program's needs, with the real loader.
#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

/// It opens each argument, and then fails.
std::string failing_opener(const Bystander& site) {
  return site.program({.soname = {}, .code = R"(
    int main(int count, char** words) { for (int i = 1; i < count; ++i) dlopen(words[i], RTLD_NOW); return 3; })"},
                      "failing");
}

std::string first_unchecked(const nlohmann::json& report) {
  return report.at("coverage").at("unchecked").at(0).at("cause");
}

/// A package whose extension is linked to libplain.so.1, and requires version 1.5 of it for CUDA 12.
class Packaged : public Bystander {
 public:
  Packaged() {
    write_file(scratch / "layer/plain.yaml",
               "description: x\npackages: {pypi: plain-cu<major>}\nlibrary: {linux: libplain.so.1}\n");
    write_file(scratch / "site-packages/acme-2.0.dist-info/METADATA", "Requires-Dist: plain-cu12==1.5.0\n");
    write_file(scratch / "site-packages/acme-2.0.dist-info/RECORD", "acme/core.so,,\n");
  }

  std::string release(const std::string& folder, const std::string& version) const {  // NOLINT(*-nodiscard)
    const std::string path = library(folder, {"libplain.so.1"});
    std::filesystem::rename(path, path + version);
    make_link(path, name_of(path) + version);
    return path;
  }

  std::string extension = library("site-packages/acme", {.soname = "core.so", .needs = {"libplain.so.1"}});
};

}  // namespace

TEST_CASE("run replaces a file that is older than its package needs, and leaves a newer one") {
  skip_unless_programs_start();
  Packaged site;
  const std::string own = site.release("kit/lib", ".5.0");
  site.variables["LD_LIBRARY_PATH"] = parent_of(site.release("older", ".4.9"));
  const Strings command = {site.opener(), site.extension, "libplain.so.1"};
  const auto report = site.trace(command);
  REQUIRE(problems_in(report) == Strings{"error requirement"});
  CHECK(report.at("problems")[0].at("steps")[0].at("path") == own);
  const Finished mended = site.under("run", command);
  CHECK_CONTAINS(mended.out, own);
  CHECK_CONTAINS(mended.err, "acme 2.0 needs plain-cu12==1.5.0");

  site.variables["LD_LIBRARY_PATH"] = parent_of(site.release("newer", ".6.0"));
  const Finished left = site.under("run", command);
  CHECK_CONTAINS(left.out, "/newer/");
  CHECK(left.err.empty());
}

TEST_CASE("run never supplies a file below the bound, or of another major than the program's") {
  skip_unless_programs_start();
  Packaged site;
  site.release("kit/lib", ".4.0");
  const Finished too_old = site.under("run", {site.opener(), site.extension});
  CHECK(too_old.code == 1);
  CHECK_CONTAINS(too_old.err, "acme 2.0 needs");

  site.variables["CUDA_HOME"] = parent_of(parent_of(site.release("cuda-13.0/lib", ".9.0")));
  site.library("cuda-13.0/lib", {"libnet.so.13"});
  CHECK(site.under("run", {site.opener(), site.extension}).code == 1);
  // With no package, by what is loaded; and a program that has no major gets it.
  const std::string net = site.library("own", {"libnet.so.12"});
  CHECK(site.under("run", {site.opener(), net, "libplain.so.1"}).code == 1);
  CHECK(site.under("run", {site.opener(), net, "libnet.so.13"}).code == 1);
  CHECK(site.under("run", {site.opener(), "libplain.so.1"}).code == 0);
}

TEST_CASE("run gives a library that is opened by path the part of its own release") {
  skip_unless_programs_start();
  Packaged site;
  write_file(site.scratch / "layer/whole.yaml",
             "description: x\nlibrary: {linux: libwhole.so.1, requires: [{name: plain, together: true}]}\n");
  const std::string own = site.release("wheel", ".5.0");
  const std::string whole =
      site.library("wheel", {.soname = "libwhole.so.1", .needs = {"libplain.so.1"}, .runpath = "$ORIGIN"});
  site.variables["LD_LIBRARY_PATH"] = parent_of(site.release("system", ".6.0"));
  const Strings command = {site.opener(), whole, "libplain.so.1"};
  CHECK_CONTAINS(site.plain(command).out, "/system/");
  const Finished mended = site.under("run", command);
  INFO(mended.err);
  CHECK_CONTAINS(mended.out, own);
}

TEST_CASE("trace promises run only where that works") {
  skip_unless_programs_start();
  Bystander site;
  const auto advice = [&](const Strings& command) {
    const auto step = site.trace(command).at("problems").at(0).at("steps").at(0);
    CHECK((site.under("run", command).code == 0) == (step.at("action") == "run"));
    return step.at("action").get<std::string>();
  };
  site.variables["LD_LIBRARY_PATH"] = parent_of(site.old_jit);
  CHECK(advice({site.opener(), site.sparse}) == "run");
  CHECK(advice({site.opener(), "libjit.so.12", site.sparse}) == "prepend");
  site.variables["LD_LIBRARY_PATH"] = parent_of(site.jit) + ":" + parent_of(site.old_jit);
  CHECK(site.plain({site.opener(), "libjit.so.12", site.sparse}).code == 0);

  const std::string preload = cat("LD_PRELOAD=", site.old_jit);
  CHECK(site.under("run", {"env", preload, site.opener(), site.sparse}).err.find("nvfind: ") !=
        std::string::npos);
  CHECK(advice({"env", preload, site.opener(), site.sparse}) != "run");
}

TEST_CASE("trace blames a miss only if the program got no further") {
  skip_unless_programs_start();
  const Bystander site;
  const std::string program = failing_opener(site);
  const std::string later = site.library("own", {"liblater.so"});
  const std::string optional = site.library("own", {.soname = "liboptional.so", .needs = {"libnet.so.13"}});
  for (const auto& missed : {std::string("libnet.so.13"), optional}) {
    CHECK(problems_in(site.trace({program, missed})) == Strings{"error not-found"});
    const auto survived = site.trace({program, missed, later});
    CHECK(problems_in(survived) == Strings{"warning not-found"});
    CHECK(first_unchecked(survived) == "failure-unexplained");
    CHECK(problems_in(site.trace({site.opener(), missed, site.jit})) == Strings{"warning not-found"});
  }
  CHECK_CONTAINS(site.under("trace", {program}).err, "failed with exit code 3: nvfind found no cause");
  CHECK(first_unchecked(site.trace({"true"})) != "failure-unexplained");
}

TEST_CASE("trace names a cause outside the catalog if it stops the catalog's libraries") {
  skip_unless_programs_start();
  Bystander site;
  site.variables["LD_LIBRARY_PATH"] = parent_of(site.jit) + ":" + site.scratch / "own";
  site.library("own", {.soname = "libother.so.1", .exports = {"work@OTHER_1"}});
  const LibrarySpec missing{.soname = "liba.so", .needs = {"libgone.so.1", "libjit.so.12"}};
  const LibrarySpec too_new{
      .soname = "libb.so", .needs = {"libjit.so.12"}, .imports = {{"libother.so.1", {"work@OTHER_2"}}}};
  for (auto [spec, named] : {std::pair{missing, "libgone.so.1"}, {too_new, "OTHER_2"}}) {
    const std::string library = site.library("own", spec);
    spec.soname.clear();
    for (const Strings& command : {Strings{site.opener(), library}, Strings{site.program(spec)}}) {
      const auto problems = site.trace(command).at("problems");
      REQUIRE(problems.size() == 1);
      CHECK(problems[0].at("severity") == "error");
      CHECK_CONTAINS(problems[0].at("message").get<std::string>(), named);
    }
  }
  const std::string unrelated = site.library("own", {.soname = "libc2.so", .needs = {"libgone.so.1"}});
  CHECK(site.trace({site.opener(), site.jit, unrelated}).at("problems").empty());
}

}  // namespace nvfind::test

// What `run` gives a program that has named no requests, and what `run --enforce` gives.
#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"

namespace nvfind::test {

TEST_CASE("run supplies what the loader would not find, to the command and its children") {
  skip_unless_programs_start();
  const Bystander site;
  const std::string linked = site.program({.soname = {}, .needs = {"libsparse.so.12"}});
  REQUIRE(site.plain({linked}).code == 127);
  const std::string said =
      cat("nvfind: libsparse.so.12: gave ", site.sparse, ", as the loader would find none\n",
          "nvfind: libjit.so.12: gave ", site.jit, ", as the loader would find none\n");
  for (const Strings& command :
       {Strings{linked}, Strings{"sh", "-c", "cd / && " + linked + " && true"},
        Strings{site.opener(), "libsparse.so.12"}, Strings{site.opener(), "libsparse.so"},
        Strings{site.opener(), "/gone/libsparse.so.12"}}) {
    INFO(join(command, " "));
    const Finished supplied = site.under("run", command);
    CHECK(supplied.code == 0);
    CHECK(split(supplied.err, "\n").size() == 2);
    if (command.back() == linked) CHECK(supplied.err == said);
    CHECK(site.take_loaded() == Strings{site.jit, site.sparse});
  }
  const Finished quiet = site.under("run --quiet", {linked});
  CHECK(quiet.code == 0);
  CHECK((quiet.out + quiet.err).empty());
}

TEST_CASE("run leaves the loader's choice if it fits, and replaces it if not") {
  skip_unless_programs_start();
  Bystander site;
  const std::string opener = site.opener();
  site.variables["LD_LIBRARY_PATH"] = site.scratch / "old";
  const Finished alone = site.under("run", {opener, "libjit.so.12"});
  CHECK(alone.out == site.old_jit + "\n");
  CHECK(alone.err.empty());
  CHECK(site.take_loaded() == Strings{site.old_jit});

  const auto check_replaced = [&](const Strings& command, const std::string& why) {
    const Finished finished = site.under("run", command);
    CHECK(finished.code == 0);
    CHECK_CONTAINS(finished.err, why);
    CHECK(has(site.take_loaded(), site.jit));
  };
  SECTION("it lacks what a library needs") { check_replaced({opener, site.sparse}, "which lacks jit_new"); }
  SECTION("it lacks what the program needs") {
    check_replaced({site.program({.soname = {}, .imports = {{"libjit.so.12", {"jit_new@JIT"}}}})},
                   "which lacks jit_new");
  }
  SECTION("it is damaged") {
    write_file(site.old_jit, read_file(site.old_jit).substr(0, 3000));
    check_replaced({opener, "libjit.so.12"}, "in place of " + site.old_jit);
  }
  SECTION("it is a stub") {
    site.variables["LD_LIBRARY_PATH"] = parent_of(site.library("stubs", {"libjit.so.12"}));
    check_replaced({opener, "libjit.so.12"}, "stub");
  }
  SECTION("the site refuses it") {
    write_file(site.scratch / "policy/jit.yaml",
               cat("extends: true\nrefuse: {under: ", site.scratch / "old", ", reason: retired}\n"));
    site.variables["NVFIND_CATALOG_PATH"] = site.scratch / "policy:" + site.scratch / "layer";
    check_replaced({opener, "libjit.so.12"}, "retired");
  }
}

TEST_CASE("run and trace see a symbol that has no version") {
  skip_unless_programs_start();
  Bystander site;
  write_file(site.scratch / "layer/net.yaml", "library: {linux: libnet.so.12, symbols: net}\n");
  site.variables["LD_LIBRARY_PATH"] =
      parent_of(site.library("old", {.soname = "libnet.so.12", .exports = {"netOld"}}));
  site.library("kit/lib", {.soname = "libnet.so.12", .exports = {"netOld", "netNew"}});
  const std::string program = site.program({.soname = {}, .imports = {{"libnet.so.12", {"netNew"}}}});
  CHECK(problems_in(site.trace({program})) == Strings{"error conflict"});
  const Finished supplied = site.under("run", {program});
  CHECK(supplied.code == 0);
  CHECK_CONTAINS(supplied.err, "which lacks netNew");
}

TEST_CASE("run gives a library that fits what is loaded already") {
  skip_unless_programs_start();
  Bystander site;
  const std::string old_sparse = site.library(
      "old-kit/lib", {.soname = "libsparse.so.12", .imports = {{"libjit.so.12", {"jit_old@JIT"}}}});
  site.variables["LD_LIBRARY_PATH"] = site.scratch / "old:" + site.scratch / "kit/lib";
  site.variables["CUDA_HOME"] = site.scratch / "old-kit";
  const std::string opener = site.opener();
  REQUIRE(site.plain({opener, "libjit.so.12", "libsparse.so.12"}).code == 1);
  CHECK(split(site.under("run", {opener, "libjit.so.12", "libsparse.so.12"}).out, "\n") ==
        Strings{site.old_jit, old_sparse});
}

TEST_CASE("run supplies the companions of a library") {
  skip_unless_programs_start();
  const Bystander site;
  const std::string net = site.library("kit/lib", {.soname = "libnet.so.12", .opens = {"libnet_part.so.12"}});
  const std::string part = site.library("kit/lib", {"libnet_part.so.12"});
  CHECK(site.under("run", {site.opener(), "libnet.so.12"}).code == 0);
  CHECK(site.take_loaded() == Strings{net, part});
}

TEST_CASE("with no answer, the loader fails as it would have, after the reason") {
  skip_unless_programs_start();
  const Bystander site;
  const std::string linked = site.program({.soname = {}, .needs = {"libnet.so.13"}});
  const Finished failed = site.under("run", {linked});
  const Finished plain = site.plain({linked});
  CHECK(failed.code == plain.code);
  CHECK(failed.err.starts_with("nvfind: libnet.so.13 not found"));
  CHECK(failed.err.ends_with(plain.err));
  // Said once, however often the program asks.
  const Finished probing =
      site.under("run", {site.opener(), "libnet.so.13", "libnet.so.13", "libother.so.1"});
  CHECK(probing.out == "missing\nmissing\nmissing\n");
  CHECK(split(probing.err, "\n").size() == 1);
}

TEST_CASE("a pin or a prefix wins for a name, and --enforce for a path too") {
  skip_unless_programs_start();
  Bystander site;
  const std::string mine = site.library("my build/lib", {"libjit.so.12"});
  std::filesystem::create_directory_symlink(site.scratch / "my build", site.scratch / "mine");
  const std::string opener = site.opener({.soname = {}, .rpath = site.scratch / "old"});
  const auto gets = [&](const std::string& words, const std::string& asked) {
    return first_line(site.under(words, {opener, asked}).out);
  };
  const std::string prefix = " --prefix " + site.scratch / "mine";
  CHECK(gets("run", "libjit.so.12") == site.old_jit);
  CHECK(gets("run" + prefix, "libjit.so.12") == mine);
  CHECK(gets("run" + prefix, site.old_jit) == site.old_jit);
  for (const std::string& asked : {std::string("libjit.so.12"), site.old_jit, site.old_jit + ".1.2"})
    CHECK(gets("run --enforce jit" + prefix, asked) == mine);
  const std::string plug_in =
      site.library("plug", {"libplug.so", {"libjit.so.12"}, {}, site.scratch / "old"});
  static_cast<void>(site.take_loaded());
  CHECK(gets("run --enforce jit" + prefix, plug_in) == plug_in);
  CHECK(site.take_loaded() == Strings{mine, plug_in});

  site.variables["NVFIND_PIN_JIT"] = mine;
  CHECK(gets("run", "libjit.so.12") == mine);
  site.variables["NVFIND_PIN_JIT"] = site.scratch / "nowhere";
  CHECK_CONTAINS(site.under("run", {opener, "libjit.so.12"}).err, "NVFIND_PIN_JIT");
  CHECK(site.under("run --enforce", {opener}).code == 2);
  CHECK(site.under("run --prefix /no/such/place", {opener}).code == 2);
}

TEST_CASE("run looks in the site directory of the extension that asks") {
  skip_unless_programs_start();
  Bystander site;
  write_file(site.scratch / "layer/net.yaml", "wheel: acme/net\nlibrary: {linux: libnet.so.12}\n");
  const std::string net = site.library("site-packages/acme/net/lib", {"libnet.so.12"});
  const std::string extension = site.library("site-packages/user", {"libext.so", {"libnet.so.12"}});
  CHECK(site.under("run", {site.opener(), extension}).code == 0);
  CHECK(site.take_loaded() == Strings{net, extension});
}

}  // namespace nvfind::test

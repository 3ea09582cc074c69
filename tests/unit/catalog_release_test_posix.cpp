// A release's way to a machine and back: diff, archives, scopes, rollback and status.

#include "read/system/process.hpp"
#include "support/causes.hpp"
#include "support/objects.hpp"
#include "support/own_prefix.hpp"
#include "support/probes.hpp"

namespace nvfind::test {
namespace {

nlohmann::json report_of(const Prefix& prefix, Strings words) {
  words.emplace_back("--json");
  return nlohmann::json::parse(prefix.nvfind(words).out);
}

/// One line for each object of the array, with these of its fields.
Strings rows_in(const nlohmann::json& array, const Strings& fields) {
  Strings rows;
  for (const auto& object : array) {
    Strings cells;
    for (const auto& field : fields)
      cells.push_back(object.at(field).is_null() ? "-" : object.at(field).get<std::string>());
    rows.push_back(join(cells, " "));
  }
  return rows;
}

Strings kept_in(const Prefix& prefix) {
  return rows_in(report_of(prefix, {"catalog", "status"}).at("releases"), {"scope", "state", "version"});
}

/// Runs Python with `path` as the archive to write.
std::string python_archive(const Prefix& prefix, const std::string& name, const std::string& code) {
  std::string path = prefix.scratch / name;
  run_tool({"python3", "-c", "import io, sys, tarfile, zipfile\npath = sys.argv[1]\n" + code, path});
  return path;
}

Finished pack_release(const Prefix& prefix, const std::string& release, const std::string& to) {
  return run({{NVFIND_SOURCE "/tools/setup/catalog-release.sh", prefix.program, release, prefix.scratch / to},
              {{"PATH", process::variables()["PATH"]}}});
}

/// In the section's console blocks, each line with a prompt is a command, and the others are its output.
void walk_guide(const Prefix& prefix, const std::string& heading) {
  const std::string guide = read_file(NVFIND_SOURCE "/docs/releases.md");
  const auto start = guide.find(heading);
  std::string script = "set -e; exec 2>&1; cd \"$1\"\n";
  std::string expected;
  bool in_block = false;
  for (const auto& line : split(guide.substr(start, guide.find("\n## ", start) - start), "\n")) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      script += line.substr(2) + "\n";
    } else if (in_block) {
      expected += line + "\n";
    }
  }
  Variables variables = prefix.variables;
  variables["PATH"] = cat(prefix.scratch / "bin:", process::variables()["PATH"]);
  const Finished walked = run({{"sh", "-c", script, "sh", prefix.scratch / "work"}, variables});
  CHECK(walked.code == 0);
  CHECK(replace_all(replace_all(walked.out, prefix.scratch / "work", "/home/me"), prefix.scratch / "home",
                    "/home/me") == replace_all(expected, "linux-x86_64", Platform::host().name()));
}

}  // namespace

TEST_CASE("diff and install tell what a release that forgets extends takes away") {
  Prefix prefix;
  const std::string kit = prefix.scratch / "kit";
  write_file(kit + "/lib/libcudart.so.12", build_library({"libcudart.so.12"}));
  write_file(kit + "/lib/libacme.so.1", build_library({"libacme.so.1"}));
  write_file(kit + "/include/cuda_runtime.h", "\n");
  prefix.variables["NVFIND_PREFIX"] = kit;
  prefix.variables["NVFIND_CATALOG_PATH"] = write_hermetic_layer(prefix.scratch / "hermetic");
  const std::string last = prefix.release("2031.1");
  REQUIRE(prefix.nvfind({"catalog", "install", last}).code == 0);
  const std::string harmful = prefix.scratch / "harmful";
  write_file(harmful + "/VERSION", "2031.2\n");
  write_file(harmful + "/cudart.yaml", "library: {linux: libcudart.so.14}\n");

  const auto diff = report_of(prefix, {"catalog", "diff", harmful});
  const Strings changes = rows_in(diff.at("changes"), {"change", "what", "name", "kind", "detail"});
  for (const char* change : {"removed entry acme0 - -", "removed kind cudart headers -",
                             "added file cudart library libcudart.so.14",
                             "removed file cudart library libcudart.so.12", "removed key cudart - wheel"})
    CHECK(has(changes, change));
  CHECK(rows_in(diff.at("answers"), {"request", "before", "after"}) ==
        Strings{cat("acme0 ", kit, "/lib/libacme.so.1 -"), cat("cudart ", kit, "/lib/libcudart.so.12 -"),
                cat("headers:cudart ", kit, "/include -")});
  CHECK(prefix.nvfind({"catalog", "diff", harmful}).code == 0);
  CHECK(prefix.nvfind({"catalog", "diff", harmful, "--exit-code"}).code == 1);
  CHECK(prefix.nvfind({"catalog", "diff", last, "--exit-code"}).code == 0);
  CHECK(rows_in(report_of(prefix, {"catalog", "diff", harmful, last}).at("answers"), {"before"}) ==
        Strings(3, "-"));

  const auto tried = report_of(prefix, {"catalog", "install", harmful, "--dry-run"});
  CHECK(has_cause(tried, "release-loses request=headers:cudart"));
  CHECK(has_cause(tried, "release-removes names=acme0,*"));
  CHECK(kept_in(prefix) == Strings{"own current 2031.1"});
  const Finished installed = prefix.nvfind({"catalog", "install", harmful});
  CHECK_CONTAINS(installed.err, "cudart has no answer");
  CHECK_CONTAINS(installed.out, "only this installation");
}

TEST_CASE("diff minds meaning and not spelling, and sees a release behind the first answer") {
  Prefix prefix;
  const std::string kit = prefix.scratch / "kit";
  for (const std::string name : {"libacme.so.1", "libacme.so.2"})
    write_file(cat(kit, "/lib/", name), build_library({name}));
  const auto diff_with = [&](const std::string& text) {
    write_file(prefix.scratch / "old/acme.yaml",
               "library: {linux: [libacme.so.2, libacme.so.1]}\nroots: /none\n");
    write_file(prefix.scratch / "new/group/acme.yaml", text);
    return report_of(prefix,
                     {"catalog", "diff", prefix.scratch / "old", prefix.scratch / "new", "--prefix", kit});
  };
  CHECK(diff_with("# Anew\nroots: [/none]\nreleases: [linux: libacme.so.2, linux: libacme.so.1]\n")
            .at("differs") == false);
  const Strings fields = {"request", "after"};
  CHECK(rows_in(diff_with("library: {linux: libacme.so.2}\n").at("answers"), fields) ==
        Strings{"libacme.so.1 -"});
  CHECK(rows_in(diff_with("library: {linux: [libacme.so.1, libacme.so.2]}\nroots: /none\n").at("answers"),
                fields) == Strings{cat("acme ", kit, "/lib/libacme.so.1")});
}

TEST_CASE("diff gives the old and the new value") {
  const Prefix prefix;
  write_file(prefix.scratch / "new/cusparse.yaml",
             "extends: true\ndescription: Sparse\nreleases: {cuda: 14, linux: libcusparse.so.12}\n");
  write_file(prefix.scratch / "new/search/rules.yaml",
             "extends: true\ndriver: {minimum: {13: 590, 14: 620}}\n");
  const Strings changes =
      rows_in(report_of(prefix, {"catalog", "diff", prefix.scratch / "new"}).at("changes"),
              {"change", "detail", "before", "after"});
  CHECK(changes == Strings{"changed libcusparse.so.12 CUDA 12 or 13 CUDA 12 or 13 or 14",
                           "changed description Sparse linear algebra Sparse",
                           "changed driver/minimum/13 580 590", "added driver/minimum/14 - 620"});
  CHECK_CONTAINS(prefix.nvfind({"catalog", "diff", prefix.scratch / "new"}).out,
                 "driver/minimum/13: 580 -> 590");
}

TEST_CASE("a release is packed to the same bytes each time, and installs by its hash") {
  if (is_emulated()) skip_test("the script runs the program without the emulator");
  const Prefix prefix;
  const std::string release = prefix.release("2031.1", 3);
  const Strings first = split(pack_release(prefix, release, "a b: $(x)").out, "\n");
  REQUIRE(first.size() == 2);
  write_file(release + "/nccl.yaml~", "a backup");
  run_tool({"chmod", "-R", "go-rwx", release});
  run_tool({"touch", "-d", "2001-01-01", release + "/nccl.yaml"});
  CHECK(read_file(split(pack_release(prefix, release, "again").out, "\n").at(0)) == read_file(first[0]));

  CHECK(has_cause(report_of(prefix, {"catalog", "install", first[0], "--sha256", std::string(64, '0')}),
                  "hash-differs hash=" + first[1]));
  for (const char* hash : {"", "abc"})
    CHECK(prefix.nvfind({"catalog", "install", first[0], "--sha256", hash}).code == 2);
  CHECK(prefix.nvfind({"catalog", "install", release, "--sha256", first[1]}).code == 2);
  CHECK(kept_in(prefix).empty());
  REQUIRE(prefix.nvfind({"catalog", "install", first[0], "--sha256", upper(first[1])}).code == 0);
  CHECK(installed_release(prefix, 3) == "2031.1");
  CHECK(prefix.nvfind({"catalog", "diff", release, first[0], "--exit-code"}).code == 0);
}

TEST_CASE("a zip installs, and a fault in it is named after the archive") {
  const Prefix prefix;
  const std::string start = "z = zipfile.ZipFile(path, 'w')\nz.writestr('VERSION', '2031.1')\n";
  const std::string bad =
      python_archive(prefix, "bad.zip", start + "z.writestr('acme.yaml', 'libary: x')\nz.close()");
  CHECK(has_cause(report_of(prefix, {"catalog", "install", bad}),
                  cat("catalog-fault file=", bad, "/acme.yaml")));
  const std::string good = python_archive(
      prefix, "[good]*.zip", start + "z.writestr('a/acme.yaml', 'library: libzipped.so')\nz.close()");
  REQUIRE(prefix.nvfind({"catalog", "install", good}).code == 0);
  CHECK_CONTAINS(prefix.show("acme"), "libzipped.so");
}

TEST_CASE("an archive that leaves its directory, has a link, is too large or is damaged is refused") {
  const Prefix prefix;
  const std::string tar =
      "t = tarfile.open(path, 'w:gz', compresslevel=1)\nm = tarfile.TarInfo('acme.yaml')\n";
  const std::string zip =
      "t = zipfile.ZipFile(path, 'w', zipfile.ZIP_DEFLATED)\nm = zipfile.ZipInfo('acme.yaml')\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {tar + "m.name = '../../acme.yaml'\nt.addfile(m)", "archive-escapes"},
      {tar + "m.name = path + '.yaml'\nt.addfile(m)", "archive-escapes"},
      {tar + "m.type, m.linkname = tarfile.SYMTYPE, path\nt.addfile(m)", "archive-has-link"},
      {tar +
           "t.addfile(m)\nm.name, m.type, m.linkname = 'b.yaml', tarfile.LNKTYPE, 'acme.yaml'\nt.addfile(m)",
       "archive-has-link"},
      {tar + "m.size = 33 << 20\nt.addfile(m, io.BytesIO(bytes(m.size)))", "archive-too-large"},
      {zip + "t.writestr('../../acme.yaml', '')", "archive-escapes"},
      {zip + "m.external_attr = 0o120777 << 16\nt.writestr(m, path)", "archive-has-link"},
      {zip + "t.writestr('acme.yaml', bytes(33 << 20))", "archive-too-large"},
      {"t = open(path, 'wb')\nt.write(b'PK' + bytes(9 << 20))", "archive-too-large"},
      {"t = open(path, 'wb')\nt.write(b'PK cut short')", "bad-archive"},
      {"t = open(path, 'wb')\nt.write(b'\\x1f\\x8b cut short')", "bad-archive"},
      {"t = open(path, 'wb')\nt.write(b'<html>')", "bad-release"}};
  for (const auto& [code, why] : cases) {
    const auto report =
        report_of(prefix, {"catalog", "install", python_archive(prefix, "release", code + "\nt.close()")});
    INFO(code << "\n" << report.dump());
    CHECK(has_cause(report, why));
    CHECK(std::filesystem::is_empty(prefix.scratch / "tmp"));
  }
  CHECK(!std::filesystem::exists(prefix.scratch / "release.yaml"));
  CHECK(kept_in(prefix).empty());
}

TEST_CASE("every copy reads the user's update, and the newest update ranks highest") {
  const Prefix prefix;
  const auto other_copy = [&] { return run_nvfind({"catalog", "show", "acme0"}, prefix.variables); };
  REQUIRE(prefix.nvfind({"catalog", "install", prefix.release("2031.2")}).code == 0);
  CHECK(other_copy().code == 2);
  CHECK(has_cause(report_of(prefix, {"catalog", "install", "--user", prefix.release("2031.1")}),
                  "update-outranked other=2031.2"));
  CHECK_CONTAINS(other_copy().out, "v2031.1");
  CHECK_CONTAINS(prefix.nvfind({"catalog", "show", "acme0"}).out, "v2031.2");
  REQUIRE(prefix.nvfind({"catalog", "install", "--user", prefix.release("2031.10")}).code == 0);
  CHECK_CONTAINS(prefix.nvfind({"catalog", "show", "acme0"}).out, "v2031.10");
  CHECK_CONTAINS(prefix.show("acme0"), "v2031.2");
  CHECK(kept_in(prefix) == Strings{"own current 2031.2", "user current 2031.10", "user previous 2031.1"});
  CHECK(has_cause(report_of(prefix, {"catalog", "rollback", "--user", "--isolated"}), "no-user-directory"));
  CHECK(prefix.nvfind({"catalog", "rollback", "--user", "--system"}).code == 2);
}

TEST_CASE("every copy reads the system's update") {
  skip_unless_programs_start();
  skip_without_mounts();
  // In a mount namespace of its own, where /var/lib is a scratch directory.
  const Prefix prefix;
  make_directories(prefix.scratch / "lib");
  const auto run_apart = [&](const Strings& command) {
    Strings words = {
        "unshare", "-rm", "sh", "-c", R"(mount --bind "$0" /var/lib && exec "$@")", prefix.scratch / "lib"};
    append(words, command);
    return run({words, {{"PATH", process::variables()["PATH"]}}});
  };
  CHECK_CONTAINS(run_apart({prefix.program, "catalog", "install", "--system", prefix.release("2031.1")}).out,
                 "every copy");
  CHECK_CONTAINS(run_apart({NVFIND_PROGRAM, "catalog", "show", "acme0", "--isolated"}).out, "v2031.1");
  CHECK(run_apart({NVFIND_PROGRAM, "catalog", "rollback", "--system"}).code == 0);
  CHECK(run_apart({prefix.program, "catalog", "show", "acme0"}).code == 2);
}

TEST_CASE("a release for a newer nvfind is refused whole, and an older copy does without it") {
  const Prefix prefix;
  const std::string release = prefix.release("2031.1");
  write_file(release + "/MIN_NVFIND", "99.0\n");
  CHECK(has_cause(report_of(prefix, {"catalog", "install", release}),
                  cat("release-too-new needed=99.0 release=", release)));
  CHECK(prefix.nvfind({"catalog", "validate", release}).code == 3);
  write_file(release + "/MIN_NVFIND", "0.1\n");
  REQUIRE(prefix.nvfind({"catalog", "install", release}).code == 0);

  // As a later nvfind would have installed it.
  const std::string update = prefix.scratch / "var/lib/nvfind/releases/1";
  write_file(update + "/.installed", "installer 99.0\n");
  CHECK(installed_release(prefix, 1) == "2031.1");
  for (const bool says_so : {true, false}) {
    write_file(update + "/.installed", cat(says_so ? "least 99.0\n" : "", "installer 99.0\n"));
    if (!says_so) write_file(update + "/nccl.yaml", "extends: true\nnovelty: true\n");
    const auto shown = report_of(prefix, {"catalog", "show", "nccl"});
    CHECK(shown.at("sources").size() == 1);
    CHECK(has_cause(shown, "update-too-new needed=99.0"));
    CHECK(prefix.nvfind({"catalog", "show", "acme0"}).code == 2);
  }
}

TEST_CASE("rollback goes back one release at a time, and then to none") {
  const Prefix prefix;
  for (const char* version : {"2031.1", "2031.2", "2031.3"})
    REQUIRE(prefix.nvfind({"catalog", "install", prefix.release(version)}).code == 0);
  // What a killed install leaves.
  write_file(prefix.scratch / "var/lib/nvfind/releases/4/VERSION", "2031.9\n");
  CHECK(report_of(prefix, {"catalog", "rollback"}).at("restored").at("version") == "2031.2");
  CHECK(installed_release(prefix, 1) == "2031.2");
  CHECK(kept_in(prefix) == Strings{"own current 2031.2", "own previous 2031.1", "own withdrawn 2031.3"});
  REQUIRE(prefix.nvfind({"catalog", "install", prefix.release("2031.4")}).code == 0);
  for (const char* version : {"2031.2", "2031.1"}) {
    REQUIRE(prefix.nvfind({"catalog", "rollback"}).code == 0);
    CHECK(installed_release(prefix, 1) == version);
  }
  CHECK(report_of(prefix, {"catalog", "rollback"}).at("restored").is_null());
  CHECK(prefix.nvfind({"catalog", "show", "acme0"}).code == 2);
  CHECK(has_cause(report_of(prefix, {"catalog", "rollback"}), "no-update"));
}

TEST_CASE("the updates that 0.1.0 installed can be rolled back") {
  const Prefix prefix;
  for (const char* version : {"2031.1", "2031.2"})
    REQUIRE(prefix.nvfind({"catalog", "install", prefix.release(version)}).code == 0);
  for (const char* number : {"1", "2"})
    REQUIRE(std::filesystem::remove(prefix.scratch / cat("var/lib/nvfind/releases/", number, "/.installed")));
  REQUIRE(prefix.nvfind({"catalog", "rollback"}).code == 0);
  CHECK(installed_release(prefix, 1) == "2031.1");
}

TEST_CASE("rollbacks at the same time take one step each") {
  const Prefix prefix;
  for (int i = 1; i <= 5; ++i)
    REQUIRE(prefix.nvfind({"catalog", "install", prefix.release(cat("2031.", i))}).code == 0);
  CHECK(prefix.at_the_same_time(std::vector(4, Strings{"catalog", "rollback"})));
  CHECK(installed_release(prefix, 1) == "2031.1");
}

TEST_CASE("a kill at any step of a rollback leaves one release or the other") {
  skip_without_strace();
  const Prefix prefix;
  REQUIRE(prefix.nvfind({"catalog", "install", prefix.release("2031.1")}).code == 0);
  REQUIRE(prefix.nvfind({"catalog", "install", prefix.release("2031.2")}).code == 0);
  for (const auto& [calls, left] :
       std::vector<std::pair<std::string, std::string>>{{"?symlink,?symlinkat", "2031.2"},
                                                        {"?rename,?renameat,?renameat2", "2031.2"},
                                                        {"fsync", "2031.1"}}) {
    const Strings words = {
        "strace",       "-o",      "/dev/null", "-e", cat("inject=", calls, ":signal=KILL"),
        prefix.program, "catalog", "rollback"};
    INFO(calls);
    REQUIRE(run({words}).code == 128 + 9);
    CHECK(installed_release(prefix, 1) == left);
  }
}

TEST_CASE("the admin guide's walk leads from a package to a rolled-back release") {
  if (is_emulated()) skip_test("the walk runs the program without the emulator");
  const Prefix prefix;
  const std::string wheel = prefix.scratch / "work/cuacme-wheel";
  write_file(wheel + "/nvidia/cuacme/lib/libcuacme.so.1", build_library({"libcuacme.so.1"}));
  write_file(wheel + "/nvidia/cuacme/include/cuacme.h",
             "#define CUACME_VER_MAJOR 1\n#define CUACME_VER_MINOR 2\n");
  write_file(wheel + "/nvidia_cuacme_cu13-1.2.0.dist-info/RECORD",
             "nvidia/cuacme/lib/libcuacme.so.1,,\nnvidia/cuacme/include/cuacme.h,,\n");
  prefix.set_bundled_version("2026.1");

  walk_guide(prefix, "## Ship a catalog release");
  CHECK(kept_in(prefix) == Strings{"user withdrawn 2027.1.0"});
}

TEST_CASE("the guide's walk through a new CUDA major works as it is printed") {
  if (is_emulated()) skip_test("the shell runs the program without the emulator");
  Prefix prefix;
  const std::string kit = prefix.scratch / "work/cuda-14.0";
  for (const char* name : {"libcudart.so.14", "libnvJitLink.so.14"})
    write_file(cat(kit, "/lib64/", name), build_library({name}));
  write_file(kit + "/lib64/libcusparse.so.12", build_library({"libcusparse.so.12", {"libnvJitLink.so.14"}}));
  prefix.set_bundled_version("2026.1");
  prefix.variables["NVFIND_CATALOG_PATH"] = write_hermetic_layer(prefix.scratch / "hermetic");
  walk_guide(prefix, "## Add a new CUDA major");
}

}  // namespace nvfind::test

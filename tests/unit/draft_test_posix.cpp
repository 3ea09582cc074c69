// catalog new on packages. Each draft is saved, verified, and used on a copy that lies elsewhere.
#include <filesystem>

#include "support/catch.hpp"
#include "support/causes.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

class Drafting {
 public:
  /// Returns the names of the files that it has saved.
  Strings draft(const std::string& path) {
    const Finished drafted = run_nvfind({"catalog", "new", path, "--to", catalog});
    INFO(drafted.err);
    REQUIRE(drafted.code == 0);
    const Finished verified = run_nvfind({"catalog", "verify", "--prefix", top, "--catalog", catalog});
    CHECK_CONTAINS(verified.out, "0 errors, 0 notes");
    return split(replace_all(drafted.out, catalog + "/", ""), "\n");
  }

  [[nodiscard]] std::string text_of(const std::string& name) const {
    return read_file(cat(catalog, "/", name, ".yaml"));
  }

  Scratch scratch;
  std::string top = scratch / "tree";
  std::string catalog = write_hermetic_layer(scratch / "catalog");
};

}  // namespace

TEST_CASE("a draft from a conda environment has its headers, macros and packages, and no path") {
  Drafting at;
  const std::string target =
      "targets/" + std::string(Platform::host().arch == Arch::aarch64 ? "sbsa-linux" : "x86_64-linux");
  write_file(cat(at.top, "/", target, "/lib/libcuacme.so.1.2.3"),
             build_library({"libcuacme.so.1", {"libcufile.so.0"}}));
  make_link(cat(at.top, "/", target, "/lib/libcuacme.so.1"), "libcuacme.so.1.2.3");
  make_link(at.top + "/lib/libcuacme.so.1", cat("../", target, "/lib/libcuacme.so.1.2.3"));
  write_file(cat(at.top, "/", target, "/include/cuacme.h"),
             "#define CUACME_ABI_MAJOR 7\n#define CUACME_ABI_MINOR 0\n");
  write_file(cat(at.top, "/", target, "/include/cuacme_version.h"),
             "#define CUACME_MAJOR 1\n#define CUACME_MINOR 2\n#define CUACME_PATCHLEVEL 3\n");
  write_file(at.top + "/conda-meta/libcuacme-1.2.3-h0_0.json",
             cat(R"({"files": [")", target, R"(/lib/libcuacme.so.1.2.3"]})"));
  write_file(at.top + "/conda-meta/libcuacme-dev_linux-64-1.2.3-h0_0.json",
             cat(R"({"files": [")", target, R"(/include/cuacme.h"]})"));
  CHECK(at.draft(at.top + "/lib/libcuacme.so.1") == Strings{"cuacme.yaml"});
  CHECK(at.text_of("cuacme") == R"(format: 1
packages:
  conda: libcuacme
library:
  linux: [libcuacme.so.1]
  requires: [cufile]
headers:
  marker: cuacme.h
  version:
    file: cuacme_version.h
    macros: [CUACME_MAJOR, CUACME_MINOR, CUACME_PATCHLEVEL]
  packages: {conda: libcuacme-dev}
)");
}

TEST_CASE("drafts from a wheel have every kind, and find the wheel in another site") {
  Drafting at;
  const std::string folder = at.top + "/nvidia/cuacme";
  write_file(folder + "/lib64/libcuacme.so.1",
             build_library({.soname = "libcuacme.so.1",
                            .needs = {"libcubase.so.2"},
                            .code = R"(const char* part = "libcuacme_ops.so.1";)"}));
  for (const std::string name : {"libcuacme_ops.so.1", "libcubase.so.2"})
    write_file(cat(folder, "/lib64/", name), build_library({name}));
  write_file(folder + "/lib/libcuacme_static.a", "!<arch>\n");
  write_file(folder + "/lib/libcuacme.bc", "BC\xC0\xDE");
  write_file(folder + "/include/cuacme/cuacme.h", "\n");
  copy_program(folder + "/bin/acme-info");
  std::string record;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder))
    record += as_text(file.path()).substr(at.top.size() + 1) + ",,\n";
  write_file(at.top + "/nvidia_cuacme_cu13-1.0.dist-info/RECORD", record);

  CHECK(at.draft(at.top) == Strings{"acme-info.yaml", "cuacme.yaml", "cubase.yaml"});
  CHECK_CONTAINS(at.text_of("cuacme"), "pypi: nvidia-cuacme-cu<major>");
  const std::string site = at.scratch / "site-packages";
  std::filesystem::rename(at.top, site);
  const Finished planned = run_nvfind({"plan", "cuacme", "static:cuacme", "bitcode:cuacme", "headers:cuacme",
                                       "acme-info", "--catalog", at.catalog, "--site-packages", site});
  Strings files = split(replace_all(planned.out, site + "/nvidia/cuacme/", ""), "\n");
  std::ranges::sort(files);
  CHECK(files == Strings{"bin/acme-info", "include", "lib/libcuacme.bc", "lib/libcuacme_static.a",
                         "lib64/libcuacme.so.1", "lib64/libcuacme_ops.so.1", "lib64/libcubase.so.2"});
}

TEST_CASE("a draft says which symbols are the library's, so that check misses one") {
  Drafting at;
  const std::string library = at.top + "/lib/libacme.so.1";
  write_file(library, build_library({.soname = "libacme.so.1", .exports = {"acmeInit", "helperInit"}}));
  write_file(at.top + "/lib/libplain.so.1",
             build_library({.soname = "libplain.so.1", .exports = {"plainly"}}));
  at.draft(at.top);
  CHECK_CONTAINS(at.text_of("acme"), "symbols: [acme]\n");
  CHECK(at.text_of("plain").find("symbols") == std::string::npos);

  const std::string user = at.scratch / "libuser.so";
  write_file(user, build_library({.soname = "libuser.so",
                                  .needs = {"libacme.so.1"},
                                  .runpath = at.top + "/lib",
                                  .imports = {{"libacme.so.1", {"acmeInit", "acmeLater"}}}}));
  const Finished checked = run_nvfind({"check", user, "--catalog", at.catalog});
  CHECK(checked.code == 1);
  CHECK_CONTAINS(checked.out, "acmeLater");
}

TEST_CASE("only a site's own tree is named in its draft") {
  Drafting at;
  const auto drafted = [&](const std::string& folder) {
    write_file(at.scratch / (folder + "/lib/libacme.so.1"), build_library({"libacme.so.1"}));
    return run_nvfind({"catalog", "new", at.scratch / folder}).out;
  };
  CHECK_CONTAINS(drafted("own"), at.scratch / "own");
  write_file(at.scratch / "package/info/index.json", R"({"name": "libacme", "license": "MIT"})");
  CHECK_CONTAINS(drafted("package"), "conda: libacme");
  for (const char* folder : {"package", "libacme-linux-x86_64-1.0_cuda13-archive", "cuda-13.0"}) {
    CHECK_CONTAINS(drafted(folder), "libacme.so.1");
    CHECK(drafted(folder).find("roots") == std::string::npos);
  }
}

TEST_CASE("a draft adds a new major to a bundled entry, and replaces no file") {
  Drafting at;
  write_file(at.top + "/version.json", R"({"cuda": {"version": "14.0.0"}})");
  write_file(at.top + "/lib/libcublasLt.so.13", build_library({"libcublasLt.so.13"}));
  const auto outcome = [&] {
    return nlohmann::json::parse(run_nvfind({"catalog", "new", at.top, "--to", at.catalog, "--json"}).out);
  };
  CHECK(has_cause(outcome(), "nothing-to-draft"));
  std::filesystem::remove(at.top + "/lib/libcublasLt.so.13");
  write_file(at.top + "/lib/libcublasLt.so.14", build_library({"libcublasLt.so.14"}));
  CHECK(at.draft(at.top) == Strings{"cublasLt.yaml"});
  CHECK_CONTAINS(at.text_of("cublasLt"),
                 "extends: true\nlibrary:\n  linux: [{file: libcublasLt.so.14, cuda: 14}]");
  write_file(at.catalog + "/cublasLt.yaml", "mine");
  CHECK(has_cause(outcome(), "draft-exists"));
  CHECK(at.text_of("cublasLt") == "mine");
}

TEST_CASE("a program and a package of headers are drafted too") {
  Drafting at;
  write_file(at.top + "/include/acmedx/acmedx.hpp",
             "#define ACMEDX_VERSION_MAJOR 3\n#define ACMEDX_VERSION_MINOR 1\n");
  CHECK(at.draft(at.top) == Strings{"acmedx.yaml"});
  copy_program(at.top + "/bin/acme++");
  CHECK(at.draft(at.top + "/bin/acme++") == Strings{"acme++.yaml"});
  CHECK(run_nvfind({"find", "acmedx==3.1.*", "acme++", "--catalog", at.catalog}).out ==
        cat(at.top, "/include\n", at.top, "/bin/acme++\n"));
}

}  // namespace nvfind::test

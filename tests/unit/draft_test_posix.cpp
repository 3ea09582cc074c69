// catalog new on packages. Each draft is saved, verified, and used on a copy that lies elsewhere.
#include <filesystem>

#include "support/catch.hpp"
#include "support/causes.hpp"
#include "support/command.hpp"
#include "support/fatbin.hpp"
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

TEST_CASE("a new major's toolkit is drafted as one release, and no file is replaced") {
  Drafting at;
  write_file(at.top + "/version.json", R"({"cuda": {"version": "14.0.0"}})");
  const auto library = [&](const std::string& folder, const LibrarySpec& spec) {
    write_file(cat(at.top, "/", folder, "/", spec.soname), build_library(spec));
  };
  for (const char* name :
       {"libnvJitLink.so.14", "libcunew.so.14", "libcurand.so.10", "libcublasLt.so.14", "libnvrtc.alt.so.14"})
    library("lib64", {name});
  library("lib64", {.soname = "libcusparse.so.12",
                    .needs = {"libnvJitLink.so.14", "libcunew.so.14"},
                    .code = section_in_c(".nv_fatbin", fatbin_of({"sm_80 sm_90 sm_130"}))});
  for (const char* name : {"libcupti.so.12.0", "libQt6Core.so.6"}) library("nsight/host", {name});
  write_file(at.top + "/include/moved/nvrtc.h", "\n");

  const auto outcome = [&] {
    return nlohmann::json::parse(
        run_nvfind({"catalog", "new", at.top, "--to", at.scratch / "release", "--json"}).out);
  };
  const auto first = outcome();
  Strings names;
  for (const auto& entry : first.at("drafts")) names.push_back(entry.at("name"));
  CHECK(names ==
        Strings{"cublasLt", "cusparse", "nvJitLink", "nvrtc", "search/rules", "search/rules.gpus", "cunew"});
  const auto text_of = [&](const std::string& name) {
    return read_file(at.scratch / ("release/" + name + ".yaml"));
  };
  CHECK_CONTAINS(text_of("cusparse"), "cuda: 14");
  CHECK_CONTAINS(text_of("cusparse"), "requires: [nvJitLink, cunew]");
  CHECK_CONTAINS(text_of("cublasLt"), "opens: [nvrtc]");
  CHECK(text_of("cunew").find("any") == std::string::npos);
  CHECK(has_cause(first, "value-to-fill key=driver/minimum/14"));
  CHECK(has_cause(first, "value-to-fill key=gpus/13.0/driver"));

  const auto find = [&](const std::string& words) {
    Strings all = split("find --json " + words, " ");
    append(all, {"--prefix", at.top, "--catalog", at.scratch / "release", "--catalog", at.catalog});
    return nlohmann::json::parse(run_nvfind(all).out);
  };
  const auto found = find("cusparse headers:nvrtc --gpu sm_130 --driver 580");
  CHECK(found.at("warnings").empty());
  CHECK(found.at("results").at(0).at("cuda") == "14.0");
  CHECK(found.at("results").at(1).at("path") == at.top + "/include/moved");
  CHECK(has_cause(find("cusparse --driver 535"), "driver-too-old"));
  CHECK(has_cause(find("cublasLt --gpu T4"), "gpu-dropped"));

  write_file(at.scratch / "release/search/rules.yaml", "mine");
  std::filesystem::remove(at.scratch / "release/cublasLt.yaml");
  CHECK(has_cause(outcome(), "draft-exists"));
  CHECK(text_of("search/rules") == "mine");
  CHECK(!std::filesystem::exists(at.scratch / "release/cublasLt.yaml"));
}

TEST_CASE("a new major's wheels bring their directory and their names") {
  Drafting at;
  const auto wheel = [&](const std::string& name, const std::string& file) {
    write_file(at.top + "/nvidia/kit14/lib/" + file, build_library({file}));
    write_file(cat(at.top, "/", name, ".dist-info/RECORD"), cat("nvidia/kit14/lib/", file, ",,\n"));
  };
  wheel("nvidia_cuda_runtime-14.0.1", "libcudart.so.14");
  wheel("nvidia_rand-10.5.1", "libcurand.so.10");
  const std::string release = at.scratch / "release";
  CHECK(replace_all(run_nvfind({"catalog", "new", at.top, "--to", release}).out, release + "/", "") ==
        "cudart.yaml\ncurand.yaml\nsearch/layouts/toolkit.yaml\nsearch/rules.yaml\n");
  const auto find = [&](Strings words) {
    append(words, {"--catalog", release, "--catalog", at.catalog});
    return run_nvfind(words);
  };
  const Finished found = find({"find", "cudart", "curand==10.5.1", "--site-packages", at.top});
  CHECK(found.out ==
        cat(at.top, "/nvidia/kit14/lib/libcudart.so.14\n", at.top, "/nvidia/kit14/lib/libcurand.so.10\n"));
  CHECK(found.err.empty());
  CHECK_CONTAINS(find({"find", "curand", "--cuda", "14"}).err, "pip install nvidia-rand");
  CHECK_CONTAINS(find({"find", "curand", "--cuda", "13"}).err, "pip install nvidia-curand");
}

TEST_CASE("a library that has nothing to do with CUDA is drafted for any") {
  Drafting at;
  write_file(at.top + "/version.json", R"({"cuda": {"version": "12.4.0"}})");
  write_file(at.top + "/lib64/libplain.so.1", build_library({"libplain.so.1"}));
  write_file(at.top + "/lib64/liblinked.so.1", build_library({"liblinked.so.1", {"libcurand.so.10"}}));
  write_file(
      at.top + "/lib64/libkernel.so.1",
      build_library({.soname = "libkernel.so.1", .code = section_in_c(".nv_fatbin", fatbin_of({"sm_80"}))}));
  at.draft(at.top);
  const auto code_of = [&](const char* name) {
    return run_nvfind({"find", name, "--cuda", "13", "--prefix", at.top, "--catalog", at.catalog}).code;
  };
  CHECK(code_of("plain") == 0);
  CHECK(code_of("kernel") == 1);
  CHECK(at.text_of("linked").find("any") == std::string::npos);
}

TEST_CASE("other vendors' libraries are skipped by name, and the advice drafts one") {
  Drafting at;
  for (const std::string name : {"libfabric", "libzip"}) {
    write_file(cat(at.top, "/lib/", name, ".so.1"), build_library({name + ".so.1"}));
    write_file(cat(at.top, "/conda-meta/", name, "-1.0-0.json"),
               cat(R"({"license": "MIT", "files": ["lib/)", name, R"(.so.1"]})"));
  }
  const auto report = nlohmann::json::parse(run_nvfind({"catalog", "new", at.top, "--json"}).out);
  CHECK(has_cause(report, "only-others-to-draft names=libfabric.so.1*"));
  const std::string command = split(report.at("error").at("fix").get<std::string>(), "`").at(1);
  CHECK_CONTAINS(run_script(replace_all(command, "nvfind catalog", "NVFIND catalog")).out,
                 "linux: [libfabric.so.1]");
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

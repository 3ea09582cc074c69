// Commands in surroundings that a layout cannot describe.
#include <filesystem>

#include "base/fix.hpp"
#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {

TEST_CASE("in a deleted working directory a relative path is refused") {
  const Kit kit;
  const auto in_deleted = [&](const std::string& command) {
    return run_script(cat(R"(/bin/mkdir "$1/gone" && cd "$1/gone" && /bin/rmdir "$1/gone" && )", command),
                      kit.scratch.path(), kit.variables);
  };
  // From `/`, each of these paths would lead into the scratch directory.
  const std::string top = kit.scratch.path().substr(1);
  for (const std::string& words :
       {cat("bundle nvrtc --to ", top, "/out"), cat("plan nvrtc --output ", top, "/out"),
        cat("find nvrtc --prefix ", top, "/kit"), cat("find nvrtc --catalog ", top, "/layer"),
        cat("scan ", top, "/kit"), cat("check ", top, "/kit")}) {
    INFO(words);
    const Finished refused = in_deleted("NVFIND " + words);
    CHECK(refused.code == 2);
    CHECK_CONTAINS(refused.err, "the working directory has been deleted");
  }
  CHECK(!std::filesystem::exists(kit.scratch / "out"));

  // A relative element of a list leads nowhere, and all else works.
  const std::string lists = cat("PATH=.:/bin PYTHONPATH=. LD_LIBRARY_PATH=", top, "/other ");
  write_file(kit.scratch / "other/libnvrtc.so.12", build_library({"libnvrtc.so.12"}));
  CHECK(in_deleted(lists + "NVFIND find nvrtc").out == kit.nvrtc + "\n");
  for (const char* words : {R"(bundle nvrtc --to "$1/out")", R"(check "$1/kit/lib/libnvrtc.so.12")",
                            "run nvrtc -- true", "doctor"}) {
    const Finished finished = in_deleted(cat(lists, "NVFIND ", words));
    INFO(words << ": " << finished.out << finished.err);
    CHECK(finished.code == 0);
  }
}

TEST_CASE("the fix for a failed write follows from the failure") {
  const auto fix = [](std::errc failure) {
    return to_string(step::let_write(std::make_error_code(failure), "/x"));
  };
  CHECK_CONTAINS(fix(std::errc::file_too_large), "ulimit -f");
  CHECK_CONTAINS(fix(std::errc::no_space_on_device), "make room");
  CHECK_CONTAINS(fix(std::errc::permission_denied), "a user who may write to /x");
  CHECK(fix(std::errc::io_error).empty());
}

TEST_CASE("run gives a library the parts that it opens by name") {
  skip_unless_programs_start();
  const Kit kit;
  const std::string driver = kit.scratch / "compat/libcuda.so.1";
  const std::string compiler = "libnvidia-ptxjitcompiler.so.1";
  write_file(driver, build_library({.soname = "libcuda.so.1", .opens = {compiler}}));
  write_file(join_path(parent_of(driver), compiler), build_library({compiler}));
  // Its SONAME is not its name, so only a search finds it.
  const std::string resource = "libnvinfer_builder_resource.so.10.3.0";
  write_file(kit.root + "/lib/libnvinfer.so.10",
             build_library({.soname = "libnvinfer.so.10", .opens = {resource}}));
  write_file(cat(kit.root, "/lib/", resource), build_library({"do_not_link_against_it"}));
  const std::string program = kit.scratch / "program";
  write_file(program, build_library({.soname = "",
                                     .opens = {"libcuda.so.1", "libnvinfer.so.10"},
                                     .code = "int main(void) { return 0; }",
                                     .is_program = true}));
  std::filesystem::permissions(program, std::filesystem::perms::owner_all);
  Variables variables = kit.variables;
  variables["NVFIND_PIN_CUDA"] = driver;
  variables["LOAD_LOG"] = kit.scratch / "log";

  const Finished finished = run_nvfind({"run", "cuda", "nvinfer", "--", program}, variables);
  CHECK(finished.code == 0);
  CHECK(finished.err.empty());
  CHECK_CONTAINS(read_file(kit.scratch / "log"), compiler);
  CHECK_CONTAINS(read_file(kit.scratch / "log"), resource);
  CHECK(run_nvfind({"env", "nvinfer"}, variables).err.empty());
  CHECK_CONTAINS(run_nvfind({"find", "nvinfer"}, variables).err, "will not find its companions");
}

TEST_CASE("a saved plan has what is opened late, and load does not pay for it") {
  const Kit kit;
  const std::string plan = kit.scratch / "plan.json";
  REQUIRE(kit.nvfind({"plan", "cublasLt", "--output", plan}).code == 0);
  const auto loaded_by = [&](const std::string& request) {
    const std::string log = kit.scratch / request;
    REQUIRE(run_nvfind({"load", request, "--plan", plan}, {{"LOAD_LOG", log}}).code == 0);
    return split(read_file(log), "\n");
  };
  CHECK(loaded_by("cublasLt") == Strings{kit.cublas_lt});
  CHECK(loaded_by("nvrtc") == Strings{kit.builtins, kit.nvrtc});
  CHECK_CONTAINS(run_nvfind({"run", "--dry-run", "--plan", plan, "--", "/bin/true"}).out, kit.nvrtc);
}

}  // namespace nvfind::test

// What needs a running program: a stand-in driver that is asked, and programs under `run` and `trace`.
#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/fatbin.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"
#include "support/tree.hpp"

namespace nvfind::test {
namespace {

constexpr const char* stand_in_driver = R"(#include <string.h>
#include <unistd.h>
int cuDriverGetVersion(int* version) { *version = 12040; return 0; }
int cuInit(unsigned flags) {
  const char* how = getenv("DRIVER");
  puts("a driver may print");
  if (strcmp(how, "hang") == 0) sleep(100);
  if (strcmp(how, "crash") == 0) _exit(7);
  return atoi(how);
}
int cuDeviceGetCount(int* count) { *count = 2; return 0; }
int cuDeviceGet(int* device, int number) { *device = number + 5; return 0; }
int cuDeviceGetAttribute(int* value, int which, int device) { *value = which == 75 ? device + 2 : 0; return 0; }
int cuDeviceGetName(char* name, int size, int device) { snprintf(name, size, "Card %d", device); return 0; }
)";

class GpuMachine {
 public:
  GpuMachine() {
    if (is_emulated()) skip_test("a child of nvfind's does not run under this qemu");
    variables = {{"NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "layer")},
                 {"LD_LIBRARY_PATH", scratch / "driver"}};
    put("driver/libcuda.so.550.54.15", {.soname = "libcuda.so.1", .code = stand_in_driver});
    make_link(scratch / "driver/libcuda.so.1", "libcuda.so.550.54.15");
    put("driver/libnvidia-ptxjitcompiler.so.1", {"libnvidia-ptxjitcompiler.so.1"});
  }

  void put(const std::string& path, const LibrarySpec& spec) const {
    write_file(scratch / path, build_library(spec));
    std::filesystem::permissions(scratch / path, std::filesystem::perms::owner_all);
  }

  /// It prints the path of the library that it gets.
  [[nodiscard]] std::string opener(const std::string& name, int exit_code = 0) const {
    put("opener", {.soname = "",
                   .code = cat("#include <link.h>\nint main(void) { struct link_map* map = dlopen(\"", name,
                               "\", RTLD_NOW); puts(map->l_name); return ", exit_code, "; }"),
                   .is_program = true});
    return scratch / "opener";
  }

  nlohmann::json probe(const std::string& how) {
    variables["DRIVER"] = how;
    return nlohmann::json::parse(run_nvfind({"doctor", "--probe", "--json"}, variables).out);
  }

  Scratch scratch;
  Variables variables;
};

TEST_CASE("doctor --probe gives the driver's GPUs, and lookups are judged for them") {
  GpuMachine machine;
  const auto report = machine.probe("0");
  CHECK(report["problems"].empty());
  REQUIRE(report["gpus"].size() == 2);
  CHECK(report["gpus"][1]["capability"] == "sm_80");
  CHECK(report["gpus"][1]["name"] == "Card 6");
  CHECK_CONTAINS(report["coverage"].dump(), "runs CUDA up to 12.4");

  machine.put("driver/libnccl.so.2",
              {.soname = "libnccl.so.2", .code = section_in_c(".nv_fatbin", fatbin_of({"sm_80"}))});
  CHECK_CONTAINS(machine.probe("0")["problems"].dump(), "has no code for Card 5 (sm_70)");
  // Without the option, the driver is not loaded.
  machine.variables["LOAD_LOG"] = machine.scratch / "loads";
  CHECK(run_nvfind({"doctor"}, machine.variables).code == 0);
  CHECK(!std::filesystem::exists(machine.scratch / "loads"));
}

TEST_CASE("doctor --probe turns the driver's error, crash or silence into a cause and a fix") {
  GpuMachine machine;
  write_file(machine.scratch / "layer/search/rules.machine.yaml", "extends: true\nprobe: {seconds: 2}\n");
  for (const auto& [how, cause, fix] : {std::tuple{"802", "driver-says", "fabricmanager"},
                                        {"803", "driver-says", "reboot"},
                                        {"12345", "driver-says", "look the code up"},
                                        {"crash", "driver-breaks", "reinstall"},
                                        {"hang", "driver-hangs", "dmesg"}}) {
    const auto problems = machine.probe(how)["problems"];
    REQUIRE(problems.size() == 1);
    CHECK(problems[0]["severity"] == "error");
    CHECK(problems[0]["cause"] == cause);
    CHECK_CONTAINS(problems[0]["fix"].get<std::string>(), fix);
  }
}

TEST_CASE("run gives a library that has code for the GPU, as trace advises") {
  GpuMachine machine;
  for (const auto& [folder, target] : {std::pair{"first", "sm_80"}, {"second", "sm_70"}})
    machine.put(cat(folder, "/libnccl.so.2"),
                {.soname = "libnccl.so.2", .code = section_in_c(".nv_fatbin", fatbin_of({target}))});
  machine.variables["LD_LIBRARY_PATH"] = cat(machine.scratch / "first", ":", machine.scratch / "second");
  const std::string program = machine.opener("libnccl.so.2");
  const auto got_with = [&](const char* gpu) {
    return run_nvfind({"run", "--gpu", gpu, "--", program}, machine.variables);
  };

  CHECK_CONTAINS(run_nvfind({"trace", "--gpu", "V100", "--", program}, machine.variables).err,
                 "nvfind run --gpu V100 --");
  CHECK(got_with("V100").out == machine.scratch / "second/libnccl.so.2\n");
  CHECK_CONTAINS(got_with("V100").err, "has no code for V100 (sm_70)");
  CHECK(got_with("A100").out == machine.scratch / "first/libnccl.so.2\n");
  // With nothing better, the program gets what it would have got.
  CHECK(got_with("H100").out == machine.scratch / "first/libnccl.so.2\n");
}

TEST_CASE("run gives a GeForce the host's driver in place of a forward-compatibility one") {
  GpuMachine machine;
  machine.put("compat/libcuda.so.580.82.07", {"libcuda.so.1"});
  make_link(machine.scratch / "compat/libcuda.so.1", "libcuda.so.580.82.07");
  machine.variables["LD_LIBRARY_PATH"] = cat(machine.scratch / "compat", ":", machine.scratch / "driver");
  for (const auto& [gpu, folder] : {std::pair{"RTX 4090", "driver"}, {"L4", "compat"}}) {
    machine.variables["NVFIND_GPU"] = gpu;
    CHECK(run_nvfind({"run", "--", machine.opener("libcuda.so.1")}, machine.variables).out ==
          machine.scratch / cat(folder, "/libcuda.so.1\n"));
  }
}

TEST_CASE("trace tells of the machine if the command has asked for the driver") {
  GpuMachine machine;
  machine.put("driver/libnvidia-encode.so.1", {"libnvidia-encode.so.1"});
  const auto report_of = [&](const char* name, int exit_code) {
    return run_nvfind({"trace", "--", machine.opener(name, exit_code)}, machine.variables).err;
  };
  const std::string offer = "offers the Video Codec SDK up to version 12.2, and 13.0 needs driver 570";
  CHECK_CONTAINS(report_of("libnvidia-encode.so.1", 1), offer);
  CHECK(report_of("libnvidia-encode.so.1", 0).find(offer) == std::string::npos);
  CHECK(report_of("libcuda.so.1", 1).find(offer) == std::string::npos);
  machine.variables["CUDA_VISIBLE_DEVICES"] = "-1";
  CHECK_CONTAINS(report_of("libcuda.so.1", 0), "hides all GPUs");
  CHECK(report_of("libm.so.6", 1).find("hides all GPUs") == std::string::npos);
}

}  // namespace
}  // namespace nvfind::test

// The reader of GPU code, and its verdicts, on NVIDIA's own libraries and on what real compilers make.
#include <regex>

#include "real/host.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

using Targets = std::set<std::string>;

const Variables& build_variables() {
  static const auto& variables = *new Variables{{"PATH", "/usr/bin:/bin"}};
  return variables;
}

/// It prints no "f", PTX as "sm_", and an "a" for some cubins from before there was one.
Targets by_cuobjdump(const std::string& path) {
  const std::string listing =
      run({{real("gpu/bin/cuobjdump"), "-all", "-lelf", "-lptx", path}, build_variables()}).out;
  const std::regex entry(R"(sm_(90a|\d{3}a|\d+)[af]?\.(cubin|ptx))");
  Targets targets;
  for (auto each = std::sregex_iterator(listing.begin(), listing.end(), entry);
       each != std::sregex_iterator(); ++each)
    targets.insert(cat((*each)[2] == "ptx" ? "compute_" : "sm_", (*each)[1].str()));
  return targets;
}

Json code_of(const std::string& path) {
  const Json report = Host({}).nvfind("check " + path);
  for (const Json& file : report.at("files")) {
    if (file["path"] == path) return file["gpu_code"];
  }
  return {};
}

Targets by_nvfind(const std::string& path) {
  Targets targets;
  for (const Json& names : code_of(path)) {
    for (const Json& name : names) targets.emplace(trim(name.get<std::string>(), "f"));
  }
  return targets;
}

class Compiled {
 public:
  Compiled() {
    write_file(scratch_ / "k.cu",
               "__global__ void k() {}\nint main(int n, char**) { if (n > 1) k<<<1, 1>>>(); }\n");
    write_file(scratch_ / "plain.cu", "int main() {}\n");
  }

  [[nodiscard]] std::string by(const std::string& environment, const std::string& flags,
                               const char* source = "k.cu") const {
    Strings words = {real(environment + "/bin/nvcc"), "-o", scratch_ / "app", scratch_ / source};
    append(words, split(flags, " "));
    const Finished finished = run({words, build_variables()});
    INFO(finished.err);
    REQUIRE(finished.code == 0);
    return scratch_ / "app";
  }

 private:
  Scratch scratch_;
};

std::string causes_of(const std::string& arguments) {
  std::string causes;
  const Json report = Host({}).nvfind(arguments);
  for (const Json& problem : report.at("problems")) {
    if (problem["code"] != "no-driver")
      causes += problem["cause"] == "about-path" ? problem["grounds"][0]["cause"] : problem["cause"];
  }
  return causes;
}

TEST_CASE("the reader of GPU code agrees with cuobjdump on real libraries") {
  for (const char* name :
       {"libcublas.so.12", "libcurand.so.10", "libnvjpeg.so.12", "libcudnn_ops.so.9", "libcudart.so.12"}) {
    const std::string path = real(cat("cu124/lib/", name));
    INFO(path);
    CHECK(by_nvfind(path) == by_cuobjdump(path));
  }
  CHECK(by_nvfind(real("cu124/lib/libcublas.so.12")).contains("sm_90"));
}

TEST_CASE("the reader of GPU code agrees with cuobjdump on what nvcc makes") {
  const Compiled compiled;
  for (const char* flags : {"-arch=sm_90a", "-gencode arch=compute_100f,code=sm_100f --compress-mode=size",
                            "-arch=compute_80 --compress-mode=none", "-arch=sm_86 -rdc=true -G"}) {
    const std::string path = compiled.by("cu129", flags);
    INFO(flags);
    // The link adds an empty cubin, which nvfind leaves out.
    Targets expected = by_cuobjdump(path);
    expected.erase("sm_52");
    if (std::string_view(flags).starts_with("-arch=compute_80")) expected.erase("sm_80");
    CHECK(!expected.empty());
    CHECK(by_nvfind(path) == expected);
  }
  const std::string newer = compiled.by("cu130", "-arch=sm_75");
  CHECK(by_nvfind(newer) == by_cuobjdump(newer));
  CHECK(code_of(compiled.by("cu130", "-arch=sm_80", "plain.cu")).is_null());
}

TEST_CASE("what nvcc makes is held to the GPU and the driver") {
  const Compiled compiled;
  const std::string check = "check " + compiled.by("cu129", "-arch=sm_80");
  CHECK(causes_of(check + " --gpu A10 --driver 535").empty());
  CHECK(causes_of(check + " --gpu H100 --driver 575").empty());
  CHECK(causes_of(check + " --gpu H100 --driver 570") == "ptx-too-new");
  CHECK(causes_of(check + " --gpu T4") == "no-gpu-code");
  CHECK(causes_of(check + " --driver 470") == "driver-too-old");
  CHECK(causes_of("check " + compiled.by("cu129", "-arch=sm_80 --compress-mode=size") +
                  " --gpu A100 --driver 535") == "code-packed");
  // The fixes of the last two.
  CHECK(causes_of("check " + compiled.by("cu129", "-arch=sm_80 --compress-mode=speed") +
                  " --gpu A100 --driver 535")
            .empty());
  CHECK(causes_of("check " + compiled.by("cu129", "-gencode arch=compute_75,code=sm_75") + " --gpu T4")
            .empty());
}

TEST_CASE("no real library raises an alarm for a GPU that its release supports") {
  const std::string gpus = " --gpu 5.0,5.2,6.0,6.1,7.0,7.5,8.0,8.6,8.9,9.0 --driver 550";
  CHECK(causes_of(cat("check ", real("toolkit/lib64"), gpus)).empty());
  CHECK(causes_of(cat("check ", real("gpu/lib/libcufft.so.11"), " --gpu 5.0,7.0,8.0,9.0,10.0,12.0")).empty());
  CHECK(causes_of(cat("check ", real("cu130/lib/libcurand.so.10"),
                      " --gpu 7.5,8.0,8.6,8.9,9.0,10.0,10.3,12.0,12.1 --driver 580"))
            .empty());
  CHECK(!causes_of(cat("check ", real("cu124/lib/libcurand.so.10"), " --gpu K80")).empty());
}

TEST_CASE("a real forward-compatibility driver is read, and asked") {
  const Host host({{"LD_LIBRARY_PATH", real("gpu/cuda-compat")}});
  CHECK(host.nvfind("find cuda --gpu H100 --driver 535").contains("results"));
  CHECK_CONTAINS(host.nvfind("find cuda --gpu H100 --driver 545").dump(), "compat-over-other");
  // With a GPU it may start; without one it gives an error code.
  const Json report = host.nvfind("doctor --probe");
  CHECK((!report["gpus"].is_null() || report["problems"].dump().find("driver-says") != std::string::npos));
}

TEST_CASE("run --toolkit leads nvcc and CMake past a host compiler that is too new") {
  const Scratch scratch;
  write_file(scratch / "k.cu", "__global__ void k() {}\n");
  write_file(scratch / "CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.24)\nproject(k CUDA)\nadd_library(k k.cu)\n");
  const Host host({{"PATH", real("gcc/bin") + ":/usr/bin:/bin"},
                   {"CONDA_PREFIX", real("cu129")},
                   {"HOME", scratch.path()}});
  const std::string build =
      cat("cd ", scratch.path(), " && nvcc -c k.cu && cmake -B b -G Ninja && cmake --build b");
  CHECK_CONTAINS(
      host.run_program({real("cu129/bin/nvcc"), "-c", "-o", scratch / "k.o", scratch / "k.cu"}).err,
      "unsupported GNU version");
  CHECK_CONTAINS(host.nvfind("doctor")["problems"].dump(), "host-compiler-refused");
  const Finished led = host.run_program({NVFIND_PROGRAM, "run", "--toolkit", "--", "sh", "-c", build});
  INFO(led.out << led.err);
  CHECK(led.code == 0);
}

}  // namespace
}  // namespace nvfind::test

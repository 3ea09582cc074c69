#include <set>

#include <nvfind/nvfind.hpp>

#include "base/path.hpp"
#include "base/range.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

Verdict verdict_of(const char* range, const std::string& release) {
  return Range::parse(range).holds(Release::parse(release));
}

}  // namespace

TEST_CASE("a range holds the versions that it does for pip") {
  for (const auto& [range, inside, outside] : std::vector<std::tuple<const char*, const char*, const char*>>{
           {">=9.3,<10", "9.3 9.3.0 9.10.2 9.3.0.75", "9.2.9 10.0.0 8.30.0"},
           {"==2.27.*", "2.27 2.27.0 2.27.10", "2.2.7 2.270.0 2.28.0"},
           {"==2.27", "2.27.0 2.27.0.0", "2.27.1 2.27.0.1"},
           {"==2.0.*", "2 2.0.5", "2.1"},
           {">=2,!=2.21.5", "2.21.4 2.21.6 2.21.5.1", "2.21.5 2.21.5.0 1.9.9"},
           {"~=12.4", "12.4.0 12.9.1", "12.3.9 13.0.0"},
           {"~=12.4.5", "12.4.5 12.4.127", "12.4.4 12.5.0"},
           {">9.3", "9.3.1 9.3.0.75", "9.3.0"},
           {"<=v09.3", "9.3.0 9.2.9", "9.3.1"}}) {
    INFO(range);
    for (const auto& version : split(inside, " ")) CHECK(verdict_of(range, version) == Verdict::yes);
    for (const auto& version : split(outside, " ")) CHECK(verdict_of(range, version) == Verdict::no);
  }
}

TEST_CASE("a verdict on part of a version is true of every version that starts so") {
  for (const char* sign : {"==", "!=", ">=", "<=", ">", "<", "~="}) {
    for (const char* bound : {"2.0", "2.1", "2.1.0", "2.1.1", "2.0.*", "2.*"}) {
      const std::string text = cat(sign, bound);
      if (text.ends_with('*') && !text.starts_with("==") && !text.starts_with("!=")) continue;
      const Range range = Range::parse(text);
      for (const std::string start : {"1", "2", "3", "2.0", "2.1", "2.2"}) {
        std::set<Verdict> verdicts;
        for (int rest = 0; rest < 27; ++rest) {
          const Release whole = Release::parse(cat(start, ".", rest / 9, ".", rest / 3 % 3, ".", rest % 3));
          verdicts.insert(range.holds(whole));
          if (range.opposite()) CHECK(range.opposite().holds(whole) != range.holds(whole));
        }
        INFO(start << ".* against " << text);
        CHECK(range.holds(Release::parse(start + ".*")) ==
              (verdicts.size() == 1 ? *verdicts.begin() : Verdict::perhaps));
      }
    }
  }
}

TEST_CASE("a saved plan answers ranges, file names and aliases") {
  const Kit kit;
  const std::string plan = kit.scratch / "plan.json";
  write_file(plan, kit.nvfind({"plan", "nvrtc", "--json"}).out);
  const Resolver saved({.plan = plan});
  CHECK(saved.resolve({"nvrtc>=12", name_of(kit.nvrtc), "nvidia-cuda-nvrtc-cu12"}).results.back().path ==
        kit.nvrtc);
  CHECK(saved.resolve({"nvrtc>=12.2"}).warnings.at(0).code == "version-unknown");
  for (const char* other : {"nvrtc>=13", "nvidia-cuda-nvrtc-cu11"})
    CHECK(saved.try_resolve({other}).error.value_or(Error(Cause())).code() == ErrorCode::not_found);
}

TEST_CASE("what the process has loaded counts as if it were in the call") {
  if (Platform::host().is_windows()) skip_test("its libraries tell their versions by Linux's file names");
  const Scratch scratch;
  for (const std::string minor : {"13.0", "13.2"}) {
    const std::string root = scratch / ("cuda-" + minor);
    write_file(root + "/include/cuda_runtime.h", "\n");
    write_file(root + "/lib/libnvJitLink.so.13", build_library({"libnvJitLink.so.13"}));
  }
  write_file(scratch / "cuda-13.2/lib/libnvrtc.so.13", build_library({"libnvrtc.so.13"}));
  const std::string layer = write_hermetic_layer(scratch / "site");
  for (const char* name : {"cudart", "nvrtc", "nvJitLink"})
    write_file(cat(layer, "/", name, ".yaml"),
               cat("extends: true\nroots: [", scratch / "cuda-13.0", ", ", scratch / "cuda-13.2", "]\n"));
  const Resolver resolver({.catalogs = {layer}, .environment = Variables()});
  const auto cuda_of = [&](const char* request) { return resolver.resolve({request}).results.at(0).cuda; };
  CHECK(cuda_of("headers:cudart") == "13.0");
  CHECK(cuda_of("nvJitLink") == "13.0");
  resolver.resolve_and_load({"nvrtc"});
  CHECK(cuda_of("headers:cudart") == "13.2");
  CHECK(cuda_of("nvJitLink") == "13.2");
  CHECK(resolver.try_resolve({"nvrtc<13.2"}).error.value_or(Error(Cause())).code() == ErrorCode::conflict);
}

TEST_CASE("the major that the Python packages were built for is preferred") {
  const Scratch scratch;
  for (const char* path : {"cu13/lib/libcudart.so.13", "cuda_runtime/lib/libcudart.so.12"})
    write_file(scratch / cat("sp/nvidia/", path), as_machine(build_library({name_of(path)}), "x86_64"));
  Options options{.site_packages = {"/sp"},
                  .target = "linux-x86_64",
                  .sysroot = scratch.path(),
                  .environment = Variables(),
                  .follow_packages = true};
  const auto major = [&] { return Resolver(options).resolve({"cudart"}).results.at(0).cuda; };
  for (const auto& [package, expected] : Variables{{"cuda_bindings-12.9.4", "12"},
                                                   {"cupy_cuda12x-13.6.0", "12"},
                                                   {"torch-2.9.0+cu128", "12"},
                                                   {"torch-2.9.0+cu130", "13"},
                                                   {"torch-2.9.0+cpu", "13"}}) {
    INFO(package);
    make_directories(scratch / cat("sp/", package, ".dist-info"));
    CHECK(major() == expected);
    std::filesystem::remove(as_path(scratch / cat("sp/", package, ".dist-info")));
  }
  make_directories(scratch / "sp/cuda_bindings-12.9.4.dist-info");
  options.follow_packages = false;
  CHECK(major() == "13");
}

}  // namespace nvfind::test

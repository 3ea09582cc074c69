#include "read/packages/requirements.hpp"

#include "base/path.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

std::string text_of(const std::vector<PackageRequirement>& all) {
  Strings texts;
  for (const PackageRequirement& each : all)
    texts.push_back(cat(each.name, each.asks.empty() ? "" : "[" + join(each.asks, ",") + "]",
                        each.range.text(), each.is_optional ? "?" : "", join(each.under, ",")));
  return join(texts, " ");
}

std::string required(const std::string& line, const std::string& platform = "linux-x86_64") {
  return text_of(parse_wheel_requirements("Requires-Dist: " + line,
                                          Platform::parse(platform).value_or(Platform::host())));
}

}  // namespace

TEST_CASE("a wheel's requirements are read as pip reads them") {
  CHECK(required("NVIDIA_cuDNN.cu12==9.10.2.21") == "nvidia-cudnn-cu12==9.10.2.21");
  CHECK(required("a (>=1.2, <2.0a0)") == "a>=1.2,<2.0");
  CHECK(required("a[B_c, d] ~=8.9") == "a[b-c,d]~=8.9");
  CHECK(required("a==12.8.4.1.*") == "a==12.8.4.1.*");
  CHECK(required("a===2.5.1+cu124") == "a==2.5.1");
  CHECK(required("a>=1!2") == "a");
  CHECK(required("a @ file:///a-1.0.whl") == "a");
  CHECK(required("==1").empty());
}

TEST_CASE("a marker is held against the target, and an extra makes a requirement optional") {
  const std::string on_x86 = R"(a; platform_system == "Linux" and platform_machine == 'x86_64')";
  CHECK(required(on_x86) == "a");
  CHECK(required(on_x86, "linux-aarch64").empty());
  CHECK(required(on_x86, "windows-x86_64").empty());
  CHECK(required("a; sys_platform != 'linux'", "windows-x86_64") == "a");
  CHECK(required("a; 'win' not in sys_platform") == "a");
  CHECK(required("a; os_name == 'nt' and extra == 'x' or sys.platform=='linux'") == "a");
  CHECK(required("a; os_name == 'nt' and (extra == 'x' or sys_platform=='linux')").empty());
  CHECK(required("a; extra == 'With_CUDA' or extra == 'all'") == "a?with-cuda,all");
  CHECK(required("a; python_version < '3.12'") == "a?");
  for (const char* malformed : {"a; os_name == 'posix", "a; (os_name == 'posix'", "a; os_name ==", "a;"})
    CHECK(required(malformed).empty());
  CHECK(required("a; " + std::string(1000, '(') + "os_name == 'posix'" + std::string(1000, ')')).empty());
}

TEST_CASE("a wheel's metadata gives the same requirements however it was saved") {
  const std::string text =
      "License: long\n        \n Requires-Dist: quoted\nrequires-dist: a>=1;\n\tos_name == "
      "'posix'\nRequires-Dist:b\n\n"
      "Requires-Dist: described\n";
  const Platform platform = Platform::parse("linux-x86_64").value_or(Platform::host());
  for (const auto& saved : {text, replace_all(text, "\n", "\r\n"), "\xef\xbb\xbf" + text})
    CHECK(text_of(parse_wheel_requirements(saved, platform)) == "a>=1 b");
}

TEST_CASE("a conda record's requirements are read, even from its first part alone") {
  const std::string record =
      R"({"about": {"depends": ["no"]}, "constrains": ["a <1.0a0"], "depends": ["libcudnn >=9.10.2.21,<10.0a0",)"
      R"( "b 12.9 build_*", "c=1.2", "d * x", "e 1|2", "f 3.*"], "files": ["cut)";
  CHECK(text_of(parse_conda_requirements(record).value_or(std::vector<PackageRequirement>())) ==
        "a<1.0? libcudnn>=9.10.2.21,<10.0 b==12.9.* c==1.2.* d e f==3.*");
  CHECK(!parse_conda_requirements(record.substr(0, 100)));
}

TEST_CASE("a renamed library's name is told from others with a dash") {
  CHECK(name_before_renaming("libacme-1a2b3c4d-0badf00d.so.12.4") == "libacme.so.12.4");
  CHECK(name_before_renaming("acme64_12-" + std::string(32, 'e') + ".dll") == "acme64_12.dll");
  for (const char* name : {"libnvrtc-builtins.so.12.4", "libacme-add.so", "libacme.so-1a2b3c4d", "-"})
    CHECK(name_before_renaming(name) == name);
}

}  // namespace nvfind::test

// `check` and `scan` of a .whl.
#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"

namespace nvfind::test {
namespace {

class Wheel : public Bystander {
 public:
  explicit Wheel(const std::string& metadata) {
    library("wheel/acme-1.0.data/platlib/acme", {.soname = "core.so", .needs = {"libnet.so.12"}});
    write_file(scratch / "wheel/acme-1.0.dist-info/METADATA", metadata);
    write_file(scratch / "wheel/acme-1.0.dist-info/RECORD", "acme/core.so,,\n");
    write_file(scratch / "upper/net.yaml", "extends: true\npackages: {pypi: acme-net-cu<major>}\n");
    make_directories(variables["TMPDIR"] = scratch / "tmp");
    pack("");
  }

  /// `more` is Python, which has the open archive as `z`.
  void pack(const std::string& more) const {
    run_tool(
        {"python3", "-c",
         "import pathlib, sys, zipfile\nz = zipfile.ZipFile(sys.argv[2], 'w', zipfile.ZIP_DEFLATED)\n"
         "for p in sorted(pathlib.Path(sys.argv[1]).rglob('*')): z.write(p, p.relative_to(sys.argv[1]))\n" +
             more + "\nz.close()",
         scratch / "wheel", path});
  }

  [[nodiscard]] nlohmann::json ask(const std::string& command) const {
    const Finished done = run_nvfind({command, path, "--json", "--catalog", scratch / "upper"}, variables);
    CHECK(done.out.find(scratch / "tmp") == std::string::npos);
    CHECK(std::filesystem::is_empty(scratch / "tmp"));
    return nlohmann::json::parse(done.out);
  }

  std::string path = scratch / "it's acme-1.0-py3-none-any.whl";
};

}  // namespace

TEST_CASE("a wheel is checked as it would be installed, with what it requires") {
  const Wheel careless("Name: acme\n");
  const auto report = careless.ask("check");
  CHECK(problems_in(report) == Strings{"error not-found"});
  CHECK(report.at("checked") == nlohmann::json{careless.path + "/acme/core.so"});
  CHECK(careless.ask("scan").at("needs").at(0).at("needed_by").at(0) == careless.path + "/acme/core.so");

  const auto whole = Wheel("Requires-Dist: acme-net-cu12>=1\n").ask("check");
  CHECK(problems_in(whole).empty());
  CHECK_CONTAINS(whole.at("coverage").dump(), "required-unjudged");
}

TEST_CASE("a wheel that is damaged, too large or leaves its directory is refused, and nothing is left") {
  const Wheel wheel("");
  const auto refusal = [&] { return wheel.ask("check").at("error").at("cause").get<std::string>(); };
  const std::string bytes = read_file(wheel.path);
  write_file(wheel.path, bytes.substr(0, bytes.size() / 2));
  CHECK(refusal() == "bad-archive");
  write_file(wheel.path, std::string(bytes).replace(bytes.find("core.so") + 200, 8, "12345678"));
  CHECK(refusal() == "bad-archive");
  wheel.pack("z.writestr('../escaped.so', 'x')");
  CHECK(refusal() == "archive-escapes");
  wheel.pack("for i in range(17): z.writestr(f'{i}.so', 'x'); z.infolist()[-1].file_size = 1 << 30");
  CHECK(refusal() == "archive-too-large");
  wheel.pack("z.writestr('liar.so', 'x' * 100000); z.infolist()[-1].file_size = 10");
  CHECK(refusal() == "bad-archive");
}

}  // namespace nvfind::test

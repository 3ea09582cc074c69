// Repair scripts run by the real installers, and bills of materials held to the format's own schema.
#include "real/host.hpp"
#include "support/catch.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

/// A program that needs the runtime and nvJPEG of CUDA 12. It does not start as it is.
struct Patient {
  Patient() {
    write_file(app, build_library({.soname = {},
                                   .needs = {"libnvjpeg.so.12", "libcudart.so.12"},
                                   .code = "int main(void) { return 0; }",
                                   .is_program = true}));
    std::filesystem::permissions(app, std::filesystem::perms::owner_all);
    for (const char* name : {"LD_LIBRARY_PATH", "CONDA_PREFIX", "VIRTUAL_ENV", "CUDA_HOME", "CUDA_PATH"})
      variables.erase(name);
    variables["NVFIND_CATALOG_PATH"] = write_hermetic_layer(scratch / "layer");
  }

  /// In the scratch directory. It must succeed.
  void shell(const std::string& script) const {
    const Finished done = run_script(R"(set -e; cd "$1"; )" + script, scratch.path(), variables);
    INFO(script << "\n" << read_file(scratch / "fix.sh") << done.out << done.err);
    REQUIRE(done.code == 0);
  }

  /// The program fails, and after the script that `command` gives it starts, and has no problem left.
  void mend_with(const std::string& command) const {
    shell(cat("if ./app; then exit 1; fi; ", command,
              R"( || true; . ./fix.sh; ./app; NVFIND check ./app --fix > left; test ! -s left)"));
  }

  Scratch scratch;
  std::string app = scratch / "app";
  Variables variables = process::variables();
};

}  // namespace

TEST_CASE("the repair script works with micromamba") {
  Patient patient;
  if (run_script("command -v micromamba", {}, patient.variables).code != 0)
    skip_test("there is no micromamba");
  patient.shell("micromamba create -y -q -p ./env --override-channels -c conda-forge");
  patient.variables["CONDA_PREFIX"] = patient.scratch / "env";
  patient.mend_with("NVFIND check ./app --fix > fix.sh");
  CHECK_CONTAINS(read_file(patient.scratch / "fix.sh"),
                 "\nmicromamba install -c conda-forge libnvjpeg 'cuda-version=12' cuda-cudart -y\n");

  patient.variables["LD_LIBRARY_PATH"] = patient.scratch / "env/lib";
  patient.shell("rm env/targets/*/lib/libcudart.so.12.*");
  patient.mend_with("NVFIND doctor --fix > fix.sh");
}

TEST_CASE("the repair script works with pip") {
  Patient patient;
  patient.variables["PYTHON"] = real("peer/bin/python");
  patient.variables["FILES"] = real("cu124/lib");
  patient.shell(cat(R"("$PYTHON" -m venv venv; "$PYTHON" )",
                    shell_quote(NVFIND_SOURCE "/tests/real/make_wheels.py"), R"( "$FILES" wheels)"));
  patient.variables["VIRTUAL_ENV"] = patient.scratch / "venv";
  patient.variables["PIP_NO_INDEX"] = "1";
  patient.variables["PIP_FIND_LINKS"] = patient.scratch / "wheels";
  patient.variables["PATH"] = cat(patient.scratch / "venv/bin:", patient.variables["PATH"]);
  patient.mend_with("NVFIND trace --fix --output fix.sh -- ./app");

  // One wheel is damaged and the other is gone, which is still one command.
  patient.shell("rm venv/lib/*/site-packages/nvidia/nvjpeg/lib/*; pip uninstall -y nvidia-cuda-runtime-cu12");
  patient.mend_with("NVFIND check ./app --fix > fix.sh");
  patient.shell("test $(grep -c '^pip ' fix.sh) = 1");
}

TEST_CASE("bills of materials follow CycloneDX's schema") {
  const Scratch scratch;
  const Host host({{"CONDA_PREFIX", real("cu129")}});
  for (const std::string& words : {cat("list --all --under ", real("cu129")),
                                   cat("bundle cudart headers:cudart --to ", scratch / "out")}) {
    const Json bill = host.nvfind(words + " --format cyclonedx");
    CHECK_CONTAINS(bill.dump(), R"("purl":"pkg:conda/cuda-cudart_linux-64@12.9.)");
    for (const bool is_spoilt : {false, true}) {
      write_file(scratch / "bill.json",
                 replace_all(bill.dump(), "SHA-256", is_spoilt ? "SHA256" : "SHA-256"));
      const Finished judged =
          host.run_program({real("peer/bin/python"), "-c",
                            "import sys; from cyclonedx.schema import SchemaVersion; from "
                            "cyclonedx.validation.json import JsonStrictValidator as V;"
                            "fault = V(SchemaVersion.V1_5).validate_str(open(sys.argv[1]).read()); "
                            "print('valid' if fault is None else 'invalid')",
                            scratch / "bill.json"});
      INFO(judged.err);
      CHECK(judged.out == (is_spoilt ? "invalid\n" : "valid\n"));
    }
  }
}

}  // namespace nvfind::test

// NVIDIA's own files, which tools/setup/fetch-nvidia.sh puts in the directory that NVFIND_REAL names.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/path.hpp"
#include "read/system/process.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

using Json = nlohmann::json;

inline std::string real(const std::string& relative) {
  const std::string top = process::variables()["NVFIND_REAL"];
  if (top.empty()) throw std::runtime_error("NVFIND_REAL is not set; run `make test-real`");
  return join_path(std::filesystem::canonical(top).string(), relative);
}

/// Runs programs with these variables, and none of this machine's own directories.
class Host {
 public:
  explicit Host(Variables variables) : variables_(std::move(variables)) {
    variables_["NVFIND_CATALOG_PATH"] = write_hermetic_layer(scratch_.path());
  }

  [[nodiscard]] Finished run_program(const Strings& words) const { return run({words, variables_}); }
  [[nodiscard]] Json nvfind(const std::string& arguments) const {
    return Json::parse(run_nvfind(split(arguments + " --json", " "), variables_).out);
  }

 private:
  Scratch scratch_;
  Variables variables_;
};

}  // namespace nvfind::test

#include "support/bystander.hpp"

#include "base/path.hpp"

namespace nvfind::test {

Bystander::Bystander()
    : sparse(
          library("kit/lib", {.soname = "libsparse.so.12", .imports = {{"libjit.so.12", {"jit_new@JIT"}}}})),
      jit(library("kit/lib", {.soname = "libjit.so.12", .exports = {"jit_old@JIT", "jit_new@JIT"}})),
      old_jit(library("old", {.soname = "libjit.so.12", .exports = {"jit_old@JIT"}})),
      variables{{"CUDA_HOME", scratch / "kit"},
                {"PATH", "/usr/bin:/bin"},
                {"LOAD_LOG", scratch / "log"},
                {"NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "layer")}} {
  write_file(scratch / "layer/sparse.yaml", "library: {linux: libsparse.so.12, requires: jit}\n");
  write_file(scratch / "layer/jit.yaml", "library: {linux: [{file: libjit.so.12, cuda: 12}]}\n");
  write_file(scratch / "layer/net.yaml",
             "library:\n  linux: [{file: libnet.so.13, cuda: 13}, {file: libnet.so.12, cuda: 12}]\n"
             "  companions: [{file: libnet_part.so.12, for: libnet.so.12, optional: true}]\n");
}

std::string Bystander::library(const std::string& folder, const LibrarySpec& spec) const {
  std::string path = join_path(scratch / folder, spec.soname);
  write_file(path, build_library(spec));
  return path;
}

std::string Bystander::program(LibrarySpec spec, const std::string& name) const {
  spec.is_program = true;
  if (spec.code.empty()) spec.code = "int main(void) { return 0; }";
  std::string path = scratch / ("bin/" + name);
  write_file(path, build_library(spec));
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return path;
}

std::string Bystander::opener(LibrarySpec spec) const {
  spec.code = R"(#include <link.h>
    int main(int count, char** names) {
      struct link_map* file = NULL;
      for (int i = 1; i < count; ++i) {
        file = dlopen(names[i], RTLD_NOW);
        puts(file ? realpath(file->l_name, NULL) : "missing");
      }
      return file == NULL;
    })";
  return program(spec, "opener");
}

Finished Bystander::under(const std::string& words, const Strings& command) const {
  Strings all = split(words + " --", " ");
  append(all, command);
  return run_nvfind(all, variables);
}

nlohmann::json Bystander::trace(const Strings& command) const {
  const std::string report = scratch / "report.json";
  const Finished finished = under("trace --json --output " + report, command);
  if (read_file(report).empty()) throw std::runtime_error("no report: " + finished.err);
  return nlohmann::json::parse(read_file(report));
}

Strings Bystander::take_loaded() const { return take_log(scratch / "log"); }

Strings take_log(const std::string& log) {
  Strings paths;
  for (const auto& path : split(read_file(log), "\n")) {
    if (name_of(path).starts_with("lib")) paths.push_back(std::filesystem::canonical(path));
  }
  std::ranges::sort(paths);
  std::filesystem::remove(log);
  return paths;
}

Strings problems_in(const nlohmann::json& report) {
  Strings found;
  for (const auto& problem : report.at("problems"))
    found.push_back(
        cat(problem.at("severity").get<std::string>(), " ", problem.at("code").get<std::string>()));
  return found;
}

}  // namespace nvfind::test

// What docs/trust.md promises about privileged processes and about output.
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/objects.hpp"

namespace nvfind::test {
namespace {

/// Without the controls that are the program's own: line breaks, and the progress of a bundle.
std::string as_one_line(std::string shown) {
  if (shown.starts_with("\rcopying")) shown.erase(0, shown.find("\033[K") + 3);
  return replace_all(shown, "\n", "");
}

}  // namespace

TEST_CASE("a set-uid program ignores variables and the user's catalog") {
  const Kit kit;
  struct statvfs mount{};
  statvfs(kit.root.c_str(), &mount);
  if (getuid() != 0 || (mount.f_flag & ST_NOSUID) != 0 || is_slow())
    skip_test("it needs root, a mount that honours set-uid, and neither an emulator nor a sanitizer");
  const std::string program = kit.scratch / "copy/bin/nvfind";
  copy_program(program);
  const std::string entry = cat("roots: ", kit.root, "\nlibrary: libnvrtc.so.12\n");
  write_file(kit.scratch / "home/.config/nvfind/catalog/acme.yaml", entry);
  write_file(kit.scratch / "extra/acme.yaml", entry);
  write_file(kit.scratch / "plan.json", kit.nvfind({"plan", "nvrtc", "--json"}).out);
  const Variables lures = {{"CUDA_HOME", kit.root},
                           {"CONDA_PREFIX", kit.root},
                           {"NVFIND_PREFIX", kit.root},
                           {"NVFIND_PIN_NVRTC", kit.nvrtc},
                           {"LD_LIBRARY_PATH", kit.root + "/lib"},
                           {"NVFIND_PLAN", kit.scratch / "plan.json"},
                           {"HOME", kit.scratch / "home"},
                           {"XDG_CONFIG_HOME", kit.scratch / "home/.config"},
                           {"NVFIND_CATALOG_PATH", kit.scratch / "extra"}};
  const std::string layer = kit.variables.at("NVFIND_CATALOG_PATH");
  for (const auto& [name, value] : lures) {
    INFO(name);
    const bool is_catalog = has(Strings{"HOME", "XDG_CONFIG_HOME", "NVFIND_CATALOG_PATH"}, name);
    Command command{{program, "find", is_catalog ? "acme" : "nvrtc", "--catalog", layer}, {{name, value}}};
    command.unprivileged = true;
    REQUIRE(chmod(program.c_str(), 0755) == 0);
    CHECK(run(command).out == kit.nvrtc + "\n");
    REQUIRE(chmod(program.c_str(), 04755) == 0);
    CHECK(run(command).code == (is_catalog ? 2 : 1));
  }
}

TEST_CASE("control characters never reach a terminal raw, and JSON stays valid") {
  const std::string hostile = "\033]0;x\a\r\b\177\xC2\x9B\xFF";
  Kit kit("kit" + hostile);
  kit.variables["NO_COLOR"] = "1";
  const std::string layer = kit.variables["NVFIND_CATALOG_PATH"];
  const std::string escaped = R"(\e]0;x\a\r\b\x7F\x9B)";
  write_file(layer + "/acme.yaml",
             cat("description: \"", escaped, "\"\nroots: \"/", escaped, "\"\nlibrary: liba.so\n"));
  write_file(layer + "/broken.yaml", cat("\"", escaped, "\": 1\nlibrary: \"", escaped, "\"\n"));
  write_file(cat(layer, "/", hostile, ".yaml"), "{");
  const std::string odd = kit.root + "/lib/libnccl.so.2";
  write_file(odd, build_library({"libnccl.so.2", {"lib" + hostile + ".so"}}));

  std::vector<Strings> commands = {{"scan", kit.root},
                                   {"catalog", "new", kit.nvrtc},
                                   {"catalog", "new", odd},
                                   {"catalog", "install", layer},
                                   {"bundle", "nvrtc", "--to", kit.scratch / hostile},
                                   {"find", hostile},
                                   {"find", "--" + hostile},
                                   {"find", "nvrtc", "--plan", kit.nvrtc},
                                   {"find", "nvrtc", "--cuda", hostile},
                                   {"find", "nvrtc", "--target", hostile},
                                   {"find", "nvrtc", "--prefix", hostile}};
  for (const char* words : {"find nvrtc", "plan cublas", "load nvrtc", "explain nvrtc nccl", "find nccl",
                            "find acme", "find broken", "list", "doctor", "env nvrtc", "flags nvrtc",
                            "catalog validate", "catalog show acme", "run nvrtc --dry-run -- /bin/true"})
    commands.push_back(split(words, " "));
  for (Strings& words : commands) {
    INFO(printable(join(words, " ")));
    words.insert(words.begin(), NVFIND_PROGRAM);
    Command command{words, kit.variables};
    command.on_terminal = true;
    const Finished shown = run(command);
    CHECK(shown.code <= 3);
    CHECK(!shown.out.empty());
    if (words[1] == "bundle") CHECK_CONTAINS(shown.out, "\rcopying: 100%");
    const std::string text = as_one_line(shown.out);
    CHECK(printable(text) == text);

    command.words.insert(std::ranges::find(command.words, "--"), "--json");
    const std::string json = as_one_line(run(command).out);
    INFO(printable(json));
    CHECK(nlohmann::json::accept(json));
    CHECK(printable(json) == json);
  }
}

}  // namespace nvfind::test

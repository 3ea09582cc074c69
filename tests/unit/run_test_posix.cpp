// run and env, with real programs.
#include <csignal>
#include <thread>

#include "base/path.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

/// The plan has cudart from one directory and NVRTC from another, and each also holds a rival of the other's.
class Crossed {
 public:
  explicit Crossed(const std::string& folder = "a") : first(scratch / folder) {
    for (const auto& directory : {first, second}) {
      write_file(directory + "/libcudart.so.12", build_library({"libcudart.so.12"}));
      write_file(directory + "/libnvrtc.so.12",
                 build_library({"libnvrtc.so.12", {}, {}, {}, {}, {}, {builtins}}));
      write_file(join_path(directory, builtins), build_library({builtins}));
    }
    make_directories(scratch / "tmp");
    variables = {{"NVFIND_PIN_CUDART", first},
                 {"NVFIND_PIN_NVRTC", second},
                 {"TMPDIR", scratch / "tmp"},
                 {"PATH", "/usr/bin:/bin"},
                 {"NVFIND_CATALOG_PATH", write_hermetic_layer(scratch / "layer")}};
  }

  /// A program that is linked against both, and prints the real files of all three and what was preloaded.
  [[nodiscard]] std::string program(const Strings& flags) const {
    write_file(scratch / "main.c", R"(#define _GNU_SOURCE
      #include <dlfcn.h>
      #include <link.h>
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) {
        const char* names[] = {"libcudart.so.12", "libnvrtc.so.12", "libnvrtc-builtins.so.12.4"};
        for (int i = 0; i < 3; ++i) puts(realpath(((struct link_map*)dlopen(names[i], RTLD_NOW | RTLD_NOLOAD))->l_name, 0));
        return getenv("LD_PRELOAD") && puts(getenv("LD_PRELOAD")) < 0;
      })");
    Strings words = {NVFIND_CC,
                     scratch / "main.c",
                     "-o",
                     scratch / "main",
                     "-Wl,--no-as-needed",
                     second + "/libcudart.so.12",
                     second + "/libnvrtc.so.12"};
    append(words, flags);
    run_tool(words);
    return scratch / "main";
  }

  [[nodiscard]] Finished run_with(const Strings& command) const {
    Strings words = {"run", "cudart", "nvrtc", "--"};
    append(words, command);
    return run_nvfind(words, variables);
  }

  [[nodiscard]] std::string planned() const {
    return cat(first, "/libcudart.so.12\n", second, "/libnvrtc.so.12\n", second, "/", builtins, "\n");
  }

  [[nodiscard]] bool is_cleaned_up() const {
    for (int i = 0; i < 500 && !std::filesystem::is_empty(scratch / "tmp"); ++i)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return std::filesystem::is_empty(scratch / "tmp");
  }

  static constexpr const char* builtins = "libnvrtc-builtins.so.12.4";
  Scratch scratch;
  std::string first;
  std::string second = scratch / "b";
  Variables variables;
};

}  // namespace

TEST_CASE("run gives a program the plan's files, where each directory has a rival too") {
  skip_unless_programs_start();
  Crossed tree("a $ORIGIN;'\":\n");
  tree.variables["LD_LIBRARY_PATH"] = tree.second;
  CHECK(tree.run_with({tree.program({"-Wl,--enable-new-dtags,-rpath," + tree.second})}).out ==
        tree.planned());
  CHECK(tree.is_cleaned_up());
}

TEST_CASE("run preloads only what the program's DT_RPATH would shadow") {
  skip_unless_programs_start();
  const Crossed tree;
  const std::string program = tree.program({"-Wl,--disable-new-dtags,-rpath,$ORIGIN/b"});
  write_file(tree.scratch / "script", "#!/usr/bin/env " + program + "\n");
  std::filesystem::permissions(tree.scratch / "script", std::filesystem::perms::owner_all);
  for (const auto& command : {program, tree.scratch / "script"}) {
    const std::string out = tree.run_with({command}).out;
    CHECK(out.starts_with(tree.planned()));
    CHECK(out.ends_with("/libcudart.so.12\n"));
    CHECK(!has(out, ':'));
  }
}

TEST_CASE("the links lie under TMPDIR, or run says where else") {
  Crossed tree;
  const auto under = [&](const std::string& name, const std::string& command) {
    make_directories(tree.scratch / name);
    tree.variables["TMPDIR"] = name;
    return run_script(R"(cd "$1"; NVFIND run cudart nvrtc )" + command, tree.scratch.path(), tree.variables);
  };
  const std::string show = "-- printenv LD_LIBRARY_PATH";
  for (const std::string name : {"relative", "a b", "a\\tb", "a$b"}) {
    const Finished finished = under(name, show);
    CHECK(finished.out.starts_with(tree.scratch / name + "/nvfind-run-"));
    CHECK(finished.err.empty());
  }
  for (const std::string name : {"a:b", "a;b", "$LIB"}) {
    const Finished finished = under(name, show);
    CHECK(finished.out.starts_with("/tmp/nvfind-run-"));
    CHECK_CONTAINS(finished.err, "the links go under /tmp");
  }
  skip_unless_programs_start();
  CHECK(under("a:b", "--enforce -- true").err.empty());
  const Finished preloaded = under("a b", "-- " + tree.program({"-Wl,--disable-new-dtags,-rpath,$ORIGIN/b"}));
  CHECK(preloaded.out.starts_with(tree.planned()));
  CHECK_CONTAINS(preloaded.err, "LD_PRELOAD cannot hold");
}

TEST_CASE("arguments, signals and the exit code pass through run") {
  const Crossed tree;
  CHECK(tree.run_with({"printf", "<%s>", "", "a b", "--", "--json", "--help", "$x\n"}).out ==
        "<><a b><--><--json><--help><$x\n>");
  CHECK(tree.run_with({"sh", "-c", "exit 42"}).code == 42);
  CHECK(tree.run_with({"sh", "-c", "kill -TERM $$"}).code == 128 + SIGTERM);
  CHECK(tree.run_with({"sh", "-c", "kill -KILL $$"}).code == 128 + SIGKILL);
  const std::string signal_it =
      R"(NVFIND run cudart -- sh -c 'trap "exit 9" USR1; : >"$0"; while :; do sleep .01; done' "$1" &)"
      R"( until [ -e "$1" ]; do sleep .01; done; kill -USR1 $!; wait $!)";
  CHECK(run_script(signal_it, tree.scratch / "ready", tree.variables).code == 9);
  CHECK(tree.run_with({"no-such-command"}).code == 127);
  CHECK(tree.run_with({tree.scratch / "layer/search/rules.yaml"}).code == 126);
  CHECK(tree.run_with({}).code == 2);
  CHECK(tree.is_cleaned_up());
}

TEST_CASE("the links outlive a program that leaves a child behind") {
  const Crossed tree;
  const std::string seen = tree.scratch / "seen";
  CHECK(tree.run_with({"sh", "-c", R"((sleep .3; ls "$LD_LIBRARY_PATH" >"$0") &)", seen}).code == 0);
  CHECK(tree.is_cleaned_up());
  CHECK_CONTAINS(read_file(seen), "libcudart.so.12");
}

TEST_CASE("the links outlive a job whose child inherits no descriptor") {
  const Crossed tree;
  const std::string seen = tree.scratch / "seen";
  const std::string job =
      R"(setsid -w NVFIND run cudart -- bash -c 'exec 100>&-; (sleep .3; ls "$LD_LIBRARY_PATH" >"$0") &' "$1")";
  CHECK(run_script(job, seen, tree.variables).code == 0);
  CHECK(tree.is_cleaned_up());
  CHECK_CONTAINS(read_file(seen), "libcudart.so.12");
}

TEST_CASE("run links the plug-ins of a library that looks beside itself") {
  Crossed tree;
  tree.variables["LD_LIBRARY_PATH"] = tree.scratch / "users";
  write_file(tree.scratch / "users/nvshmem_transport_ucx.so.3",
             build_library({"nvshmem_transport_ucx.so.3"}));
  const std::string lib = tree.scratch / "own/lib/";
  write_file(lib + "libnvshmem_host.so.3", build_library({"libnvshmem_host.so.3", {}, "$ORIGIN"}));
  for (const char* name :
       {"nvshmem_bootstrap_uid.so.3", "nvshmem_transport_ucx.so.3", "libnvshmem_device.so", "libcurl.so.4"})
    write_file(lib + name, build_library({name}));
  const std::string links =
      run_nvfind({"run", "nvshmem_host", "--prefix", tree.scratch / "own", "--dry-run", "--", "true"},
                 tree.variables)
          .out;
  CHECK_CONTAINS(links, "link: nvshmem_bootstrap_uid.so.3");
  for (const char* other : {"libcurl", "ucx", "device"}) CHECK(links.find(other) == std::string::npos);
}

TEST_CASE("what env and flags print stays text in the shell") {
  const Crossed tree("a b'\"$(touch ran) `touch ran`\n*");
  const std::string library = tree.first + "/libcudart.so.12";
  const auto after = [&](const Strings& words, const std::string& before, const std::string& print) {
    return run({{"sh", "-c", before + run_nvfind(words, tree.variables).out + print},
                {},
                tree.scratch.path()})
        .out;
  };
  CHECK(after({"env", "cudart"}, "", R"(printf %s "$LD_LIBRARY_PATH")") == tree.first);
  CHECK(after({"flags", "cudart", "--libs"}, "set -- ", R"(printf '%s|' "$2" "$4")") ==
        cat(library, "|-Wl,-rpath,", tree.first, "|"));
  CHECK(!std::filesystem::exists(tree.scratch / "ran"));
}

}  // namespace nvfind::test

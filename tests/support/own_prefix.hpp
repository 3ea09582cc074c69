#pragma once

#include <filesystem>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

/// An nvfind of its own prefix, so that updates stay in the scratch directory.
class Prefix {
 public:
  Prefix() {
    std::filesystem::create_directories(scratch / "bin");
    std::filesystem::create_directories(scratch / "tmp");
    std::filesystem::create_directories(scratch / "share/nvfind");
    std::filesystem::copy_file(NVFIND_PROGRAM, program);
    std::filesystem::copy(NVFIND_SOURCE "/catalog", scratch / "share/nvfind/catalog",
                          std::filesystem::copy_options::recursive);
    set_bundled_version("2030.9");
  }

  void set_bundled_version(const std::string& version) const {
    write_file(scratch / "share/nvfind/catalog/VERSION", version);
  }

  /// Every entry's description is the release's version.
  [[nodiscard]] std::string release(const std::string& version, int entries = 1) const {
    std::string directory = scratch / "release-" + version;
    write_file(directory + "/VERSION", version + "\r\n");
    for (int i = 0; i < entries; ++i)
      write_file(cat(directory, "/more/acme", i, ".yaml"),
                 cat("description: v", version, "\nlibrary: libacme.so.1\n"));
    write_file(directory + "/nccl.yaml", cat("description: v", version, "\nextends: true\n"));
    return directory;
  }

  [[nodiscard]] Finished nvfind(Strings words) const {
    words.insert(words.begin(), program);
    return run({words, variables});
  }
  /// True if all succeed. The shell starts them, since qemu may hang in a fork beside other threads.
  [[nodiscard]] bool at_the_same_time(const std::vector<Strings>& commands) const {
    std::string script;
    for (const Strings& words : commands)
      script += cat("NVFIND ", command_words(words), " & all=\"$all $!\"; ");
    return run_script(script + "for each in $all; do wait $each || exit 1; done", {}, variables, program)
               .code == 0;
  }
  [[nodiscard]] std::string show(const std::string& name) const {
    return nvfind({"catalog", "show", name, "--isolated"}).out;
  }

  Scratch scratch;
  std::string program = scratch / "bin/nvfind";
  Variables variables = {{"HOME", scratch / "home"}, {"TMPDIR", scratch / "tmp"}};
};

/// Which release all of the update's entries come from; fails if they are not of one.
inline std::string installed_release(const Prefix& prefix, int entries) {
  const std::string first = split(prefix.show("acme0"), "\n").at(1);
  CHECK_CONTAINS(prefix.show(cat("acme", entries - 1)), first);
  CHECK_CONTAINS(prefix.show("nccl"), first);
  std::string version = first.substr(first.find('v') + 1);
  CHECK_CONTAINS(prefix.nvfind({"--version"}).out, cat("catalog ", version, " (update"));
  return version;
}

}  // namespace nvfind::test

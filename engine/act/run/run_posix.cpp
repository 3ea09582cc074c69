// The program takes this process's place, so its arguments, signals and exit code need no passing on.
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include <nvfind/error.hpp>
#include <nvfind/packaging.hpp>

#include "act/run/janitor_posix.hpp"
#include "act/run/temporary_posix.hpp"
#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/environment.hpp"

namespace nvfind {
namespace {

void put_first(const std::string& variable, const std::string& elements) {
  const auto rest = Environment({}).get(variable);
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  setenv(variable.c_str(), (rest ? cat(elements, ":", *rest) : elements).c_str(), 1);
}

std::string make_links(const Launch& launch) {
  std::string directory =
      make_tended_directory("nvfind-run-", place_for_links(launch).directory, Tend::while_running).path;
  for (const auto& [name, path] : launch.links) {
    if (symlink(path.c_str(), join_path(directory, name).c_str()) != 0)
      fail_to("make a link in " + directory);
  }
  // The program may drop its privileges. Others can then use the links, but not change them.
  chmod(directory.c_str(), 0755);
  return directory;
}

}  // namespace

int run(const Launch& launch) {
  errno = ENOENT;
  if (launch.program.empty()) fail_to("run " + launch.command.at(0));
  for (const Setting& setting : launch.settings) put_first(setting.variable, join(setting.directories, ":"));
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  for (const auto& [name, value] : launch.variables) setenv(name.c_str(), value.c_str(), 1);
  if (!launch.links.empty()) {
    const std::string directory = make_links(launch);
    put_first("LD_LIBRARY_PATH", directory);
    Strings preloads;
    for (const auto& name : launch.preloads) preloads.push_back(join_path(directory, name));
    // After the user's own, since a sanitizer's runtime must be the first.
    const auto own = Environment({}).get("LD_PRELOAD");
    if (own) preloads.insert(preloads.begin(), *own);
    if (!launch.preloads.empty())
      setenv("LD_PRELOAD", join(preloads, ":").c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
  }
  Strings words = launch.command;
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  // A script sees the path that it was started by.
  const bool is_as_typed = has(words.at(0), '/') && disk::same_file(words[0], launch.program);
  execvp((is_as_typed ? words[0] : launch.program).c_str(), pointers.data());
  fail_to("run " + launch.program);
}

}  // namespace nvfind

// The program takes this process's place, so its arguments, signals and exit code need no passing on.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <nvfind/error.hpp>
#include <nvfind/packaging.hpp>

#include "base/path.hpp"
#include "load/temporary_posix.hpp"
#include "system/disk.hpp"
#include "system/environment.hpp"

namespace nvfind {
namespace {

void put_first(const std::string& variable, const std::string& elements) {
  const auto rest = Environment({}).get(variable);
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  setenv(variable.c_str(), (rest ? cat(elements, ":", *rest) : elements).c_str(), 1);
}

bool is_running(pid_t process_or_group) { return kill(process_or_group, 0) == 0 || errno == EPERM; }

/// Removes the directory once the program has ended, and all that hold the pipe open or are in a group that
/// it leads.
[[noreturn]] void clean_up_after(pid_t program, int pipe_end, const std::string& directory) {
  constexpr int most_descriptors = 4096;
  constexpr useconds_t longest_pause = 1'000'000;
  // It must keep no terminal, pipe or mount busy, and outlast a signal to the whole job.
  setsid();
  for (int descriptor = 0; descriptor < most_descriptors; ++descriptor) {
    if (descriptor != pipe_end) close(descriptor);
  }
  for (const int number : {SIGHUP, SIGINT, SIGTERM}) static_cast<void>(std::signal(number, SIG_IGN));
  char nothing = 0;
  if (chdir("/") == 0) {
    while (read(pipe_end, &nothing, 1) < 0 && errno == EINTR) {
    }
  }
  // Some programs close all that they inherit.
  for (useconds_t pause = 500; is_running(program) || is_running(-program);
       pause = std::min(2 * pause, longest_pause))
    usleep(pause);
  disk::remove_quietly(directory);
  _exit(0);
}

void leave_janitor(const std::string& directory) {
  constexpr int above_scripts = 100;  // Shell scripts take the low numbers for their own use.
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_to("make a pipe");
  const pid_t program = getpid();
  // Forked twice, so that the program has no child that it did not start.
  const pid_t child = fork();
  if (child == 0 && fork() == 0) clean_up_after(program, ends[0], directory);
  if (child == 0) _exit(0);
  if (child > 0) waitpid(child, nullptr, 0);
  close(ends[0]);
  if (fcntl(ends[1], F_DUPFD, above_scripts) >= 0) close(ends[1]);
}

std::string make_links(const std::map<std::string, std::string>& links) {
  std::string directory = make_temporary_directory("nvfind-run-");
  leave_janitor(directory);
  for (const auto& [name, path] : links) {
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
    const std::string directory = make_links(launch.links);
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
  execvp(launch.program.c_str(), pointers.data());
  fail_to("run " + launch.program);
}

}  // namespace nvfind

#include "act/run/janitor_posix.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "act/run/temporary_posix.hpp"
#include "read/system/disk.hpp"
#include "read/system/held_signals_posix.hpp"

namespace nvfind {
namespace {

bool is_running(pid_t process_or_group) { return kill(process_or_group, 0) == 0 || errno == EPERM; }

[[noreturn]] void clean_up_after(pid_t program, int lifeline, const std::string& directory, Tend tend) {
  constexpr int most_descriptors = 4096;
  constexpr useconds_t longest_pause = 1'000'000;
  // It must keep no terminal, pipe or mount busy.
  for (int descriptor = 0; descriptor < most_descriptors; ++descriptor) {
    if (descriptor != lifeline) close(descriptor);
  }
  char nothing = 0;
  if (chdir("/") == 0) {
    while (read(lifeline, &nothing, 1) < 0 && errno == EINTR) {
    }
  }
  // Some programs close all that they inherit.
  for (useconds_t pause = 500; tend == Tend::while_running && (is_running(program) || is_running(-program));
       pause = std::min(2 * pause, longest_pause))
    usleep(pause);
  disk::remove_quietly(directory);
  _exit(0);
}

}  // namespace

TendedDirectory make_tended_directory(std::string_view name_start, const std::string& top, Tend tend) {
  constexpr int above_scripts = 100;  // Shell scripts take the low numbers for their own use.
  // No signal comes between the directory and its janitor, which goes on holding them.
  const HeldSignals held;
  const std::string directory = make_temporary_directory(name_start, top);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
    rmdir(directory.c_str());
    fail_to("make a pair of sockets");
  }
  const pid_t program = getpid();
  // Forked twice, so that the program has no child that it did not start.
  const pid_t child = fork();
  if (child == 0) {
    setsid();  // It must outlast a kill of the whole job.
    if (fork() == 0) clean_up_after(program, ends[0], directory, tend);
    _exit(0);
  }
  if (child > 0) waitpid(child, nullptr, 0);
  close(ends[0]);
  const int moved = fcntl(ends[1], F_DUPFD, above_scripts);
  if (moved >= 0) close(ends[1]);
  return {directory, moved >= 0 ? moved : ends[1]};
}

}  // namespace nvfind

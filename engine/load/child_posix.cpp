#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "base/path.hpp"
#include "load/child.hpp"
#include "load/temporary_posix.hpp"
#include "system/disk.hpp"

namespace nvfind {

SharedLog::SharedLog() {
  // Only those who have been told the name can find it.
  const std::string directory = make_temporary_directory("nvfind-trace-");
  path_ = join_path(directory, "XXXXXX");
  const int file = mkostemp(path_.data(), O_CLOEXEC);
  if (file < 0) fail_to("make a file in " + directory);
  fchmod(file, 0622);
  close(file);
  chmod(directory.c_str(), 0711);
}

SharedLog::~SharedLog() { disk::remove_quietly(parent_of(path_)); }

Trace run_and_wait(const Launch& launch) {
  constexpr int cannot_start = 126;
  sigset_t awaited{};
  sigset_t before{};
  sigemptyset(&awaited);
  for (const int number : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM})
    sigaddset(&awaited, number);
  pthread_sigmask(SIG_BLOCK, &awaited, &before);
  // While that is ignored, a child's status is thrown away.
  const auto on_child = std::signal(SIGCHLD, SIG_DFL);
  const auto restore = [&] {
    static_cast<void>(std::signal(SIGCHLD, on_child));
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
  };
  const pid_t child = fork();
  if (child == 0) {
    restore();
    try {
      run(launch);
    } catch (const Error& error) {
      static_cast<void>(std::fputs(cat("nvfind: ", error.what(), "\n").c_str(), stderr));
    }
    _exit(cannot_start);
  }
  int status = 0;
  while (child > 0 && waitpid(child, &status, WNOHANG) == 0) {
    siginfo_t sent{};
    // The terminal's signals go to the command too.
    const int number = sigwaitinfo(&awaited, &sent);
    if (number > 0 && number != SIGCHLD && sent.si_code != SI_KERNEL && sent.si_pid != child)
      kill(child, number);
  }
  // One that was sent to the whole job must not cut the report short.
  const timespec at_once{};
  while (child > 0 && sigtimedwait(&awaited, nullptr, &at_once) > 0) {
  }
  restore();
  if (child < 0) fail_to("run " + launch.program);
  return WIFSIGNALED(status) ? Trace{{}, 128 + WTERMSIG(status), WTERMSIG(status)}
                             : Trace{{}, WEXITSTATUS(status)};
}

}  // namespace nvfind

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

#include "console.hpp"

namespace {

void catch_unless_ignored(int number, void (*handler)(int)) {
  if (std::signal(number, handler) == SIG_IGN) static_cast<void>(std::signal(number, SIG_IGN));
}

}  // namespace

bool nvfind::cli::is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void nvfind::cli::end_by_signal(int number) {
  prctl(PR_SET_DUMPABLE, 0);
  static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(number));
}

void nvfind::cli::make_way_for_command(const std::string& path) {
  constexpr std::array as_they_are = {SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGSEGV, SIGSYS,
                                      SIGTRAP, SIGCHLD, SIGTSTP, SIGTTIN, SIGTTOU};
  for (int number = 1; number < NSIG; ++number) {
    if (std::ranges::count(as_they_are, number) == 0) static_cast<void>(std::signal(number, [](int) {}));
  }
  struct stat kept{};
  stat(path.c_str(), &kept);
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", ignored)) {
    const int number = std::stoi(entry.path().filename());
    struct stat file{};
    if (number == STDERR_FILENO || fcntl(number, F_GETFD) != 0 || fstat(number, &file) != 0 ||
        (file.st_dev == kept.st_dev && file.st_ino == kept.st_ino))
      continue;
    close(number);
    // No file of ours may become a standard stream.
    if (number < STDERR_FILENO) open("/dev/null", O_RDWR | O_CLOEXEC);
  }
}

void nvfind::cli::catch_ending_signals(void (*handler)(int)) {
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) catch_unless_ignored(number, handler);
}

int main(int argc, char** argv) {
  // A write past `ulimit -f` then fails like any other. Unlike an ignored signal, a handler is not passed on
  // to children.
  catch_unless_ignored(SIGXFSZ, [](int) {});
  return nvfind::cli::run_program({argv + (argc > 0 ? 1 : 0), argv + argc});
}

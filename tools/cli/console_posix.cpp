#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

#include "console.hpp"

bool nvfind::cli::is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

void nvfind::cli::end_by_signal(int number) {
  prctl(PR_SET_DUMPABLE, 0);
  static_cast<void>(std::signal(number, SIG_DFL));
  static_cast<void>(std::raise(number));
}

void nvfind::cli::catch_ending_signals(void (*handler)(int)) {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    if (std::signal(number, handler) == SIG_IGN) static_cast<void>(std::signal(number, SIG_IGN));
  }
}

int main(int argc, char** argv) { return nvfind::cli::run_program({argv + (argc > 0 ? 1 : 0), argv + argc}); }

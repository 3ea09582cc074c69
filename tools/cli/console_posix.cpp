#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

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

void nvfind::cli::catch_ending_signals(void (*handler)(int)) {
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) catch_unless_ignored(number, handler);
}

int main(int argc, char** argv) {
  // A write past `ulimit -f` then fails like any other. Unlike an ignored signal, a handler is not passed on
  // to children.
  catch_unless_ignored(SIGXFSZ, [](int) {});
  return nvfind::cli::run_program({argv + (argc > 0 ? 1 : 0), argv + argc});
}

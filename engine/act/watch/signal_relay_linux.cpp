#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstring>

#include "act/run/temporary_posix.hpp"
#include "act/watch/signal_relay.hpp"
#include "read/system/disk.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_arrivals = 256;

std::vector<signalfd_siginfo> read_arrivals(int descriptor) {
  std::vector<signalfd_siginfo> arrivals(most_arrivals);
  const ssize_t size = read(descriptor, arrivals.data(), arrivals.size() * sizeof arrivals[0]);
  arrivals.resize(static_cast<std::size_t>(std::max<ssize_t>(size, 0)) / sizeof arrivals[0]);
  return arrivals;
}

bool is_job_stop(int number) { return number == SIGTSTP || number == SIGTTIN || number == SIGTTOU; }

/// `pkill` must take the witness whenever it takes the command, and not when it takes nvfind alone.
void look_like(const Strings& words) {
  constexpr std::size_t longest_line = std::size_t{1} << 24U;
  const std::string own = InputFile("/proc/self/cmdline").read(0, longest_line);
  std::string line = join(words, std::string_view("\0", 1));
  line.resize(std::min(line.size(), own.size() - 1));
  line.resize(own.size());
  if (own.starts_with(program_invocation_name)) std::ranges::copy(line, program_invocation_name);
  prctl(PR_SET_NAME, "trace-witness");
}

/// Answers each byte with the signals that have come. A signalfd gives those of the process that reads it.
[[noreturn]] void bear_witness(int line, int arrivals, pid_t command, const std::string& directory) {
  for (const auto& name : disk::list("/proc/self/fd").names) {
    if (const int number = std::stoi(name); number != line && number != arrivals) close(number);
  }
  for (char asked = 0; read(line, &asked, 1) == 1;) {
    std::vector<signalfd_siginfo> seen = read_arrivals(arrivals);
    if (seen.empty()) seen.emplace_back();  // An empty message would look like the end.
    send(line, seen.data(), seen.size() * sizeof seen[0], MSG_NOSIGNAL);
  }
  kill(command, SIGKILL);
  if (!directory.empty()) disk::remove_quietly(directory);
  _exit(0);
}

}  // namespace

SignalRelay::SignalRelay() {
  sigset_t all{};
  sigfillset(&all);
  arrivals_ = Descriptor(signalfd(-1, &all, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!arrivals_.is_open()) fail_to("wait for signals");
  pthread_sigmask(SIG_SETMASK, &all, &mask_);
  // While that is ignored, a child's status is thrown away.
  const struct sigaction by_default{};
  sigaction(SIGCHLD, &by_default, &on_child_);
}

SignalRelay::~SignalRelay() {
  if (witness_ > 0 && kill(witness_, SIGKILL) == 0) waitpid(witness_, nullptr, 0);
  // What is pending was meant for the command.
  while (read(arrivals_.get(), std::array<signalfd_siginfo, 1>().data(), sizeof(signalfd_siginfo)) > 0) {
  }
  restore();
}

void SignalRelay::restore() const {
  sigaction(SIGCHLD, &on_child_, nullptr);
  pthread_sigmask(SIG_SETMASK, &mask_, nullptr);
}

void SignalRelay::start_witness(pid_t command, const Strings& words, const std::string& directory) {
  command_ = command;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
  line_ = Descriptor(ends[0]);
  const Descriptor other(ends[1]);
  witness_ = fork();
  if (witness_ != 0) return;
  try {
    line_ = Descriptor();
    look_like(words);
    bear_witness(other.get(), arrivals_.get(), command, directory);
  } catch (...) {
    _exit(1);
  }
}

SignalRelay::Arrivals SignalRelay::ask_witness() {
  constexpr int patience_ms = 5000;
  pollfd answer{line_.get(), POLLIN, 0};
  const bool has_answered = send(line_.get(), "?", 1, MSG_NOSIGNAL) == 1 && poll(&answer, 1, patience_ms) > 0;
  return has_answered ? read_arrivals(line_.get()) : Arrivals();
}

void SignalRelay::pass_on(bool waits) {
  constexpr useconds_t senders_time = 20'000;
  if (waits) usleep(senders_time);
  Arrivals own = read_arrivals(arrivals_.get());
  std::erase_if(own, [](const signalfd_siginfo& arrival) { return arrival.ssi_signo == SIGCHLD; });
  if (own.empty()) return;
  Arrivals witnessed = ask_witness();
  Arrivals early = std::exchange(early_, {});
  // In our place it would lead the group, and could not have left it.
  const bool has_left_job = getpgrp() == getpid() && getpgid(command_) != getpid();
  for (const signalfd_siginfo& arrival : own) {
    const auto take_from = [&](Arrivals& others) {
      const auto twin = std::ranges::find_if(others, [&](const signalfd_siginfo& other) {
        return other.ssi_signo == arrival.ssi_signo && other.ssi_pid == arrival.ssi_pid;
      });
      return twin != others.end() && (others.erase(twin), true);
    };
    const auto number = static_cast<int>(arrival.ssi_signo);
    if (is_job_stop(number) || number == SIGCONT) is_asked_to_stop_ = number != SIGCONT;
    const bool was_for_job =
        take_from(early) || take_from(witnessed) || (witness_ < 0 && arrival.ssi_code == SI_KERNEL);
    if (!was_for_job || has_left_job) deliver(arrival);
  }
  early_ = std::move(witnessed);
}

void SignalRelay::deliver(const signalfd_siginfo& arrival) const {
  const auto number = static_cast<int>(arrival.ssi_signo);
  if (static_cast<pid_t>(arrival.ssi_pid) == command_) {
    // Servers tell their parent in this way that they are ready.
    if ((number == SIGUSR1 || number == SIGUSR2) && getppid() > 1) kill(getppid(), number);
  } else if (arrival.ssi_code == SI_QUEUE) {
    sigval value{};
    std::memcpy(&value, &arrival.ssi_ptr, sizeof value);
    sigqueue(command_, number, value);
  } else {
    kill(command_, number);
  }
}

void SignalRelay::stop_like_command(int number) const {
  // Whoever has sent SIGSTOP to the command alone will not think of waking us.
  if (!is_job_stop(number) && !is_asked_to_stop_) return;
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, number);
  static_cast<void>(raise(number));
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  pthread_sigmask(SIG_BLOCK, &only, nullptr);
}

}  // namespace nvfind

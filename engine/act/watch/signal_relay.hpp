// Under `trace` the command must get each signal once, as if it stood in our place.
//
// One that is sent to this process alone is passed on. One that is sent to the whole job has reached the
// command already. The kernel does not tell the two apart, so a witness in the same job is asked whether it
// has got the signal too.
#pragma once

#include <sys/signalfd.h>

#include <csignal>

#include "base/text.hpp"
#include "read/system/descriptor_posix.hpp"

namespace nvfind {

class SignalRelay {
 public:
  /// From now on no signal acts on this process, but SIGKILL and SIGSTOP.
  SignalRelay();
  SignalRelay(const SignalRelay&) = delete;
  SignalRelay& operator=(const SignalRelay&) = delete;
  ~SignalRelay();

  /// Puts the mask and SIGCHLD back as they were.
  void restore() const;

  /// If this process is killed, the witness kills the command and removes the directory.
  void start_witness(pid_t command, const Strings& words, const std::string& directory);

  /// It becomes readable when a signal has come, also SIGCHLD.
  [[nodiscard]] int descriptor() const { return arrivals_.get(); }
  /// `waits` gives a sender that goes from process to process the time to reach the witness.
  void pass_on(bool waits);
  /// For when the command has stopped, so that the shell sees the job stop.
  void stop_like_command(int number) const;

 private:
  using Arrivals = std::vector<signalfd_siginfo>;
  Arrivals ask_witness();
  void deliver(const signalfd_siginfo& arrival) const;

  sigset_t mask_{};
  struct sigaction on_child_{};
  Descriptor arrivals_;
  Descriptor line_;  ///< To the witness.
  pid_t witness_ = -1;
  pid_t command_ = -1;
  Arrivals early_;  ///< The witness had them before we did.
  bool is_asked_to_stop_ = false;
};

}  // namespace nvfind

#include "progress.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>

#include "console.hpp"

namespace nvfind::cli {
namespace {

volatile std::sig_atomic_t interruption = 0;

struct Interrupted {};

/// One line that is written over, on a terminal; and the place where a signal takes effect.
class ProgressLine {
 public:
  explicit ProgressLine(const char* activity) : activity_(activity) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_ >= 0) std::cerr << "\r\033[K";
  }

  void update(std::uint64_t done, std::uint64_t total) {
    if (done == 0)
      catch_ending_signals(
          [](int caught) { interruption = caught; });  // Until then there is nothing to clean up.
    if (interruption != 0) throw Interrupted();
    const auto percent = static_cast<int>(done * 100 / std::max<std::uint64_t>(total, 1));
    if (!on_terminal_ || total == 0 || percent == shown_) return;
    shown_ = percent;
    std::cerr << "\r" << activity_ << ": " << percent << "% of " << megabytes(total) << std::flush;
  }

 private:
  const char* activity_;
  bool on_terminal_ = is_terminal(stderr);
  int shown_ = -1;
};

}  // namespace

std::string megabytes(std::uint64_t bytes) { return std::to_string((bytes + 999'999) / 1'000'000) + " MB"; }

void with_progress(const char* activity, const std::function<void(const Progress&)>& work) {
  try {
    ProgressLine line(activity);
    work([&](std::uint64_t done, std::uint64_t total) { line.update(done, total); });
  } catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): the signal is raised below.
  }
  if (interruption == 0) return;
  static_cast<void>(std::signal(interruption, SIG_DFL));
  static_cast<void>(std::raise(interruption));
}

}  // namespace nvfind::cli

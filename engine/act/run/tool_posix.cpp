#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "act/run/janitor_posix.hpp"
#include "act/run/temporary_posix.hpp"
#include "act/run/tool.hpp"
#include "read/system/disk.hpp"

namespace nvfind {
namespace {

/// -1, with `errno`, if it does not start.
pid_t spawn_tool(Strings words, int output) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = -1;
  const int failure = posix_spawn(&child, words.at(0).c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = failure;
  return failure == 0 ? child : -1;
}

}  // namespace

PrivateDirectory::PrivateDirectory() {
  TendedDirectory tended = make_tended_directory("nvfind-release-", temporary_place(), Tend::while_held);
  path_ = std::move(tended.path);
  lifeline_ = tended.lifeline;
}

PrivateDirectory::~PrivateDirectory() {
  disk::remove_quietly(path_);
  shutdown(lifeline_, SHUT_RDWR);
  close(lifeline_);
}

ToolOutput capture_in_time(const Strings& words, std::chrono::seconds limit) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("run " + words.at(0));
  const pid_t child = spawn_tool(words, ends[1]);
  const int failure = errno;
  close(ends[1]);
  ToolOutput output;
  std::string block(4096, '\0');
  for (const auto end = Clock::now() + limit; child > 0;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now()).count();
    output.is_cut = left <= 0 || output.text.size() > (std::size_t{1} << 20U);
    pollfd readable{ends[0], POLLIN, 0};
    if (!output.is_cut && poll(&readable, 1, static_cast<int>(std::min<long>(left, 1000))) <= 0) continue;
    const ssize_t length = output.is_cut ? 0 : read(ends[0], block.data(), block.size());
    if (length <= 0) break;
    output.text.append(block, 0, static_cast<std::size_t>(length));
  }
  close(ends[0]);
  errno = failure;
  if (child < 0) fail_to("run " + words.at(0));
  kill(child, SIGKILL);  // One that is ending keeps its own status.
  int status = 0;
  for (const auto end = Clock::now() + 1s; waitpid(child, &status, WNOHANG) == 0 && Clock::now() < end;)
    std::this_thread::sleep_for(1ms);
  output.code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return output;
}

}  // namespace nvfind

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>
#include <tuple>

#include "act/run/janitor_posix.hpp"
#include "act/run/temporary_posix.hpp"
#include "act/run/tool.hpp"
#include "read/system/disk.hpp"
#include "read/system/environment.hpp"

namespace nvfind {
namespace {

std::string find_tool(const std::string& name, const std::string& path) {
  for (const auto& directory : split(path, ":")) {
    std::string file = join_path(directory, name);
    const disk::Entry entry = directory.starts_with('/') ? disk::look_through(file) : disk::Entry();
    if (entry.type == FileType::regular && entry.executable) return file;
  }
  throw Error(cause<Why::tool_absent>(name), "install it, or unpack the archive and name its directory");
}

bool open_as(int descriptor, const char* path, int flags) {
  const int file = open(path, flags, S_IRUSR | S_IWUSR);
  return file == descriptor || (file >= 0 && dup2(file, descriptor) >= 0 && close(file) == 0);
}

/// -1, with `errno`, if it does not start. glibc 2.28's posix_spawn cannot change the directory.
pid_t spawn_tool(const std::string& program, Strings words, char** variables, const std::string& directory,
                 int output, const std::string& errors) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> report{};
  if (pipe2(report.data(), O_CLOEXEC) != 0) return -1;
  const pid_t child = fork();
  int failure = child < 0 ? errno : 0;
  if (child == 0) {
    if (dup2(output, STDOUT_FILENO) >= 0 && fcntl(STDOUT_FILENO, F_SETFD, 0) == 0 &&
        open_as(STDIN_FILENO, "/dev/null", O_RDONLY) &&
        open_as(STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC) && chdir(directory.c_str()) == 0)
      execve(program.c_str(), arguments.data(), variables);
    failure = errno;
    std::ignore = write(report[1], &failure, sizeof failure);
    _exit(1);
  }
  close(report[1]);
  while (read(report[0], &failure, sizeof failure) < 0 && errno == EINTR) {
  }
  close(report[0]);
  if (child > 0 && failure != 0) waitpid(child, nullptr, 0);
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

ToolOutput capture_tool(const Strings& words, const std::string& directory, std::size_t most_bytes,
                        const std::string& errors) {
  const std::string path = Environment({}).get("PATH").value_or("/usr/bin:/bin");
  const std::string program = find_tool(words.at(0), path);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("run " + program);
  std::string variable = "PATH=" + path;
  std::array<char*, 2> variables = {variable.data(), nullptr};
  const pid_t child = spawn_tool(program, words, variables.data(), directory, ends[1], errors);
  const int failure = errno;
  close(ends[1]);
  ToolOutput output;
  std::string block(65536, '\0');
  while (!output.is_cut) {
    const ssize_t length = read(ends[0], block.data(), block.size());
    if (length < 0 && errno == EINTR) continue;
    if (length <= 0) break;
    output.text.append(block, 0, static_cast<std::size_t>(length));
    output.is_cut = output.text.size() > most_bytes;
  }
  close(ends[0]);
  errno = failure;
  if (child < 0) fail_to("run " + program);
  if (output.is_cut) kill(child, SIGKILL);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail_to("wait for " + program);
  }
  output.code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return output;
}

ToolOutput capture_in_time(const Strings& words, std::chrono::seconds limit) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("run " + words.at(0));
  const pid_t child = spawn_tool(words.at(0), words, environ, ".", ends[1], "/dev/null");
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

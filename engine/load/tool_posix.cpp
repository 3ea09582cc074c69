#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "load/temporary_posix.hpp"
#include "load/tool.hpp"
#include "system/disk.hpp"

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

pid_t spawn_tool(const std::string& program, Strings words, const std::string& path, int output,
                 const std::string& errors) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::string variable = "PATH=" + path;
  std::array<char*, 2> variables = {variable.data(), nullptr};
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                   0600);
  pid_t child = 0;
  const int failure =
      posix_spawn(&child, program.c_str(), &actions, nullptr, arguments.data(), variables.data());
  posix_spawn_file_actions_destroy(&actions);
  errno = failure;
  return failure == 0 ? child : -1;
}

}  // namespace

std::string make_private_directory() { return make_temporary_directory("nvfind-release-"); }

ToolOutput capture_tool(const Strings& words, std::size_t most_bytes, const std::string& errors) {
  const std::string path = Environment({}).get("PATH").value_or("/usr/bin:/bin");
  const std::string program = find_tool(words.at(0), path);
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to("run " + program);
  const pid_t child = spawn_tool(program, words, path, ends[1], errors);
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

}  // namespace nvfind

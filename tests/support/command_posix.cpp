#include <pty.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "base/text.hpp"
#include "read/system/process.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

std::vector<char*> pointers_to(Strings& texts) {
  std::vector<char*> pointers;
  for (auto& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

bool enter_limits(const Command& command) {
  constexpr uid_t nobody = 65534;
  constexpr rlimit memory{rlim_t{1} << 30U, rlim_t{1} << 30U};
  constexpr rlimit seconds{5, 5};
  alarm(60);
  const bool capped = command.capped && !is_slow();
  if (capped && (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CPU, &seconds) != 0)) return false;
  if (chdir(command.directory.empty() ? "/" : command.directory.c_str()) != 0) return false;
  return !command.unprivileged || getuid() != 0 || (setgid(nobody) == 0 && setuid(nobody) == 0);
}

/// As `fork`, with the child on a terminal that passes bytes on as they are.
pid_t fork_on_terminal(int& terminal) {
  termios raw{};
  cfmakeraw(&raw);
  return forkpty(&terminal, nullptr, &raw, nullptr);
}

std::string drain(int terminal) {
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t got = 0; (got = read(terminal, block.data(), block.size())) > 0;)
    text.append(block.data(), static_cast<std::size_t>(got));
  close(terminal);
  return text;
}

}  // namespace

Finished run(const Command& command) {
  const Scratch scratch;
  const std::string out = scratch / "out";
  const std::string err = scratch / "err";
  const bool by_qemu =
      is_emulated() && (command.words[0].ends_with("/nvfind") || command.words[0].ends_with("/late_nvfind"));
  Strings words = by_qemu ? split(NVFIND_EMULATOR, " ") : Strings();
  Strings variables;
  for (const auto& [name, value] : command.variables) {
    // qemu's own loader would try to preload it.
    if (by_qemu && name == "LD_PRELOAD") words.emplace_back("-E");
    (by_qemu && name == "LD_PRELOAD" ? words : variables).push_back(cat(name, "=", value));
  }
  append(words, command.words);
  const auto argv = pointers_to(words);
  const auto envp = pointers_to(variables);

  static_cast<void>(std::fflush(nullptr));
  int terminal = -1;
  const pid_t child = command.on_terminal ? fork_on_terminal(terminal) : fork();
  if (child == 0) {
    const bool ready = command.on_terminal || (std::freopen(out.c_str(), "w", stdout) != nullptr &&
                                               std::freopen(err.c_str(), "w", stderr) != nullptr);
    if (ready && enter_limits(command)) execvpe(argv[0], argv.data(), envp.data());
    _exit(127);
  }
  if (terminal >= 0) write_file(out, drain(terminal));
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) != child) throw std::runtime_error("cannot run " + words[0]);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out), read_file(err)};
}

Finished run_script(const std::string& script, const std::string& argument, const Variables& variables,
                    const std::string& program) {
  return run(
      {{"sh", "-c", replace_all(script, "NVFIND", NVFIND_EMULATOR " \"$0\""), program, argument}, variables});
}

std::string run_tool(const Strings& words) {
  const Finished finished = run({words, {{"PATH", process::variables()["PATH"]}, {"LC_ALL", "C"}}});
  if (finished.code != 0)
    throw std::runtime_error(
        cat(join(words, " "), " gave ", finished.code, ":\n", finished.out, finished.err));
  return finished.out;
}

}  // namespace nvfind::test

#include <poll.h>
#include <sys/wait.h>

#include <cstdio>

#include "act/run/launch.hpp"
#include "act/run/temporary_posix.hpp"
#include "act/watch/log_pipes.hpp"
#include "act/watch/reach.hpp"
#include "act/watch/signal_relay.hpp"
#include "act/watch/traced_run.hpp"
#include "base/path.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

pid_t start_command(const Launch& launch, const SignalRelay& relay) {
  constexpr int cannot_start = 126;
  const pid_t child = fork();
  if (child < 0) fail_to("run " + launch.program);
  if (child > 0) return child;
  relay.restore();
  try {
    run(launch);
  } catch (const Error& error) {
    static_cast<void>(std::fputs(cat("nvfind: ", error.what(), "\n").c_str(), stderr));
  }
  _exit(cannot_start);
}

/// The command is then still to be reaped, so its number is not free for another process.
siginfo_t await_end(pid_t command, SignalRelay& relay, LogPipes& pipes) {
  while (true) {
    std::array<pollfd, 2> waited{{{relay.descriptor(), POLLIN, 0}, {pipes.descriptor(), POLLIN, 0}}};
    poll(waited.data(), waited.size(), -1);
    pipes.read_more();
    if (waited[0].revents == 0) continue;
    siginfo_t change{};
    const auto has = [&](idtype_t whose, int how) {
      change = {};
      return waitid(whose, static_cast<id_t>(command), &change, how | WNOHANG) == 0 && change.si_pid != 0;
    };
    relay.pass_on(!has(P_PID, WEXITED | WNOWAIT));
    if (has(P_PID, WEXITED | WNOWAIT)) return change;
    if (has(P_PID, WSTOPPED)) relay.stop_like_command(change.si_status);
    // The first process of a container is left the orphans.
    while (getpid() == 1 && has(P_ALL, WEXITED | WNOWAIT) && change.si_pid != command)
      waitpid(change.si_pid, nullptr, 0);
  }
}

/// A wrapper such as `env` or `setpriv` may have become a program that is out of reach. The kernel still has
/// the start of that one's name.
std::optional<Warning> last_program_unwatched(Context& context, pid_t ended, const Launch& launch) {
  constexpr std::size_t longest_name = 15;
  std::map<std::string, Strings> status;
  for (const auto& line : split(InputFile(cat("/proc/", ended, "/status")).read(0, 1U << 16U), "\n"))
    status[line.substr(0, line.find('\t'))] = split(line, "\t");
  if (status["Name:"].size() < 2 || status["Uid:"].size() < 2 || status["Gid:"].size() < 2)
    return std::nullopt;
  const std::string& name = status["Name:"][1];
  if (name == name_of(launch.command[0]).substr(0, longest_name)) return std::nullopt;
  const Identity starter{static_cast<unsigned>(std::stoul(status["Uid:"][1])),
                         static_cast<unsigned>(std::stoul(status["Gid:"][1]))};
  Strings words = launch.command;
  append(words, split(join(launch.command, " "), " \t\n;&|()'\""));
  words.push_back(name);
  for (const auto& word : words) {
    const std::string path =
        name_of(word).substr(0, longest_name) == name ? find_program(context.files, word) : "";
    if (path.empty()) continue;
    const auto why = out_of_reach(context, path, starter);
    return why ? std::optional(unwatched_warning(path, *why)) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

TracedRun run_traced(Context& context, const Strings& command, const TraceOptions& how) {
  SignalRelay relay;
  LogPipes pipes;
  const Launch launch = launch_watched(context, command, pipes.settings());
  if (launch.program.empty()) throw Error(cause<Why::command_not_found>(command.at(0)));
  const pid_t child = start_command(launch, relay);
  relay.start_witness(child, command, pipes.directory());
  if (how.on_start) how.on_start();
  const siginfo_t end = await_end(child, relay, pipes);
  pipes.read_more();

  const int signal = end.si_code == CLD_EXITED ? 0 : end.si_status;
  TracedRun traced{launch.program, signal != 0 ? 128 + signal : end.si_status, signal, pipes.bytes(),
                   pipes.gaps()};
  for (const Warning& warning : launch.warnings) {
    if (has_code(warning, WarningCode::unwatched)) traced.gaps.push_back(warning);
  }
  if (const auto warning = last_program_unwatched(context, child, launch)) traced.gaps.push_back(*warning);
  waitpid(child, nullptr, 0);
  return traced;
}

}  // namespace nvfind

#include <sys/ioctl.h>
#include <sys/random.h>

#include "act/run/temporary_posix.hpp"
#include "act/watch/log_pipes.hpp"
#include "base/fault.hpp"
#include "base/path.hpp"

namespace nvfind {
namespace {

constexpr int token_count = 4096;  // The least that a pipe holds.
constexpr std::size_t longest_log_mib = 256;

std::string secret_name() {
  std::array<char, 12> bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) fail_to("make a name for a pipe");
  std::string name;
  for (const char byte : bytes) name += hex_of(byte);
  return name;
}

}  // namespace

LogPipes::LogPipes() {
  constexpr int room = 1 << 20;
  if (const auto failure = fault_of([&] { directory_ = make_temporary_directory("nvfind-trace-"); }))
    why_unnamed_ = failure->cause();
  if (const auto failure = fault_of([&] {
        log_ = open_pipe(setting_log);
        tokens_ = open_pipe(setting_tokens);
        if (write(tokens_.get(), std::string(token_count, 't').data(), token_count) < 0)
          fail_to("fill a pipe");
      })) {
    disk::remove_quietly(directory_);
    throw Error(*failure);
  }
  fcntl(log_.get(), F_SETPIPE_SZ, room);
  // Only those who have been told a name can find it.
  chmod(directory_.c_str(), 0711);
}

LogPipes::~LogPipes() {
  if (!directory_.empty()) disk::remove_quietly(directory_);
}

Descriptor LogPipes::open_pipe(AuditSetting kind) {
  constexpr int flags = O_RDWR | O_NONBLOCK | O_CLOEXEC;
  const std::string name = join_path(directory_, secret_name());
  Descriptor end;
  if (!why_unnamed_ && mkfifo(name.c_str(), 0600) == 0) end = Descriptor(open(name.c_str(), flags));
  if (!why_unnamed_ && !end.is_open())
    why_unnamed_ =
        cause<Why::cannot_start>("make a pipe in " + directory_, std::generic_category().message(errno));
  if (std::array<int, 2> ends{}; !end.is_open() && pipe2(ends.data(), O_CLOEXEC) == 0) {
    const Descriptor reader(ends[0]);
    const Descriptor writer(ends[1]);
    end = Descriptor(open(cat("/proc/self/fd/", reader.get()).c_str(), flags));
  }
  struct stat made{};
  if (fchmod(end.get(), 0666) != 0 || fstat(end.get(), &made) != 0) fail_to("make a pipe");
  // In a namespace of process ids with its parent's /proc, that has another number for us.
  Strings paths = {cat("/proc/", disk::look("/proc/self").link, "/fd/", end.get())};
  if (!why_unnamed_) paths.push_back(names_.emplace_back(name));
  for (const auto& path : paths) settings_.add(kind, cat(identity_of(&made), ":", getpid(), ":", path));
  return end;
}

void LogPipes::read_more() {
  int waiting = 0;
  if (ioctl(log_.get(), FIONREAD, &waiting) != 0) return;
  std::string more(static_cast<std::size_t>(waiting), '\0');
  more.resize(static_cast<std::size_t>(std::max<ssize_t>(read(log_.get(), more.data(), more.size()), 0)));
  if (bytes_.size() >> 20U < longest_log_mib) bytes_ += more;
}

std::vector<Warning> LogPipes::gaps() const {
  std::vector<Warning> gaps;
  if (int left = 0; ioctl(tokens_.get(), FIONREAD, &left) == 0 && left < token_count)
    gaps.push_back(as_warning(cause<Why::not_traced>(token_count - left),
                              "use `nvfind check` on the program, or `nvfind check --pid` while it runs"));
  Cause why = why_unnamed_;
  const auto is_gone = [](const std::string& name) { return disk::look(name).type == FileType::missing; };
  if (std::ranges::any_of(names_, is_gone)) why = cause<Why::about_path>(directory_, cause<Why::is_gone>());
  if (why)
    gaps.push_back(as_warning(cause<Why::log_out_of_reach>(why),
                              "give nvfind a TMPDIR that has room, and that the command leaves alone"));
  if (bytes_.size() >> 20U >= longest_log_mib)
    gaps.push_back(as_warning(cause<Why::log_too_long>(longest_log_mib), "trace a shorter run"));
  return gaps;
}

}  // namespace nvfind

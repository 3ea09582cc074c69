#include <mutex>
#include <set>

#include "act/run/tool.hpp"
#include "base/causes.hpp"
#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/win32.hpp"

namespace nvfind {
namespace {

[[noreturn]] void tool_failed(const std::string& what, DWORD error) {
  throw Error(cause<Why::cannot_start>(what, win32::error_text(error)));
}

ToolOutput read_tool(HANDLE pipe, std::size_t most_bytes) {
  ToolOutput output;
  std::string block(65536, '\0');
  DWORD length = 0;
  while (!output.is_cut &&
         ReadFile(pipe, block.data(), static_cast<DWORD>(block.size()), &length, nullptr) != 0) {
    output.text.append(block, 0, length);
    output.is_cut = output.text.size() > most_bytes;
  }
  return output;
}

constexpr DWORD pipe_size = 65536;

/// The process, and the pipe from its output.
std::pair<HANDLE, HANDLE> start_tool(const Strings& command) {
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  HANDLE pipe = nullptr;
  if (CreatePipe(&pipe, &startup.hStdOutput, nullptr, pipe_size) == 0)
    tool_failed("run " + command[0], GetLastError());
  SetHandleInformation(startup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  std::wstring line = win32::command_line(command);
  PROCESS_INFORMATION child{};
  const bool has_started = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW,
                                          nullptr, nullptr, &startup, &child) != 0;
  const DWORD error = GetLastError();
  CloseHandle(startup.hStdOutput);
  if (!has_started) {
    CloseHandle(pipe);
    tool_failed("run " + command[0], error);
  }
  CloseHandle(child.hThread);
  return {child.hProcess, pipe};
}

ToolOutput finish_tool(HANDLE child, HANDLE pipe, ToolOutput output) {
  DWORD code = 1;
  GetExitCodeProcess(child, &code);
  CloseHandle(child);
  CloseHandle(pipe);
  output.code = static_cast<int>(code);
  return output;
}

std::string make_private_directory() {
  const std::string top =
      win32::utf8(win32::fetch([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); }));
  for (unsigned number = 0;; ++number) {
    std::string path = join_path(top, cat("nvfind-release-", GetCurrentProcessId(), "-", number));
    if (CreateDirectoryW(win32::long_path(path).c_str(), nullptr) != 0) return path;
    if (const DWORD error = GetLastError(); error != ERROR_ALREADY_EXISTS) tool_failed("make " + path, error);
  }
}

struct LiveDirectories {
  std::mutex mutex;
  std::set<std::string> paths;
};

LiveDirectories& live_directories() {
  static auto* const live = new LiveDirectories;
  return *live;
}

/// Ctrl+C and a closed console run it, in a thread of its own.
BOOL WINAPI remove_live_directories(DWORD /*event*/) {
  const std::scoped_lock lock(live_directories().mutex);
  for (const auto& path : live_directories().paths) disk::remove_quietly(path);
  return FALSE;
}

}  // namespace

PrivateDirectory::PrivateDirectory() : path_(make_private_directory()) {
  SetConsoleCtrlHandler(remove_live_directories, TRUE);
  const std::scoped_lock lock(live_directories().mutex);
  live_directories().paths.insert(path_);
}

PrivateDirectory::~PrivateDirectory() {
  disk::remove_quietly(path_);
  SetConsoleCtrlHandler(remove_live_directories, FALSE);
  const std::scoped_lock lock(live_directories().mutex);
  live_directories().paths.erase(path_);
}

ToolOutput capture_in_time(const Strings& words, std::chrono::seconds limit) {
  const auto [child, pipe] = start_tool(words);
  const bool has_ended =
      WaitForSingleObject(child, static_cast<DWORD>(limit.count() * 1000)) == WAIT_OBJECT_0;
  if (!has_ended) TerminateProcess(child, 1);
  return finish_tool(child, pipe, has_ended ? read_tool(pipe, pipe_size) : ToolOutput{0, {}, true});
}

}  // namespace nvfind

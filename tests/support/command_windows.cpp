#include <stdexcept>

#include "base/text.hpp"
#include "read/system/win32.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

HANDLE inheritable_file(const std::string& path) {
  HANDLE file = win32::as_handle(win32::open(path, GENERIC_WRITE, CREATE_NEW));
  SetHandleInformation(file, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return file;
}

}  // namespace

Finished run(const Command& command) {
  const Scratch scratch;
  std::string block;
  for (const auto& [name, value] : command.variables) block += cat(name, "=", value) + '\0';
  std::wstring wide_line = win32::command_line(command.words);
  std::wstring wide_block = win32::wide(block + std::string(2, '\0'));

  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdOutput = inheritable_file(scratch / "out");
  startup.hStdError = inheritable_file(scratch / "err");
  PROCESS_INFORMATION child{};
  const BOOL started = CreateProcessW(
      nullptr, wide_line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT, wide_block.data(),
      win32::wide(command.directory.empty() ? scratch.path() : command.directory).c_str(), &startup, &child);
  const DWORD failure = GetLastError();
  CloseHandle(startup.hStdOutput);
  CloseHandle(startup.hStdError);
  if (started == 0) throw std::runtime_error(cat("cannot run ", command.words[0], ": error ", failure));
  if (WaitForSingleObject(child.hProcess, 60'000) != WAIT_OBJECT_0) TerminateProcess(child.hProcess, 128);
  DWORD code = 0;
  GetExitCodeProcess(child.hProcess, &code);
  CloseHandle(child.hProcess);
  CloseHandle(child.hThread);
  return {static_cast<int>(code), read_file(scratch / "out"), read_file(scratch / "err")};
}

}  // namespace nvfind::test

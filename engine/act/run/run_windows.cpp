#include <nvfind/error.hpp>
#include <nvfind/packaging.hpp>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/process.hpp"
#include "read/system/win32.hpp"

namespace nvfind {
namespace {

void demand(bool succeeded, const std::string& what) {
  if (!succeeded) throw Error(cause<Why::cannot_start>(what, win32::error_text(GetLastError())));
}

/// This process's variables, with each setting in turn put at the front of its list.
std::wstring environment_block(const Launch& launch, const std::vector<Setting>& settings) {
  std::map<std::string, std::pair<std::string, std::string>> by_capitals;  // The order that Windows asks for.
  for (const auto& variable : process::variables()) by_capitals[upper(variable.first)] = variable;
  for (const auto& variable : launch.variables) by_capitals[upper(variable.first)] = variable;
  for (const Setting& setting : settings) {
    auto& [name, value] =
        by_capitals.try_emplace(upper(setting.variable), setting.variable, "").first->second;
    value = cat(join(setting.directories, ";"), value.empty() ? "" : ";", value);
  }
  std::string block;
  for (const auto& [key, variable] : by_capitals) block += cat(variable.first, "=", variable.second) + '\0';
  return win32::wide(block + '\0');
}

/// Hard links, or copies across drives, for as long as it lives.
class LinkDirectory {
 public:
  LinkDirectory() = default;
  LinkDirectory(const LinkDirectory&) = delete;
  LinkDirectory& operator=(const LinkDirectory&) = delete;
  ~LinkDirectory() { disk::remove_quietly(path_); }

  void fill(const std::map<std::string, std::string>& links) const {
    demand(CreateDirectoryW(win32::long_path(path_).c_str(), nullptr) != 0, "make " + path_);
    for (const auto& [name, source] : links) {
      const std::wstring from = win32::long_path(source);
      const std::wstring to = win32::long_path(join_path(path_, name));
      demand(CreateHardLinkW(to.c_str(), from.c_str(), nullptr) != 0 ||
                 CopyFileW(from.c_str(), to.c_str(), TRUE) != 0,
             "copy " + source);
    }
  }

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_ =
      join_path(win32::utf8(win32::fetch([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); })),
                cat("nvfind-run-", GetCurrentProcessId(), "-", GetTickCount64()));
};

/// cmd.exe reads a batch file's arguments again, and no quoting keeps these as text.
void require_plain_words(const Launch& launch) {
  const std::string name = lower(launch.program);
  if (!name.ends_with(".bat") && !name.ends_with(".cmd")) return;
  for (const auto& word : launch.command) {
    if (word.find_first_of("\"%!\r\n") != std::string::npos) throw Error(cause<Why::batch_word>(word));
  }
}

}  // namespace

int run(const Launch& launch) {
  SetLastError(ERROR_FILE_NOT_FOUND);
  demand(!launch.program.empty(), "run " + launch.command.at(0));
  require_plain_words(launch);
  std::vector<Setting> settings = launch.settings;
  const LinkDirectory links;
  if (!launch.links.empty()) {
    links.fill(launch.links);
    settings.push_back({"PATH", {links.path()}});
  }
  std::wstring variables = environment_block(launch, settings);
  Strings words = launch.command;
  words.at(0) = launch.program;
  std::wstring line = win32::command_line(words);
  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION child{};
  demand(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                        variables.data(), nullptr, &startup, &child) != 0,
         "run " + launch.program);
  // The console sends Ctrl+C to the program too, which decides what comes of it.
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(child.hProcess, INFINITE);
  SetConsoleCtrlHandler(nullptr, FALSE);
  DWORD code = 1;
  GetExitCodeProcess(child.hProcess, &code);
  CloseHandle(child.hProcess);
  CloseHandle(child.hThread);
  return static_cast<int>(code);
}

}  // namespace nvfind

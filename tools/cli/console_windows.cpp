#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <filesystem>

#include <csignal>

#include "console.hpp"

namespace {

HANDLE console_of(std::FILE* stream) {
  return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

}  // namespace

// _isatty would also say so of NUL.
bool nvfind::cli::is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(console_of(stream), &mode) != 0 &&
         SetConsoleMode(console_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void nvfind::cli::end_by_signal(int /*number*/) {}

void nvfind::cli::make_way_for_command(const std::string& /*path*/) {}

void nvfind::cli::catch_ending_signals(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM}) static_cast<void>(std::signal(number, handler));
}

int wmain(int argc, wchar_t** argv) {  // NOLINT(misc-use-internal-linkage): the entry point.
  std::vector<std::string> arguments;
  for (int i = 1; i < argc; ++i) {
    const std::u8string text = std::filesystem::path(argv[i]).u8string();
    arguments.emplace_back(text.begin(), text.end());
  }
  // A pipe gets the same bytes as on Linux: UTF-8, and lines that end in LF.
  for (std::FILE* stream : {stdout, stderr}) {
    if (!nvfind::cli::is_terminal(stream)) static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
  }
  // The console outlives the program, and so would its code page.
  const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  const int code = nvfind::cli::run_program(arguments);
  SetConsoleOutputCP(code_page);
  return code;
}

#include "read/system/win32.hpp"

#include "base/text.hpp"

namespace nvfind::win32 {

std::wstring wide(std::string_view text) {
  std::wstring out(text.size(), L'\0');
  out.resize(static_cast<std::size_t>(MultiByteToWideChar(
      CP_UTF8, 0, text.data(), static_cast<int>(text.size()), out.data(), static_cast<int>(out.size()))));
  return out;
}

std::string utf8(std::wstring_view text) {
  std::string out(text.size() * 3, '\0');
  out.resize(static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, text.data(),
                                                          static_cast<int>(text.size()), out.data(),
                                                          static_cast<int>(out.size()), nullptr, nullptr)));
  return out;
}

std::wstring long_path(const std::string& path) {
  return wide(path.starts_with(R"(\\)") ? R"(\\?\UNC)" + path.substr(1) : R"(\\?\)" + path);
}

std::string plain_path(std::wstring_view path) {
  if (path.starts_with(LR"(\\?\UNC\)")) return "\\" + utf8(path.substr(7));
  return utf8(path.starts_with(LR"(\\?\)") ? path.substr(4) : path);
}

std::string error_text(DWORD code) {
  constexpr DWORD longest = 1024;
  std::wstring text(longest, L'\0');
  text.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                             text.data(), longest, nullptr));
  return cat(trim(utf8(text), " .\r\n"), " (error ", code, ")");
}

std::intptr_t open(const std::string& path, DWORD access, DWORD disposition) {
  return reinterpret_cast<std::intptr_t>(
      CreateFileW(long_path(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

std::wstring command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const auto& word : words) {
    const bool is_plain = !word.empty() && word.find_first_of(" \t\n\"&|<>^()") == std::string::npos;
    if (!line.empty()) line += ' ';
    if (is_plain) {
      line += word;
      continue;
    }
    // Backslashes count double only before a quote, the closing one included.
    const auto double_backslashes = [&] { line.append(line.size() - 1 - line.find_last_not_of('\\'), '\\'); };
    line += '"';
    for (const char c : word) {
      if (c == '"') double_backslashes();
      line += c == '"' ? "\\\"" : std::string(1, c);
    }
    double_backslashes();
    line += '"';
  }
  return wide(line);
}

}  // namespace nvfind::win32

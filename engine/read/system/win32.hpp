// What the files for Windows share. The engine's text is UTF-8, and every call to Windows is a wide one.
#pragma once

#include <windows.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace nvfind::win32 {

std::wstring wide(std::string_view text);
std::string utf8(std::wstring_view text);

/// An absolute path with the prefix `\\?\`, which lifts the limit of 260 characters.
std::wstring long_path(const std::string& path);
/// The reverse.
std::string plain_path(std::wstring_view path);

std::string error_text(DWORD code);

/// Throws with the last error.
inline void succeed(bool succeeded, const std::string& path) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), path);
}

inline bool write_all(HANDLE file, std::string_view bytes) {
  DWORD written = 0;
  return WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
         written == bytes.size();
}

/// Calls a function that fills a buffer and returns the length, with larger buffers until the text fits.
template <class Fill>
std::wstring fetch(Fill fill) {
  std::wstring text(MAX_PATH, L'\0');
  for (;; text.resize(text.size() * 4)) {
    const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.substr(0, length);
  }
}

/// Opens a file or a directory, and lets others do anything with it meanwhile. -1 if it cannot.
std::intptr_t open(const std::string& path, DWORD access, DWORD disposition = OPEN_EXISTING);

/// As the C runtime splits it again.
std::wstring command_line(const std::vector<std::string>& words);

// NOLINTNEXTLINE(performance-no-int-to-ptr): headers that all systems read cannot name HANDLE.
inline HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

}  // namespace nvfind::win32

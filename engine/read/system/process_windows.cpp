#include "base/path.hpp"
#include "read/system/process.hpp"
#include "read/system/win32.hpp"
// After windows.h.
#include <psapi.h>

namespace nvfind::process {
namespace {

std::string file_of(HMODULE module) {
  return win32::plain_path(
      win32::fetch([&](wchar_t* text, DWORD size) { return GetModuleFileNameW(module, text, size); }));
}

std::vector<HMODULE> module_handles() {
  std::vector<HMODULE> handles(256);
  while (true) {
    const auto room = static_cast<DWORD>(handles.size() * sizeof(HMODULE));
    DWORD needed = 0;
    // It fails if another thread changes the list meanwhile, which the next call gets past.
    for (int tries = 0; tries < 8; ++tries) {
      if (K32EnumProcessModules(GetCurrentProcess(), handles.data(), room, &needed) != 0) break;
    }
    handles.resize(needed / sizeof(HMODULE));
    if (needed <= room) return handles;
  }
}

}  // namespace

std::vector<Module> modules() {
  static const char landmark = 0;
  HMODULE own = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                     reinterpret_cast<const wchar_t*>(&landmark), &own);
  std::vector<Module> all;
  for (HMODULE handle : module_handles()) {
    const std::string path = file_of(handle);
    all.push_back({path, name_of(path), handle == GetModuleHandleW(nullptr), handle == own});
  }
  return all;
}

std::string module_holding(const void* address) {
  HMODULE module = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                     static_cast<const wchar_t*>(address), &module);
  return module == nullptr ? "" : file_of(module);
}

std::string program_path() { return file_of(nullptr); }

// An elevated process has its own user's variables, not those of a less trusted caller.
bool is_secure() { return false; }

std::map<std::string, std::string> variables() {
  std::map<std::string, std::string> all;
  wchar_t* const block = GetEnvironmentStringsW();
  for (const wchar_t* entry = block; entry != nullptr && *entry != L'\0'; entry += wcslen(entry) + 1) {
    const std::string text = win32::utf8(entry);
    // Each drive's working directory is kept under a name that starts with `=`.
    const auto equals = text.find('=', 1);
    if (equals != std::string::npos) all.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  FreeEnvironmentStringsW(block);
  return all;
}

// Windows' loader reads PATH anew for each load.
std::string startup_library_path() {
  return win32::utf8(
      win32::fetch([](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(L"PATH", text, size); }));
}

DllFolders dll_folders() {
  return {win32::utf8(win32::fetch([](wchar_t* text, DWORD size) { return GetDllDirectoryW(size, text); })),
          win32::utf8(win32::fetch(GetSystemWindowsDirectoryW))};
}

std::optional<std::string> registry_text(const std::string& key, const std::string& name) {
  const std::string hive = upper(key.substr(0, key.find('\\')));
  const bool per_user = hive == "HKCU" || hive == "HKEY_CURRENT_USER";
  const std::wstring subkey = win32::wide(key.substr(std::min(hive.size() + 1, key.size())));
  std::wstring text(32768, L'\0');
  auto size = static_cast<DWORD>(text.size() * sizeof(wchar_t));
  if (RegGetValueW(per_user ? HKEY_CURRENT_USER : HKEY_LOCAL_MACHINE, subkey.c_str(),
                   win32::wide(name).c_str(), RRF_RT_REG_SZ, nullptr, text.data(), &size) != ERROR_SUCCESS)
    return std::nullopt;
  return win32::utf8(text.substr(0, text.find(L'\0')));
}

Arch machine_arch() {
  // Windows has had it since it first ran on 64-bit Arm.
  using Query = BOOL(WINAPI*)(HANDLE, USHORT*, USHORT*);
  const auto query = reinterpret_cast<Query>(
      reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "IsWow64Process2")));
  USHORT own = 0;
  USHORT native = 0;
  const bool is_arm = query != nullptr && query(GetCurrentProcess(), &own, &native) != 0 &&
                      native == IMAGE_FILE_MACHINE_ARM64;
  return is_arm ? Arch::aarch64 : Platform::host().arch;
}

std::string platform_token() { return {}; }

std::vector<std::string> hwcaps() { return {}; }

}  // namespace nvfind::process

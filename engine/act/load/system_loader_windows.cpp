#include <cstdlib>
#include <map>
#include <mutex>

#include "act/load/system_loader.hpp"
#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/process.hpp"
#include "read/system/win32.hpp"

namespace nvfind::system_loader {
namespace {

/// A DLL sees its own path as it was given, and few expect the long form, so that is used only where it must
/// be.
std::wstring loader_path(const std::string& path) {
  const std::wstring plain = win32::wide(path);
  return plain.size() < MAX_PATH - 1 ? plain : win32::long_path(path);
}

Opened load_by_path(const std::string& path) {
  // A damaged file would otherwise put up a dialog, and wait.
  DWORD mode = 0;
  SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode);
  HMODULE module = LoadLibraryExW(loader_path(path).c_str(), nullptr,
                                  LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  const DWORD failure = GetLastError();
  SetThreadErrorMode(mode, nullptr);
  return {module, module != nullptr ? "" : replace_all(win32::error_text(failure), "%1", name_of(path))};
}

/// Takes the directory from wherever else PATH has it. The C runtime keeps a copy of the variables, and
/// passes a change on to Windows.
bool put_first_on_path(const std::string& directory) {
  constexpr std::size_t longest_variable = 32'760;
  const std::string before = process::startup_library_path();
  std::string after = directory;
  for (const auto& element : split(before, ";")) {
    const std::string plain = replace_all(std::string(trim(element, "\"")), "/", "\\");
    if (!same_text(trim(plain, "\\"), trim(directory, "\\"), Case::folded)) after += ";" + element;
  }
  const std::wstring value = win32::wide(after);
  return after == before || (value.size() < longest_variable && _wputenv_s(L"PATH", value.c_str()) == 0);
}

struct Exposed {
  std::mutex mutex;
  std::map<std::string, Strings> companions;  ///< By directory.
};

/// The companions of other directories that `directory` has a rival of.
Strings shadowed_by(const std::string& directory, const Exposed& exposed) {
  Strings shadowed;
  for (const auto& [other, companions] : exposed.companions) {
    for (const auto& path : other == directory ? Strings() : companions) {
      if (disk::look(join_path(directory, name_of(path))).type != FileType::missing) shadowed.push_back(path);
    }
  }
  return shadowed;
}

}  // namespace

Opened open(const File& file, bool /*local*/) {
  HMODULE module = nullptr;
  // This takes a reference, so the module stays whoever frees it. Its file may be gone.
  if (file.loaded && (GetModuleHandleExW(0, loader_path(file.path).c_str(), &module) != 0 ||
                      GetModuleHandleExW(0, win32::wide(file.soname).c_str(), &module) != 0))
    return {module, {}};
  return load_by_path(file.path);
}

// AddDllDirectory serves LoadLibraryEx with the search flags, and PATH serves the plain call.
bool expose(const std::string& directory, const Strings& companions) {
  static auto* const exposed = new Exposed();
  // The search of PATH knows neither quotes nor the long form.
  bool on_path = !has(directory, ';') && std::ranges::all_of(companions, [](const std::string& path) {
    return win32::wide(path).size() < MAX_PATH - 1;
  });
  Strings shadowed;
  {
    const std::scoped_lock lock(exposed->mutex);
    const auto [known, is_new] = exposed->companions.try_emplace(directory);
    if (is_new) AddDllDirectory(loader_path(directory).c_str());
    for (const auto& path : companions) add_once(known->second, path);
    on_path = on_path && put_first_on_path(directory);
    shadowed = shadowed_by(directory, *exposed);
  }
  // A loaded module wins over every directory.
  for (const auto& path : shadowed) {
    if (GetModuleHandleW(win32::wide(name_of(path)).c_str()) == nullptr) load_by_path(path);
  }
  return on_path;
}

void* symbol(void* handle, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle), name));
}

}  // namespace nvfind::system_loader

#include <dlfcn.h>

#include "act/load/system_loader.hpp"

namespace nvfind::system_loader {

Opened open(const File& file, bool local) {
  const int flags = RTLD_NOW | (local ? RTLD_LOCAL : RTLD_GLOBAL) | (file.deepbind ? RTLD_DEEPBIND : 0) |
                    (file.loaded ? RTLD_NOLOAD : 0);
  void* handle = dlopen(file.path.c_str(), flags);
  // A loaded library's file may be gone, or was opened by a relative path.
  if (handle == nullptr && file.loaded && !file.soname.empty()) handle = dlopen(file.soname.c_str(), flags);
  if (handle != nullptr) return {handle, {}};
  const char* message = dlerror();  // NOLINT(concurrency-mt-unsafe): glibc keeps it per thread.
  return {nullptr, message != nullptr ? message : "it is no longer loaded"};
}

// glibc's search path is fixed when the process starts.
bool expose(const std::string& /*directory*/, const std::vector<std::string>& /*companions*/) {
  return false;
}

void* symbol(void* handle, const char* name) { return dlsym(handle, name); }

}  // namespace nvfind::system_loader

// The operating system's loader. There is one implementation for each OS.
#pragma once

#include <string>

#include <nvfind/plan.hpp>

namespace nvfind::system_loader {

struct Opened {
  void* handle = nullptr;
  std::string message;  ///< The loader's own, if there is no handle.
};

/// The handle is never closed.
Opened open(const File& file, bool local);

/// Lets the plain LoadLibrary of a DLL in `directory` find the files beside it. False if that cannot be done,
/// and the `companions`, which are paths, must be preloaded.
bool expose(const std::string& directory, const std::vector<std::string>& companions);

void* symbol(void* handle, const char* name);

}  // namespace nvfind::system_loader

// Temporary directories that go however this process ends, even by SIGKILL, since another process removes
// them.
#pragma once

#include <string>
#include <string_view>

namespace nvfind {

struct TendedDirectory {
  std::string path;
  int lifeline;  ///< Children inherit this descriptor. The directory stays until all have closed it.
};

enum class Tend {
  while_held,     ///< `shutdown` on the lifeline ends that for all who hold it.
  while_running,  ///< Also while this process runs, whatever it becomes, or one in a group that it leads.
};

/// As `make_temporary_directory`.
TendedDirectory make_tended_directory(std::string_view name_start, const std::string& top, Tend tend);

}  // namespace nvfind

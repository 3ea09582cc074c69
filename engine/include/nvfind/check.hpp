// What the system's loader gives programs that do not ask nvfind, and what is wrong with that.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nvfind/diagnosis.hpp>

namespace nvfind {

/// The targets that a file has code for, in ascending order.
struct GpuTargets {
  std::vector<std::string> cubins;  ///< Machine code, such as "sm_80" and "sm_90a".
  std::vector<std::string> ptx;     ///< Such as "compute_90".
};

/// A library of the catalog's that a program or another library asks for, or any file with GPU code.
struct CheckedFile {
  std::string name;                 ///< Its entry's; for a companion, its library's; or else the file's name.
  std::string asked_as;             ///< The name or the path that the loader gets.
  std::string asked_by;             ///< The file that asks first; empty if that is not known.
  std::string program;              ///< The program, or the library that was checked in place of one.
  std::optional<std::string> path;  ///< None if the loader finds nothing.
  Cause cause{};                    ///< Why the loader takes this file.
  std::optional<std::string> version{};
  std::optional<std::string> cuda{};
  std::vector<std::size_t> needs{};  ///< As indices into `Check::files`.
  std::optional<int> pid{};          ///< For a process that has run.
  bool may_open = false;  ///< Nothing is linked against it; a file's strings or a package's needs name it.
  /// "renamed" for a copy that a packaging tool has renamed, and "static" for one inside the file at `path`.
  std::optional<std::string> copy{};
  std::optional<GpuTargets> gpu_code{};  ///< Of the file at `path`; none if none is seen.
};

struct ServedGpu {
  std::string name;     ///< Such as "sm_90".
  unsigned driver = 0;  ///< The oldest branch that will do with this GPU.
  bool by_ptx = false;  ///< The first start compiles some of the code.
};

/// What the checked files together ask of a machine.
struct MachineNeeds {
  std::vector<ServedGpu> gpus;  ///< Of those that the catalog knows.
  unsigned driver = 0;          ///< The oldest branch that will do with any of them.
};

struct Check {
  std::string target;
  std::vector<std::string> checked;  ///< The programs and libraries that were judged.
  std::vector<CheckedFile> files;    ///< In the loader's order.
  std::vector<Problem> problems;     ///< Worst first.
  Coverage coverage{};
  std::optional<MachineNeeds> needs{};  ///< Only if no GPU is known.
  SystemInfo system{};
};

struct TraceOptions {
  /// Called once the command is running. It may close this process's copies of the command's descriptors.
  std::function<void()> on_start{};
};

struct Trace {
  Check check;
  int exit_code = 0;  ///< 128 plus the number, if a signal ended the command.
  int signal = 0;
};

}  // namespace nvfind

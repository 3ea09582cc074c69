// The state of a machine's NVIDIA software, as `nvfind doctor` shows it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <nvfind/catalog.hpp>
#include <nvfind/plan.hpp>
#include <nvfind/problem.hpp>

namespace nvfind {

struct DriverInfo {
  std::optional<std::string> path;
  std::optional<std::string> version;
  std::optional<std::string> kernel_module;  ///< The running module's version.
  std::vector<unsigned> cuda_majors;         ///< Those that it can run, newest first.
  bool is_stated = false;                    ///< `version` is that of another machine.
};

struct GpuInfo {
  std::optional<std::string> capability;  ///< Such as "sm_90"; none if the catalog does not know the GPU.
  std::optional<std::string> name;        ///< As it was stated, or as the driver gives it.
  std::optional<std::string> address;     ///< On the PCI bus.
  std::optional<std::string> device_id;
  std::optional<std::string> kernel_driver;  ///< The one that is bound to it.
  std::string found_via;                     ///< "files", "probe" or "stated".
};

struct InstallationInfo {
  std::string root;
  std::string found_via;
  std::optional<std::string> cuda;
  std::vector<std::string> wins;      ///< The requests that it answers.
  std::vector<std::string> shadowed;  ///< Those that it could answer, but another one does.
  std::vector<std::string> shadows;   ///< The roots of the installations that it hides.
};

/// Where a report was made.
struct SystemInfo {
  std::string nvfind;  ///< Its version.
  std::string target;
  std::optional<std::string> os;
  std::optional<std::string> kernel;
  std::optional<std::string> glibc;
  std::optional<std::string> home;
  std::optional<std::string> sysroot;
};

/// A package that uses NVIDIA's libraries, or has them.
struct CudaPackage {
  std::string name;
  std::string version;
  std::optional<std::string> cuda;  ///< The major that it was built for; "none" for a framework without CUDA.
  bool is_conda = false;
  bool is_in_catalog = false;  ///< It is one of NVIDIA's own.
};

struct PythonInfo {
  std::optional<std::string> version;
  std::vector<std::string> sites;
  std::vector<CudaPackage> packages;  ///< Those of the active conda environment too.
};

/// The answer for a library, or for the compiler.
struct Taken : Result {
  std::string request;
  std::string installation;  ///< Its root; empty for a part of the driver.
};

struct Diagnosis {
  std::vector<LayerInfo> catalog;
  DriverInfo driver;
  std::vector<InstallationInfo> installations;  ///< The one with the most wins first.
  std::vector<Problem> problems;                ///< Worst first.
  Coverage coverage{};
  std::optional<std::vector<GpuInfo>> gpus{};  ///< Empty if there is none, and none if that is not known.
  SystemInfo system{};
  PythonInfo python{};
  std::vector<Taken> libraries{};
  /// Those that nvfind has read, and that are set. A GPU's UUID is left out of their values.
  std::map<std::string, std::string> variables{};
};

}  // namespace nvfind

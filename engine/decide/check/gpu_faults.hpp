// Holds the files of one process to the machine's driver and GPUs.
#pragma once

#include "decide/check/judge.hpp"
#include "decide/inspect/gpu_fit.hpp"

namespace nvfind {

/// A file of the process that has to do with the GPU.
struct GpuUser {
  std::size_t index = 0;
  std::string path;
  const Candidate* library = nullptr;  ///< Null for a file that is not the catalog's.
  Majors cuda{};                       ///< A library's own, or that of the runtime inside the file.

  GpuFit fit(GpuJudge& judge, const Gpu& gpu, const Version& driver) const {
    return library != nullptr ? judge.of_candidate(*library, gpu, driver) : judge.of_file(path, gpu, driver);
  }
};

/// Without a report to make, only the catalog's libraries that can still be replaced.
std::vector<GpuUser> gpu_users(const Image& image);

std::vector<Fault> judge_machine(const Image& image);

/// Whether all its code is for single kinds or families of GPU, as that of a module which a program picks.
bool is_specialised(const GpuCode& code);

}  // namespace nvfind

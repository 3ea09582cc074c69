// How the files of a search fit the machine's GPUs, each judged once.
#pragma once

#include "decide/inspect/gpu_fit.hpp"
#include "decide/plan/session.hpp"

namespace nvfind {

class GpuFits {
 public:
  explicit GpuFits(Session& session) : session_(session) {}

  /// The worst of its fits.
  const GpuFit& of(const Candidate& file) { return with_gpu(file).first; }
  bool is_misfit(const Candidate& file) { return of(file).is_misfit(); }

  /// For the misfits among these. One serves for a whole major.
  std::vector<Warning> warnings(const std::vector<const Candidate*>& files);

 private:
  const std::pair<GpuFit, Gpu>& with_gpu(const Candidate& file);

  Session& session_;
  std::map<const Candidate*, std::pair<GpuFit, Gpu>> fits_;
};

}  // namespace nvfind

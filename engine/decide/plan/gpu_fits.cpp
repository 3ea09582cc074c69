#include "decide/plan/gpu_fits.hpp"

#include <utility>

#include "decide/plan/gpu_advice.hpp"

namespace nvfind {

const std::pair<GpuFit, Gpu>& GpuFits::with_gpu(const Candidate& file) {
  const auto [known, is_new] = fits_.try_emplace(&file);
  if (!is_new) return known->second;
  Context& context = session_.context;
  GpuJudge judge(context,
                 context.query.guest ? GpuJudge::Reading::until_served : GpuJudge::Reading::last_resort);
  for (const Gpu& gpu : context.machine.gpus()) {
    // The driver's library is looked for only if the kernel module will not do.
    const Version& kernel = context.machine.kernel();
    GpuFit fit = judge.of_candidate(file, gpu, kernel);
    if (fit.driver != 0 && (!kernel || fit.is_misfit()))
      fit = judge.of_candidate(file, gpu, context.machine.driver().version);
    if (fit.level < known->second.first.level) known->second = {std::move(fit), gpu};
  }
  return known->second;
}

std::vector<Warning> GpuFits::warnings(const std::vector<const Candidate*>& files) {
  std::vector<Warning> all;
  bool has_told_of_major = false;
  for (const Candidate* file : files) {
    const auto& [fit, gpu] = with_gpu(*file);
    if (!fit.is_misfit() || (fit.why.code == Why::gpu_dropped && std::exchange(has_told_of_major, true)))
      continue;
    all.push_back(
        as_warning(cause<Why::about_path>(fit.path, fit.why), to_serve_gpu(session_, fit, gpu, file)));
  }
  return all;
}

}  // namespace nvfind

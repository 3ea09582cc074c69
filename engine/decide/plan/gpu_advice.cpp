#include "decide/plan/gpu_advice.hpp"

#include "decide/plan/advice.hpp"

namespace nvfind {
namespace {

/// Those that have a release which compiles for the GPU, and that the driver runs.
Majors majors_that_serve(Session& session, const Gpu& gpu) {
  const GpuKind* kind = session.context.catalog.gpu_rules().kind(gpu.capability);
  Majors majors = Majors::none();
  for (const unsigned major : session.context.catalog.rules().known_majors({})) {
    if (kind == nullptr || kind->cuda.holds({Version::whole(cat(major)), true}) != Verdict::no)
      majors = majors | Majors::only(major);
  }
  const Majors runs = session.majors_run_by(session.context.machine.driver().version);
  return majors.meets(runs) ? majors & runs : majors;
}

Fix to_rebuild(const GpuFit& fit, const Gpu& gpu) {
  const std::string target = capability_name(gpu.capability);
  if (fit.why.code == Why::code_packed) return "build it with --compress-mode=speed";
  return cat("install a build that has code for ", target, ", or build it with -gencode arch=compute_",
             gpu.capability, ",code=", target);
}

}  // namespace

Fix to_serve_gpu(Session& session, const GpuFit& fit, const Gpu& gpu, const Candidate* library,
                 Majors bound) {
  if (fit.why.code == Why::code_shut_out) return step::unset(fit.why.fact("variable"));
  Fix upgrade =
      fit.driver != 0 && fit.is_misfit() ? cat("upgrade the driver to ", fit.driver, " or later") : "";
  if (library == nullptr) return step::either(upgrade, to_rebuild(fit, gpu));
  if (!upgrade.empty()) return upgrade;

  const Subject subject = library->subject;
  const Advice advice(session);
  const Majors serving = majors_that_serve(session, gpu);
  const std::vector<unsigned> open = session.context.catalog.rules().known_majors(serving & bound);
  if (open.empty())
    return cat("install a build of the program for CUDA ", serving.text(),
               ", with the libraries that it needs");
  const Majors majors = library->cuda.majors.single() && library->cuda.majors.meets(serving & bound)
                            ? library->cuda.majors
                            : Majors::only(open[0]);
  if (fit.why.code == Why::gpu_dropped || (!fit.versions && !library->cuda.majors.meets(majors)))
    return advice.to_install_all({subject}, majors);
  if (fit.why.code == Why::gpu_dropped_by || (fit.versions && subject.entry->numbered_as_cuda))
    return advice.to_install({subject, majors, fit.versions});
  return cat("install a release of ", subject.entry->name, " that serves ", gpu.label());
}

}  // namespace nvfind

// Whether a file's code runs on a GPU, with a driver: the one rule for lookups, `check`, `run` and `doctor`.
#pragma once

#include "decide/inspect/candidate.hpp"

namespace nvfind {

struct GpuFit {
  /// The worst first.
  enum class Level {
    fails,
    untargeted,  ///< A compiler that is older than the GPU. Its PTX may still serve.
    doubtful,    ///< It depends on what nvfind cannot see.
    compiled,    ///< Only PTX serves, which the driver compiles at the first start.
    runs,
    unknown,
  };

  Level level = Level::unknown;
  Cause why{};          ///< Unless it runs or is unknown. It follows the path.
  std::string path{};   ///< The file that it is about, which may be a companion.
  unsigned driver = 0;  ///< The oldest branch that the code needs; if it fails, one that would mend that.
  Range versions{};     ///< If the tables refuse the file, the entry's releases that would do.

  [[nodiscard]] bool is_misfit() const { return level < Level::doubtful; }
};

class GpuJudge {
 public:
  /// How much of a file's code is read.
  enum class Reading {
    last_resort,  ///< Only where the tables do not settle it, and only until it serves.
    until_served,
    whole,  ///< For a report, which lists the code anyway.
  };

  GpuJudge(Context& context, Reading reading) : context_(context), reading_(reading) {}

  /// An empty driver may be any.
  GpuFit of_file(const std::string& path, const Gpu& gpu, const Version& driver);
  /// With its companions.
  GpuFit of_candidate(const Candidate& file, const Gpu& gpu, const Version& driver);

  /// Those that have not dropped the GPU.
  [[nodiscard]] Majors majors_for(const Gpu& gpu) const;
  /// Whether programs call it only on the GPUs that it serves.
  [[nodiscard]] bool is_for_some_gpus(Subject subject) const;

  const GpuCode& code_of(const std::string& path) {
    return context_.binaries.gpu_code(path, rules_.empty_below);
  }

 private:
  enum class Serves { no, perhaps, yes };

  [[nodiscard]] Serves serves(const GpuImage& image, Capability gpu) const;
  [[nodiscard]] unsigned driver_for(const GpuImage& image) const;
  [[nodiscard]] std::string variable_among(const Strings& names) const;
  [[nodiscard]] GpuFit of_image(const GpuImage& image, bool is_doubtful, const Gpu& gpu,
                                const Version& driver) const;
  [[nodiscard]] GpuFit of_code(const GpuCode& code, const Gpu& gpu, const Version& driver) const;
  [[nodiscard]] GpuFit by_tables(const Candidate& file, const Gpu& gpu) const;
  GpuFit by_code(const Candidate& file, const Gpu& gpu, const Version& driver);

  Context& context_;
  Reading reading_;
  const GpuRules& rules_ = context_.catalog.gpu_rules();
};

/// The names of the code's cubins, or of its PTX, in ascending order.
Strings names_in(const GpuCode& code, GpuImage::Form form);

/// Why this driver cannot drive the GPU at all, and the fix; nothing if it can, or that is not known.
std::optional<Warning> driver_misfit(const GpuRules& rules, const Gpu& gpu, const Version& driver);

}  // namespace nvfind

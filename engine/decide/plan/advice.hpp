// The fixes for clashes and misses. They follow from what the search has found, and read nothing.
#pragma once

#include "decide/plan/session.hpp"

namespace nvfind {

class Advice {
 public:
  /// Takes what it needs of the machine now.
  explicit Advice(Session& session);

  /// What to do about a clash.
  [[nodiscard]] std::string for_clash(const solve::Clash& clash, const CudaVersion& asked) const;

  /// The ways to get a subject that is not there. `majors` and `range` say what would do.
  [[nodiscard]] std::string to_install(Subject subject, Majors majors, const Range& range = {}) const;
  /// The same, after the way to name a copy that the search does not reach.
  [[nodiscard]] std::string to_name_or_install(Subject subject, Majors majors, const Range& range = {}) const;

  /// How to replace `file`, and its `followers` with it, by those in `range`, so that they go with `kept`.
  [[nodiscard]] std::string to_match(const Candidate& file, const Candidate& kept, const Range& range,
                                     const std::vector<Subject>& followers) const;

 private:
  enum class Fitting { same_cuda, same_or_newer };

  [[nodiscard]] std::optional<unsigned> best_major(Majors wanted) const;
  [[nodiscard]] std::string replace(const Candidate& file, const CudaVersion& wanted, Fitting fitting) const;
  [[nodiscard]] std::string to_get_driver(const Part& part) const;
  [[nodiscard]] std::string ways_to_get(Subject subject, Majors majors, Range range, Strings ways) const;

  const SearchRules& rules_;
  Caller caller_;
  Majors runnable_;
  Majors of_packages_;
  Majors of_loaded_;
  Habits habits_;
  Version driver_;
  std::optional<std::string> capabilities_;
};

inline constexpr std::string_view how_to_get_driver =
    "install the NVIDIA driver; in a container, start it with GPU access";

}  // namespace nvfind

// Gathers what is found in one process or several into a `Check`.
#pragma once

#include <nvfind/check.hpp>

#include "base/findings.hpp"
#include "decide/check/judge.hpp"

namespace nvfind {

class CheckReport {
 public:
  explicit CheckReport(const Session& session) { check_.target = session.context.target.platform.name(); }

  /// Lists the image's files of the catalog, each once in the whole report. `root` is what was checked.
  void add_files(const Image& image, const std::string& root, std::optional<int> pid = {});
  /// With a fix for each that has none.
  void add_faults(const Image& image, const std::vector<Fault>& faults);
  void add(Severity severity, Cause why, Fix fix) { findings_.add(severity, std::move(why), std::move(fix)); }

  Check finish();

 private:
  Check check_;
  Findings findings_;
  std::set<std::pair<std::string, std::string>> told_;  ///< By the code of the cause, and the file to blame.
};

}  // namespace nvfind

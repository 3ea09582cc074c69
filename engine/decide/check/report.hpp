// Gathers what is found in one process or several into a `Check`.
#pragma once

#include <nvfind/check.hpp>

#include "decide/check/judge.hpp"
#include "base/findings.hpp"

namespace nvfind {

class CheckReport {
 public:
  explicit CheckReport(Session& session);

  /// Lists the image's files of the catalog, each once in the whole report. `root` is what was checked.
  void add_files(const Image& image, const std::string& root, std::optional<int> pid = {});
  /// With a fix for each that has none.
  void add_faults(const Image& image, const std::vector<Fault>& faults);
  void add(Severity severity, Cause why, std::string fix) {
    findings_.add(severity, std::move(why), std::move(fix));
  }

  Check finish();

 private:
  std::string fix_for(const Image& image, const Fault& fault);

  Session& session_;
  Check check_;
  Findings findings_;
  std::set<std::pair<std::string, std::string>> told_;  ///< By the code of the cause, and the file to blame.
};

}  // namespace nvfind

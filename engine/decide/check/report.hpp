// Gathers what is found in one process or several into a `Check`.
#pragma once

#include <nvfind/check.hpp>

#include "base/findings.hpp"
#include "decide/check/gpu_needs.hpp"
#include "decide/check/judge.hpp"

namespace nvfind {

class CheckReport {
 public:
  explicit CheckReport(const Session& session) : context_(session.context) {
    check_.target = context_.target.platform.name();
  }

  void add_checked(const std::string& path) { add_once(check_.checked, path); }

  /// Lists the image's files of the catalog, each once in the whole report. `root` is what was checked.
  void add_files(const Image& image, const std::string& root, std::optional<int> pid = {},
                 const std::set<std::size_t>& may_open = {});
  /// With a fix for each that has none.
  void add_faults(const Image& image, const std::vector<Fault>& faults);
  void add(Severity severity, Cause why, Fix fix) { findings_.add(severity, std::move(why), std::move(fix)); }

  /// A library that is not there, which is no problem.
  void add_absent(const std::string& name) { add_once(absent_, name); }
  /// The same, because only installing the package would bring it.
  void add_required(const std::string& name) { add_once(required_, name); }
  void add_unchecked(const Cause& what) { unchecked_.push_back(what); }

  Check finish();

 private:
  std::size_t place_of(const CheckedFile& file);
  void add_own_files(const Image& image, const CheckedFile& like);
  void add_copies(const Image& image, std::size_t index, const CheckedFile& own);
  bool is_news(const Image& image, const Fault& fault, Severity severity);

  const Context& context_;
  Check check_;
  GpuNeeds needs_;
  std::vector<Cause> compiled_;
  std::string driver_;
  Findings findings_;
  std::set<std::pair<std::string, std::string>> told_;  ///< By the code of the cause, and the file to blame.
  Strings owners_;
  Strings absent_;
  Strings required_;
  std::vector<Cause> unchecked_;
};

}  // namespace nvfind

#include "act/wheels/wheels.hpp"

#include "act/wheels/zip.hpp"
#include "base/causes.hpp"
#include "base/path.hpp"
#include "read/system/files.hpp"

namespace nvfind {

UnpackedWheels::UnpackedWheels(Strings given, bool has_sysroot) : paths(std::move(given)) {
  Files files;
  for (auto& path : paths) {
    if (!lower(path).ends_with(".whl") || !files.is_file(files.enter(path))) continue;
    if (has_sysroot) throw Error(cause<Why::wheel_under_sysroot>(path));
    if (!temporary_) temporary_ = std::make_unique<PrivateDirectory>();
    originals_.push_back(files.enter(path));
    sites.push_back(
        join_path(files.real(files.enter(temporary_->path())), cat(sites.size(), "/site-packages")));
    unpack_wheel(originals_.back(), path, sites.back());
    path = sites.back();
  }
}

void UnpackedWheels::restore(std::string& text) const {
  for (std::size_t i = 0; i < sites.size(); ++i) text = replace_all(std::move(text), sites[i], originals_[i]);
}

void UnpackedWheels::restore(Cause& cause) const {
  for (auto& [name, value] : cause.facts) restore(value);
  for (Cause& ground : cause.grounds) restore(ground);
}

template <class Finding>
void UnpackedWheels::restore_finding(Finding& finding) const {
  restore(finding.message);
  restore(finding.cause);
  for (FixStep& step : finding.steps) {
    for (std::string* text : {&step.path, &step.note}) restore(*text);
    for (auto& word : step.words) restore(word);
  }
  finding.fix = to_string(finding.steps);
}

void UnpackedWheels::restore(Check& check) const {
  for (auto& path : check.checked) restore(path);
  for (CheckedFile& file : check.files) {
    for (std::string* text : {&file.asked_as, &file.asked_by, &file.program}) restore(*text);
    if (file.path) restore(*file.path);
    restore(file.cause);
  }
  for (Problem& problem : check.problems) restore_finding(problem);
}

void UnpackedWheels::restore(Scan& scan) const {
  for (auto& path : scan.files) restore(path);
  for (auto* needs : {&scan.needs, &scan.may_open}) {
    for (Need& need : *needs) {
      for (auto& path : need.needed_by) restore(path);
    }
  }
  for (Warning& warning : scan.warnings) restore_finding(warning);
}

}  // namespace nvfind

#include "act/wheels/wheels.hpp"

#include <system_error>

#include "act/archives/zip.hpp"
#include "base/causes.hpp"
#include "base/path.hpp"
#include "read/packages/package_home.hpp"
#include "read/system/durable.hpp"
#include "read/system/files.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::uint64_t most_wheel_members = 200'000;
constexpr std::uint64_t most_wheel_gib = 16;

bool is_wanted_of_wheel(const std::string& name) {
  return !name.ends_with('/') && (may_be_binary(name_view(name)) || name_view(name) == "__init__.py");
}

std::string installed_name(const std::string& name) {
  const Strings parts = split(name, "/");
  const bool is_moved =
      parts.size() > 2 && parts[0].ends_with(".data") && (parts[1] == "platlib" || parts[1] == "purelib");
  return join({parts.begin() + (is_moved ? 2 : 0), parts.end()}, "/");
}

/// Before anything is written.
void hold_to_limits(const InputFile& wheel, const std::string& given) {
  std::uint64_t count = 0;
  std::uint64_t room = most_wheel_gib << 30U;
  each_in_zip(wheel, given, [&](const ArchiveMember& member, const auto& /*read*/) {
    const std::uint64_t size = is_wanted_of_wheel(member.name) ? member.size : 0;
    if (++count > most_wheel_members)
      throw Error(cause<Why::archive_too_large>(given, cat(most_wheel_members, " files")));
    if (member.escapes()) throw Error(cause<Why::archive_escapes>(given, member.name));
    if (size > room)
      throw Error(cause<Why::archive_too_large>(given, cat(most_wheel_gib, " GiB of binaries")));
    room -= size;
  });
}

/// Writes its binaries and records into `site`, as an installer would lay them out.
void unpack_wheel(const std::string& path, const std::string& given, const std::string& site) {
  const InputFile wheel(path);
  if (wheel.problem()) throw Error(cause<Why::bad_path>(given, wheel.problem()));
  hold_to_limits(wheel, given);
  try {
    durable::make_directories(site);
    each_in_zip(wheel, given, [&](const ArchiveMember& member, const auto& read) {
      if (!is_wanted_of_wheel(member.name)) return;
      if (member.escapes()) throw Error(cause<Why::archive_escapes>(given, member.name));
      const std::string place = join_path(site, installed_name(member.name));
      durable::make_directories(parent_of(place));
      const durable::NewFile file(place);
      read([&](std::string_view bytes) { file.write(bytes); });
    });
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::bad_archive>(given, failure.what()));
  }
}

}  // namespace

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

#include "act/trees/usage.hpp"

#include "act/json/saved_trace.hpp"
#include "act/trees/trees.hpp"
#include "base/path.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {
namespace {

void add_usage(Catalog& catalog, const Check& report, bool is_trace, Usage& usage) {
  Majors majors;
  for (const CheckedFile& file : report.files) {
    if (!file.may_open && !file.copy)
      majors = majors & CudaVersion::from(Version::leading(file.cuda.value_or(""))).majors;
  }
  const bool is_sound = std::ranges::count(report.problems, Severity::error, &Problem::severity) == 0;
  for (const CheckedFile& file : report.files) {
    auto request = catalog.request_for_library(name_of(file.asked_as));
    if (!request && catalog.find_if_sound(file.name) != nullptr) request = Request{Kind::library, file.name};
    // A private copy goes with the program, and a run has done without what it did not find.
    if (!request || file.copy || catalog.subject(*request).part->driver || (is_trace && !file.path)) continue;
    if (is_sound && majors.single()) request->cuda = majors;
    Requests& list = file.may_open ? usage.optional : usage.needed;
    if (std::ranges::count(list, request->key(), &Request::key) == 0) list.push_back(*request);
    if (file.path && is_sound && disk::look_through(*file.path).type == FileType::regular)
      add_once(usage.folders, parent_of(*file.path));
    if (usage.loaded && file.path) append(*usage.loaded, {name_of(file.asked_as), name_of(*file.path)});
  }
}

}  // namespace

Usage usage_of(Catalog& catalog, const Strings& paths, const std::function<Check(const Strings&)>& check) {
  Usage usage{join(paths, ", "), {}, {}, {}, Strings()};
  Strings programs;
  for (const auto& path : paths) {
    const auto trace = read_saved_trace(path);
    trace ? add_usage(catalog, *trace, true, usage) : programs.push_back(path);
  }
  if (programs.empty()) return usage;
  usage.loaded.reset();
  add_usage(catalog, check(programs), false, usage);
  return usage;
}

Bundle bundle_usage(Session& session, const Resolve& resolve, const Usage& usage, Requests requests,
                    const std::string& directory, const BundleOptions& options) {
  const Requests asked = requests;
  // A companion comes with its library.
  const auto is_companion = [&](const Request& request) {
    const Subject subject = session.context.catalog.subject(request);
    return subject.part->has_companion(request.file_name) &&
           std::ranges::count(usage.needed, request.name, &Request::name) > 1;
  };
  std::ranges::remove_copy_if(usage.needed, std::back_inserter(requests), is_companion);
  Attempt attempt = requests.empty() ? Attempt() : resolve(requests);
  if (attempt.error) throw Error(*attempt.error);
  for (const Request& request : usage.optional) {
    requests.push_back(request);
    if (Attempt larger = resolve(requests); larger.plan) {
      attempt = std::move(larger);
    } else {
      requests.pop_back();
    }
  }
  if (!attempt.plan) throw Error(cause<Why::nothing_needed>(usage.given));
  const std::vector<File> kept = asked.empty() ? std::vector<File>() : subset_of(*attempt.plan, asked).files;
  Strings omitted;
  for (const File& file : usage.loaded ? attempt.plan->files : std::vector<File>()) {
    const auto was_loaded = [&](const std::string& name) {
      return has(usage.loaded.value_or(Strings()), name);
    };
    if (file.role != Role::requested && file.role != Role::system && !was_loaded(file.soname) &&
        !was_loaded(name_of(file.path)) && std::ranges::count(kept, file.path, &File::path) == 0)
      omitted.push_back(file.path);
  }
  return bundle_plan(session, resolve, std::move(*attempt.plan), requests, directory, options, omitted);
}

std::vector<BundledFile> unused_beside(Context& context, const Bundle& bundle, const Inventory& installed) {
  Files& files = context.files;
  std::set<std::string> sources;
  Strings places;
  for (const BundledFile& file : bundle.files) {
    if (!file.path.starts_with("lib/") && !file.path.starts_with("bin/")) continue;
    const std::string& source = *sources.insert(files.real(file.source)).first;
    std::string place = site_of(files, source);
    if (place.empty()) place = conda_of(context, source);
    add_once(places, place.empty() ? parent_of(source) : place);
  }
  std::vector<BundledFile> unused;
  for (const InventoryFile& file : installed.files) {
    const auto holds_it = [&](const std::string& place) { return is_inside(file.path, place); };
    const auto is_it = [&](const std::string& path) { return files.real(path) == file.path; };
    if (file.kind == Kind::library && !file.copy && !sources.contains(file.path) &&
        std::ranges::any_of(places, holds_it) && std::ranges::none_of(bundle.left_out, is_it))
      unused.push_back({file.path, {}, file.size});
  }
  std::ranges::stable_sort(unused, std::greater(), &BundledFile::size);
  return unused;
}

}  // namespace nvfind

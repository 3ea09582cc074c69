#include "decide/plan/subset.hpp"

#include <set>

#include "base/causes.hpp"
#include "base/path.hpp"

namespace nvfind {
namespace {

/// The library's own file or one of its companions, if it has this name. A companion may be listed as an
/// entry of its own.
const File* file_named(const Plan& plan, const File& library, const std::string& name) {
  if (has_library({name_of(library.path), library.soname}, name)) return &library;
  for (const std::size_t need : library.needs) {
    const File& file = plan.files.at(need);
    if (same_library_name(name_of(file.path), name)) return &file;
  }
  return nullptr;
}

bool answers(const Plan& plan, const File& file, const Request& request) {
  if (!request.file_name.empty() && file_named(plan, file, request.file_name) == nullptr) return false;
  if (!request.cuda.meets(cuda_of(file).majors)) return false;
  // A file's own request names no kind if it is of its entry's first.
  const bool is_of_kind = request.kind ? request.kind == file.kind : file.request == file.name;
  return is_of_kind && same_text(file.name, request.name, Case::folded);
}

std::size_t file_for(const Plan& plan, const Request& request, const std::string& plan_name) {
  Strings known;
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    const File& file = plan.files[i];
    if (file.request.empty()) continue;
    if (answers(plan, file, request)) return i;
    known.push_back(file.request);
  }
  throw Error(cause<Why::not_in_plan>(plan_name, request.text(), join_some(known, 12)),
              "save it again with that request too, or do without the saved plan");
}

void check_range(const File& file, const Range& range, std::vector<Warning>& warnings) {
  const Release release = Release::parse(file.release.value_or(file.version.value_or("")));
  const Verdict verdict = range.holds(release);
  if (verdict == Verdict::perhaps)
    add_once(warnings, as_warning(cause<Why::version_unknown>(file.path, range.text(), release.text())));
  if (verdict == Verdict::no)
    throw Error(
        cause<Why::plan_of_other_version>(file.path, cause<Why::other_version>(release.text(), range.text())),
        "save it again with that range");
}

enum class Along { needs, needs_and_opens };

/// These files, and all that they lead to.
std::set<std::size_t> reached_from(const Plan& plan, const std::set<std::size_t>& start, Along along) {
  std::set<std::size_t> reached;
  std::vector<std::size_t> pending(start.begin(), start.end());
  while (!pending.empty()) {
    const std::size_t index = pending.back();
    pending.pop_back();
    if (!reached.insert(index).second) continue;
    const File& file = plan.files.at(index);
    append(pending, file.needs);
    if (along == Along::needs || file.opens.empty()) continue;
    for (std::size_t i = 0; i < plan.files.size(); ++i) {
      if (has(file.opens, plan.files[i].request)) pending.push_back(i);
    }
  }
  return reached;
}

}  // namespace

void leave_driver_to_loader(Plan& plan) {
  if (!plan.saved) return;
  plan.missing_drivers.clear();
  std::erase_if(plan.warnings,
                [](const Warning& warning) { return has_code(warning, WarningCode::no_driver); });
}

Plan without_late(Plan plan) {
  for (File& file : plan.files) file.opens.clear();
  return std::ranges::any_of(plan.files, &File::late) ? subset_of(plan, requests_of(plan)) : plan;
}

CudaVersion cuda_of(const File& file) { return {Majors::only(file.cuda_major.value_or(0)), file.cuda_minor}; }

void set_cuda(File& file, const CudaVersion& cuda) {
  file.cuda = cuda.text();
  file.cuda_major = cuda.majors.single();
  file.cuda_minor = cuda.minor;
}

Requests requests_of(const Plan& plan) {
  Requests requests;
  for (const Result& result : plan.results) {
    const auto file = std::ranges::find(plan.files, result.path, &File::path);
    const bool is_companion = file != plan.files.end() && result.kind == Kind::library &&
                              (file->role == Role::companion || file->name != result.name);
    requests.push_back({result.kind, result.name, is_companion ? name_of(result.path) : ""});
  }
  return requests;
}

Plan subset_of(const Plan& plan, const Requests& requests, const std::string& plan_name) {
  Plan part = plan;
  part.results.clear();
  part.files.clear();
  std::set<std::size_t> requested;
  for (const auto& request : requests) {
    const File& file = plan.files[*requested.insert(file_for(plan, request, plan_name)).first];
    check_range(file, request.range, part.warnings);
    const File* named = request.file_name.empty() ? &file : file_named(plan, file, request.file_name);
    part.results.push_back({file.name, file.kind, named->path, file.found_via, file.version, file.cuda});
  }
  std::map<std::size_t, std::size_t> places;
  const std::set<std::size_t> loaded = reached_from(plan, requested, Along::needs);
  const std::set<std::size_t> kept = reached_from(plan, requested, Along::needs_and_opens);
  const bool has_library =
      std::ranges::any_of(part.results, [](const Result& result) { return result.kind == Kind::library; });
  if (!has_library) part.system_libraries.clear();
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    if (!kept.contains(i) && (!has_library || plan.files[i].role != Role::system)) continue;
    places[i] = part.files.size();
    File& file = part.files.emplace_back(plan.files[i]);
    file.late = kept.contains(i) && !loaded.contains(i);
    if (!file.request.empty()) file.role = requested.contains(i) ? Role::requested : Role::dependency;
  }
  for (File& file : part.files) {
    for (std::size_t& need : file.needs) need = places.at(need);
  }
  return part;
}

std::optional<std::pair<File, File>> first_moved(const Plan& before, const Plan& after) {
  for (const File& old : before.files) {
    for (const File& now : after.files) {
      if (!now.request.empty() && now.request == old.request && now.path != old.path) return {{old, now}};
    }
  }
  return std::nullopt;
}

}  // namespace nvfind

#include "plan/subset.hpp"

#include <set>

#include "base/causes.hpp"

namespace nvfind {
namespace {

bool answers(const File& file, const Request& request) {
  // A file's own request names no kind if it is of its entry's first.
  const bool is_of_kind = request.kind ? request.kind == file.kind : file.request == file.name;
  return is_of_kind && same_text(file.name, request.name, Case::folded);
}

std::size_t file_for(const Plan& plan, const Request& request, const std::string& plan_name) {
  Strings known;
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    const File& file = plan.files[i];
    if (file.request.empty()) continue;
    if (answers(file, request)) return i;
    known.push_back(file.request);
  }
  throw Error(cause<Why::not_in_plan>(plan_name, request.text(), join_some(known, 12)),
              "save it again with that request too, or do without --plan and NVFIND_PLAN");
}

}  // namespace

void leave_driver_to_loader(Plan& plan) {
  if (!plan.saved) return;
  plan.missing_drivers.clear();
  std::erase_if(plan.warnings,
                [](const Warning& warning) { return has_code(warning, WarningCode::no_driver); });
}

Requests requests_of(const Plan& plan) {
  Requests requests;
  for (const Result& result : plan.results) requests.push_back({result.kind, result.name});
  return requests;
}

Plan subset_of(const Plan& plan, const Requests& requests, const std::string& plan_name) {
  Plan part = plan;
  part.results.clear();
  part.files.clear();
  std::set<std::size_t> requested;
  std::vector<std::size_t> pending;
  for (const auto& request : requests) {
    pending.push_back(file_for(plan, request, plan_name));
    requested.insert(pending.back());
    const File& file = plan.files[pending.back()];
    part.results.push_back({file.name, file.kind, file.path, file.found_via, file.version, file.cuda});
  }
  std::map<std::size_t, std::size_t> places;
  while (!pending.empty()) {
    const std::size_t index = pending.back();
    pending.pop_back();
    if (places.emplace(index, 0).second) append(pending, plan.files.at(index).needs);
  }
  const bool has_library =
      std::ranges::any_of(part.results, [](const Result& result) { return result.kind == Kind::library; });
  if (!has_library) part.system_libraries.clear();
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    if (!places.contains(i) && (!has_library || plan.files[i].role != Role::system)) continue;
    places[i] = part.files.size();
    File& file = part.files.emplace_back(plan.files[i]);
    if (!file.request.empty()) file.role = requested.contains(i) ? Role::requested : Role::dependency;
  }
  for (File& file : part.files) {
    for (std::size_t& need : file.needs) need = places.at(need);
  }
  return part;
}

}  // namespace nvfind

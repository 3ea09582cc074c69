#include "decide/check/members.hpp"

#include "base/path.hpp"
#include "decide/check/carried.hpp"
#include "decide/inspect/links.hpp"
#include "read/search/needs.hpp"

namespace nvfind {
namespace {

std::optional<Request> request_for(Context& context, const Mapped& file, const Strings& name_starts) {
  Strings names = {name_of(file.names.at(0))};
  if (const Binary* binary = file.reached.binary; binary != nullptr && !binary->info.abi.is_windows) {
    // A file that was opened by its real name is still asked for by its SONAME.
    const bool is_by_path = is_path(file.names[0]) && !binary->info.soname.empty();
    names.insert(is_by_path ? names.begin() : names.end(), binary->info.soname);
  }
  for (const auto& name : names) {
    const auto starts_it = [&](const std::string& start) { return name.starts_with(start); };
    if (name.empty() || is_runtime(context, name) ||
        (!name_starts.empty() && std::ranges::none_of(name_starts, starts_it)))
      continue;
    if (name_before_renaming(name) != name) return std::nullopt;
    if (auto request = context.catalog.request_for_library(name)) return request;
  }
  return std::nullopt;
}

class Evidence {
 public:
  void add(Majors majors, const Cause& why) {
    if (!majors.known() || majors == Majors::none()) return;
    if (!common_.within(majors)) why_ = why;
    common_ = common_ & majors;
    any_ = any_ | majors;
  }

  [[nodiscard]] Lead sum() const { return {common_ == Majors::none() ? any_ : common_, why_}; }

 private:
  Majors common_;
  Majors any_ = Majors::none();
  Cause why_;
};

/// Calls `visit` once for each wheel in the site directories of these files.
template <class Visit>
void each_wheel_near(Context& context, const Strings& paths, Visit visit) {
  std::set<const PackageHome*> seen;
  for (const auto& path : paths) {
    for (const PackageHome* home : homes_of(context, path)) {
      if (!seen.insert(home).second) continue;
      for (const StatedPackage& package : home->packages()) {
        if (package.record.packaging == Packaging::wheel) visit(package);
      }
    }
  }
}

}  // namespace

Members members_of(Context& context, const LoadOrder& order, const Strings& name_starts) {
  Members members;
  for (std::size_t i = order.process().program.path.empty() ? 0 : 1; i < order.mapped().size(); ++i) {
    const Mapped& file = order.mapped()[i];
    const auto request =
        file.reached.stop.rule == Why::by_api_set ? std::nullopt : request_for(context, file, name_starts);
    if (!request) continue;
    const Subject subject = context.catalog.subject(*request);
    const std::string& name = request->file_name;
    members.emplace(i, Member{*request, subject,
                              !name.empty() && subject.part->declared(name) == nullptr &&
                                  subject.part->has_companion(name)});
  }
  return members;
}

std::vector<std::size_t> own_indices(Context& context, const LoadOrder& order, const Members& members) {
  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < order.mapped().size(); ++i) {
    const Reached& reached = order.mapped()[i].reached;
    if (reached.binary != nullptr && !members.contains(i) && !is_runtime(context, name_of(reached.path)))
      indices.push_back(i);
  }
  return indices;
}

Strings own_paths(Context& context, const LoadOrder& order, const Members& members) {
  Strings paths;
  for (const std::size_t index : own_indices(context, order, members))
    paths.push_back(order.mapped()[index].reached.path);
  return paths;
}

Lead built_for(Context& context, const LoadOrder& order, const Members& members) {
  Evidence evidence;
  const Strings paths = own_paths(context, order, members);
  Strings patterns;
  each_wheel_near(context, paths, [&](const StatedPackage& package) {
    if (patterns.empty()) patterns = context.catalog.python_patterns("python_packages");
    const std::string record = name_of(package.record.path);
    const Majors majors = major_of_packages({record.substr(0, record.rfind('.'))}, patterns).cuda;
    if (majors.known() && owns_any(context, package, paths))
      evidence.add(majors, cause<Why::packages_want>(package.label(), majors.text()));
  });
  const auto add_name = [&](std::size_t index, const std::string& user) {
    const Member& member = members.at(index);
    const Majors majors = member.subject.part->majors_of(member.request.file_name);
    evidence.add(majors, cause<Why::asks_for_major>(user, member.request.file_name, majors.text()));
  };
  for (const std::size_t own : own_indices(context, order, members)) {
    for (const std::size_t need : order.mapped()[own].needs) {
      if (members.contains(need)) add_name(need, order.mapped()[own].reached.path);
    }
  }
  // A name that is only probed for tells nothing: programs try one major after another.
  for (const auto& [index, member] : members) {
    if (order.mapped()[index].is_opened && order.mapped()[index].reached) add_name(index, "the program");
  }
  return evidence.sum();
}

Lead likely_built_for(Context& context, const LoadOrder& order, const Members& members) {
  if (Lead sure = built_for(context, order, members); sure.why) return sure;
  Evidence evidence;
  for (const std::size_t own : own_indices(context, order, members)) {
    const std::string& path = order.mapped()[own].reached.path;
    for (const CarriedCopy& copy : copies_in(context, path))
      evidence.add(copy.cuda.majors, cause<Why::packages_want>(path, copy.cuda.majors.text()));
  }
  return evidence.sum();
}

bool is_optional_for(Context& context, const Strings& paths, Subject subject) {
  bool is_optional = false;
  each_wheel_near(context, paths, [&](const StatedPackage& package) {
    const Framework* framework = context.catalog.programs().framework_of(package.record.name);
    is_optional = is_optional || (framework != nullptr && has(framework->optional, subject.entry->name) &&
                                  owns_any(context, package, paths));
  });
  return is_optional;
}

}  // namespace nvfind

#include "decide/check/report.hpp"

#include "base/path.hpp"
#include "decide/check/substitutes.hpp"
#include "decide/plan/advice.hpp"

namespace nvfind {
namespace {

CheckedFile describe_file(const Image& image, std::size_t index, const std::string& root,
                          std::optional<int> pid) {
  const Member& member = image.members.at(index);
  const Mapped& mapped = image.file(index);
  CheckedFile file{member.subject.entry->name, mapped.names.at(0), image.asker(index), root, {}};
  file.pid = pid;
  if (!mapped.reached) return file;
  file.path = mapped.reached.path;
  file.cause = mapped.reached.stop.why();
  if (member.candidate && member.candidate->version) file.version = member.candidate->version.text;
  if (member.candidate) file.cuda = member.candidate->cuda.text();
  return file;
}

Majors majors_in(const Image& image) {
  Majors majors;
  for (const auto& [index, member] : image.members) {
    if (member.candidate) majors = majors & member.candidate->cuda.majors;
  }
  return majors;
}

Fix fix_for(const Image& image, const Fault& fault) {
  Context& context = image.session.context;
  const Platform target = context.target.platform;
  const Mapped& file = image.file(fault.culprit);
  const Member* member = image.member(fault.culprit);
  if (member == nullptr)
    return file.reached ? "reinstall the package that it belongs to"
                        : cat("install it, or put its directory on ", target.library_path_variable());
  if (fault.severity == Severity::warning && file.reached) return "reinstall " + member->subject.entry->name;
  if (fault.why.code == Why::two_copies)
    return step::under_nvfind({"--enforce", member->subject.entry->name});

  const Substitutes substitutes = find_substitutes(image, fault.culprit);
  if (substitutes.attempt.error && fault.why.code == Why::majors_mixed)
    return "use only packages that were built for one CUDA major";
  const Majors majors = member->subject.part->majors_of(member->request.file_name) & majors_in(image);
  PackageNeed need{member->subject, majors != Majors::none() ? majors : Majors()};
  if (!member->request.file_name.empty()) need.file_names = {member->request.file_name};
  if (const auto& error = substitutes.attempt.error) {
    if (error->cause().code == Why::not_found && majors != Majors::none() &&
        substitutes.asked == std::vector{fault.culprit})
      return Advice(image.session).to_install_or_name(need);
    return error->steps().empty() ? to_string(error->cause()) : error->steps();
  }
  // The culprit itself may stay, and another file make way for it.
  std::vector<std::size_t> indices = {fault.culprit};
  for (const auto& [index, other] : image.members) indices.push_back(index);
  for (const std::size_t index : indices) {
    const std::string* path = substitutes.path_for(image, index);
    const Reached& own = image.file(index).reached;
    if (path == nullptr || (own && context.files.same_file(*path, own.path))) continue;
    if (target.is_windows()) return step::prepend("PATH", context.files.on_target(parent_of(*path)), target);
    return step::under_nvfind({}, *path);
  }
  if (fault.why.code == Why::majors_mixed) return "use only packages that were built for one CUDA major";
  return Advice(image.session).to_install(need);
}

}  // namespace

void CheckReport::add_files(const Image& image, const std::string& root, std::optional<int> pid) {
  add_once(check_.checked, root);
  std::map<std::size_t, std::size_t> places;
  for (const auto& [index, member] : image.members) {
    const CheckedFile file = describe_file(image, index, root, pid);
    const auto known = std::ranges::find_if(check_.files, [&](const CheckedFile& other) {
      return other.path == file.path && other.asked_as == file.asked_as && (!pid || other.program == root);
    });
    places[index] = static_cast<std::size_t>(known - check_.files.begin());
    if (known == check_.files.end()) check_.files.push_back(file);
  }
  for (const auto& [index, place] : places) {
    for (const std::size_t need : image.file(index).needs) {
      if (places.contains(need)) add_once(check_.files[place].needs, places[need]);
    }
    const Mapped& file = image.file(index);
    if (file.is_opened && file.asked_by && places.contains(*file.asked_by))
      add_once(check_.files[places[*file.asked_by]].needs, place);
  }
}

void CheckReport::add_faults(const Image& image, const std::vector<Fault>& faults) {
  for (const Fault& fault : faults) {
    // Many files of a package may each need what one library lacks.
    const Mapped& file = image.file(fault.culprit);
    // Of the other libraries that one file misses, the loader tells only the first.
    const std::string missed =
        image.member(fault.culprit) != nullptr ? file.names.at(0) : image.asker(fault.culprit);
    const Cause& ground = fault.why.code == Why::loader_takes ? fault.why.grounds.at(0) : fault.why;
    const bool is_new = told_
                            .emplace(cat(to_string(ground.code), to_string(fault.severity)),
                                     file.reached ? file.reached.path : missed)
                            .second;
    if (is_new) add(fault.severity, fault.why, fault.fix.empty() ? fix_for(image, fault) : fault.fix);
  }
}

Check CheckReport::finish() {
  check_.problems = findings_.worst_first();
  return std::move(check_);
}

}  // namespace nvfind

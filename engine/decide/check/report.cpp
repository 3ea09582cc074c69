#include "decide/check/report.hpp"

#include <nvfind/text.hpp>

#include "base/path.hpp"
#include "decide/check/carried.hpp"
#include "decide/check/remedy.hpp"
#include "decide/check/system_info.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_noted = 6;

std::optional<GpuTargets> targets_of(Context& context, const std::string& path) {
  const GpuCode& code = GpuJudge(context, GpuJudge::Reading::whole).code_of(path);
  GpuTargets targets{names_in(code, GpuImage::Form::cubin), names_in(code, GpuImage::Form::ptx)};
  return targets.cubins.empty() && targets.ptx.empty() ? std::nullopt : std::optional(std::move(targets));
}

CheckedFile describe_file(const Image& image, std::size_t index, CheckedFile file) {
  const Member& member = image.members.at(index);
  const Mapped& mapped = image.file(index);
  file.name = member.subject.entry->name;
  file.asked_as = mapped.names.at(0);
  file.asked_by = image.asker(index);
  if (!mapped.reached) return file;
  file.path = mapped.reached.path;
  file.cause = mapped.reached.stop.why();
  if (!member.subject.part->driver) file.gpu_code = targets_of(image.session.context, mapped.reached.path);
  const Version named =
      version_after_link_name(name_of(image.session.context.files.real(mapped.reached.path)));
  if (!member.candidate && named.parts.size() > 2) file.version = named.text;
  if (member.candidate && member.candidate->version) file.version = member.candidate->version.text;
  if (member.candidate) file.cuda = member.candidate->cuda.text();
  return file;
}

}  // namespace

std::size_t CheckReport::place_of(const CheckedFile& file) {
  const auto known = std::ranges::find_if(check_.files, [&](const CheckedFile& other) {
    return other.path == file.path && other.asked_as == file.asked_as &&
           (!file.pid || other.program == file.program);
  });
  const auto place = static_cast<std::size_t>(known - check_.files.begin());
  if (known == check_.files.end()) check_.files.push_back(file);
  check_.files[place].may_open = check_.files[place].may_open && file.may_open;
  return place;
}

void CheckReport::add_own_files(const Image& image, const CheckedFile& like) {
  Context& context = image.session.context;
  for (const std::size_t index : own_indices(context, image.order, image.members)) {
    const Mapped& mapped = image.file(index);
    CheckedFile own = like;
    own.path = mapped.reached.path;
    own.gpu_code = targets_of(context, mapped.reached.path);
    if (own.gpu_code && !renamed_copy(context, name_of(mapped.reached.path))) {
      CheckedFile file = own;
      file.name = name_of(mapped.reached.path);
      file.asked_as = mapped.names.empty() ? mapped.reached.path : mapped.names[0];
      if (mapped.asked_by) file.asked_by = image.asker(index);
      file.cause = mapped.asked_by ? mapped.reached.stop.why() : cause<Why::by_path>();
      place_of(file);
    }
    add_copies(image, index, own);
  }
}

void CheckReport::add_copies(const Image& image, std::size_t index, const CheckedFile& own) {
  const Mapped& mapped = image.file(index);
  for (const CarriedCopy& copy : copies_in(image.session.context, mapped.reached.path)) {
    CheckedFile file = own;
    file.name = copy.subject.entry->name;
    file.asked_as = copy.is_static ? file.name : name_of(mapped.names.at(0));
    file.asked_by = copy.is_static ? mapped.reached.path : image.asker(index);
    file.cause = copy.is_static ? cause<Why::by_static_link>() : mapped.reached.stop.why();
    file.copy = copy.is_static ? "static" : "renamed";
    if (copy.version) file.version = copy.version.text;
    file.cuda = copy.cuda.text();
    place_of(file);
    if (copy.subject.part->driver)
      add(Severity::warning, cause<Why::driver_shipped>(mapped.reached.path), "leave it out of the package");
  }
}

void CheckReport::add_files(const Image& image, const std::string& root, std::optional<int> pid,
                            const std::set<std::size_t>& may_open) {
  CheckedFile like{{}, {}, {}, root, {}};
  like.pid = pid;
  add_own_files(image, like);
  if (context_.machine.gpus().empty()) needs_.add(image, may_open);
  if (driver_.empty() && !context_.machine.gpus().empty())
    driver_ = image.session.context.machine.driver().version.text;
  std::map<std::size_t, std::size_t> places;
  for (const auto& [index, member] : image.members) {
    like.may_open = may_open.contains(index);
    places[index] = place_of(describe_file(image, index, like));
    for (const StatedNeed& need : image.needs_on(member.subject)) {
      if (need.binds) add_once(owners_, need.owner->label());
    }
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

/// Many files of a package may each need what one library lacks.
bool CheckReport::is_news(const Image& image, const Fault& fault, Severity severity) {
  const Mapped& file = image.file(fault.culprit);
  // Of the other libraries that one file misses, the loader tells only the first.
  const std::string missed =
      image.member(fault.culprit) != nullptr ? file.names.at(0) : image.asker(fault.culprit);
  const Cause& ground = fault.why.code == Why::loader_takes ? fault.why.grounds.at(0) : fault.why;
  // All files of one major have the same trouble with a driver or a GPU.
  const std::string gpu = (ground.code == Why::about_path ? ground.grounds.at(0) : ground).fact("gpu");
  const bool is_of_major = ground.code == Why::driver_too_old || ground.code == Why::gpu_dropped;
  const std::string kind = cat(to_string(ground.code), gpu, is_of_major ? ground.fact("cuda") : "");
  std::string culprit = file.reached ? file.reached.path : missed;
  if (is_of_major) culprit.clear();
  return !(is_of_major && told_.contains({cat(kind, to_string(Severity::error)), culprit})) &&
         told_.emplace(cat(kind, to_string(severity)), culprit).second;
}

void CheckReport::add_faults(const Image& image, const std::vector<Fault>& faults) {
  for (const Fault& fault : faults) {
    if (fault.is_note) {
      const bool is_unjudged = fault.why.code == Why::gpu_unneeded;
      if (is_unjudged || !fault.is_tolerated) add_once(is_unjudged ? unchecked_ : compiled_, fault.why);
      continue;
    }
    const Severity severity = fault.is_tolerated ? Severity::warning : fault.severity;
    if (is_news(image, fault, severity))
      add(severity, fault.why, fault.fix.empty() ? fix_for(image, fault, faults) : fault.fix);
  }
}

Check CheckReport::finish() {
  check_.problems = findings_.worst_first();
  const auto found = std::ranges::count_if(
      check_.files, [](const CheckedFile& file) { return file.path && file.name != name_of(*file.path); });
  std::vector<Cause> checked = {cause<Why::files_judged>(found, check_.checked.size())};
  if (!owners_.empty()) checked.push_back(cause<Why::needs_judged>(join_some(owners_, most_noted)));
  if (!absent_.empty()) unchecked_.push_back(cause<Why::absent_unjudged>(join_some(absent_, most_noted)));
  if (!required_.empty())
    unchecked_.push_back(cause<Why::required_unjudged>(join_some(required_, most_noted)));
  Strings gpus;
  for (const Gpu& gpu : context_.machine.gpus()) gpus.push_back(gpu.label());
  (gpus.empty() ? unchecked_ : checked)
      .push_back(gpus.empty() ? cause<Why::gpu_unjudged>()
                              : cause<Why::gpus_judged>(join(gpus, ", "), driver_));
  append(checked, compiled_);
  check_.needs = needs_.sum();
  check_.system = describe_system(context_);
  check_.coverage = {notes_of(checked), notes_of(unchecked_)};
  return std::move(check_);
}

}  // namespace nvfind

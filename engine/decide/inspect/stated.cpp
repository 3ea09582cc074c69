#include "decide/inspect/stated.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

Cause against_guest(Context& context, const Guest& guest, const Candidate& file) {
  if (!file.cuda.majors.meets(guest.cuda))
    return cause<Why::not_of_program>(file.cuda.majors.text(), guest.built_for);
  const std::string name = file.soname.empty() ? name_of(file.path) : file.soname;
  for (const StatedNeed& need : needs_of_owners(context, guest.own_files, file.subject)) {
    if (!need.binds || !is_about(need, file.subject, name)) continue;
    if (Cause why = against_need(need, file)) return why;
  }
  return {};
}

}  // namespace

bool is_about(const StatedNeed& need, Subject subject, const std::string& file_name) {
  const Version own = number_in(file_name);
  const bool tells_major = own && (subject.entry->numbered_as_file || subject.entry->major_in_name);
  return subject.part->majors_of(file_name).meets(need.cuda) &&
         (!tells_major || need.range.holds({Version::whole(cat(own.parts[0])), true}) != Verdict::no);
}

Cause against_need(const StatedNeed& need, const Candidate& file) {
  if (!file.cuda.majors.meets(need.cuda))
    return cause<Why::not_of_program>(file.cuda.majors.text(),
                                      cause<Why::packages_want>(need.owner->label(), need.cuda.text()));
  if (need.range.floor().holds(file.release) == Verdict::no)
    return cause<Why::below_need>(file.release.text(), need.why());
  return {};
}

Cause apply_needs(Context& context, Candidate& candidate) {
  const Place& place = candidate.found.place;
  if (!context.query.guest || candidate.info == nullptr || place.loaded()) return {};
  Cause why = against_guest(context, *context.query.guest, candidate);
  if (!why || !place.pinned()) return why;
  candidate.warnings.push_back(as_warning(cause<Why::need_overridden>(candidate.path, why),
                                          step::unset(pin_variable(*candidate.subject.entry))));
  return {};
}

}  // namespace nvfind

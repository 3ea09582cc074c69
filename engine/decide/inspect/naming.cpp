#include "decide/inspect/naming.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"

namespace nvfind {
namespace {

bool extends_by_version(const std::string& longer, const std::string& shorter) {
  return longer.starts_with(shorter + ".") && Version::whole(longer.substr(shorter.size() + 1));
}

bool soname_fits(const Part& part, const std::string& name, const std::string& soname) {
  if (soname.empty() || soname == name || extends_by_version(name, soname) ||
      extends_by_version(soname, name))
    return true;
  // A pinned file, or one that a wildcard matched, may have any name.
  return !has(part.file_names(), name) && part.declared(soname) != nullptr;
}

/// Nothing reads the name in an export table, so builds leave all sorts there. It counts only if it is
/// another of the entry's fixed names.
bool export_name_fits(const Part& part, const std::string& name, const std::string& exported) {
  const auto is_fixed = [&](const std::string& own) {
    const auto is_its_pattern = [&](const Named& file) {
      return has_wildcards(file.name) && matches(file.name, own, Case::folded);
    };
    return part.declared(own) != nullptr && std::ranges::none_of(part.files, is_its_pattern);
  };
  return same_library_name(name, exported) || !is_fixed(name) || !is_fixed(exported);
}

bool names_a_companion(const Part& part, const std::string& name) {
  return part.declared(name) == nullptr &&
         std::ranges::any_of(part.companions, [&](const Companion& companion) {
           return matches(companion.file, name, part.letter_case);
         });
}

}  // namespace

Cause check_names(Context& context, const Candidate& library) {
  const Part& part = *library.subject.part;
  const std::string& entry = library.subject.entry->name;
  const std::string name = name_of(library.found.path);
  const std::string& own = library.info->soname;
  const bool is_dll = library.info->abi.is_windows;
  if (!(is_dll ? export_name_fits : soname_fits)(part, name, own)) {
    return is_dll ? cause<Why::wrong_export_name>(own) : cause<Why::wrong_soname>(own);
  }
  for (const auto& either : {own, name}) {
    if (names_a_companion(part, either)) return cause<Why::is_companion>(either, entry);
  }
  if (part.declared(own) != nullptr || (!is_dll && part.declared(name) != nullptr)) return {};
  const Entry* owner = context.catalog.find_if_sound(stem_of(own));
  const bool is_other = owner != nullptr && owner != library.subject.entry &&
                        (is_dll ? library_named(owner, own).has_value() : library.found.place.pinned());
  return is_other ? cause<Why::is_other_entry>(owner->name, entry) : Cause();
}

}  // namespace nvfind

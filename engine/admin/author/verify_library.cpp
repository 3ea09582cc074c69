#include "admin/author/verify.hpp"
#include "base/path.hpp"
#include "decide/inspect/companions.hpp"
#include "decide/inspect/identity.hpp"
#include "read/binary/strings.hpp"

#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

Candidate identified(Verifier& verifier, const Claim& claim, const LibraryInfo& info) {
  Files& files = verifier.context.files;
  Candidate library;
  library.subject = claim.subject;
  library.path = library.found.path = claim.path;
  library.real = files.real(claim.path);
  library.directory = files.real(parent_of(claim.path));
  library.real_directory = parent_of(library.real);
  library.info = &info;
  library.soname = loaded_name(info, claim.path);
  Majors linked;
  for (const auto& name : info.needed) {
    const auto other = verifier.context.catalog.find_declaring(name);
    if (other && linked.meets(other->part->majors_of(name))) linked = linked & other->part->majors_of(name);
  }
  identify(verifier.context, verifier.installations, linked, library);
  return library;
}

/// Files and directories, each with the majors that it says the library is for.
std::vector<std::pair<std::string, Majors>> evidence_of_major(Verifier& verifier, const Candidate& library) {
  const Entry& entry = *library.subject.entry;
  std::vector<std::pair<std::string, Majors>> evidence;
  for (const auto& name : library.info->needed) {
    if (const auto other = verifier.context.catalog.find_declaring(name))
      evidence.emplace_back(name + ", which it needs,", other->part->majors_of(name));
  }
  if (entry.numbered_as_cuda && !entry.numbered_apart)
    evidence.emplace_back("its version",
                          CudaVersion::from(version_after_link_name(name_of(library.real))).majors);
  const Origin origin = verifier.installations.origin(library.subject, library.real_directory, {});
  if (!verifier.installations.is_shared(origin.root))
    evidence.emplace_back(origin.root, verifier.installations.cuda_of(origin.root).majors);
  return evidence;
}

void verify_major(Verifier& verifier, const Candidate& library) {
  const Subject subject = library.subject;
  const Majors declared = subject.part->majors_of(name_of(library.path)) &
                          subject.part->majors_of(library.soname) & subject.entry->cuda;
  if (!declared.known()) return;
  for (const auto& [what, majors] : evidence_of_major(verifier, library)) {
    if (!majors.known() || declared.meets(majors)) continue;
    verifier.findings.add(
        Severity::error,
        cause<Why::major_contradicted>(subject.entry->name, library.path, declared.text(), what,
                                       majors.text()),
        cat("correct the `cuda` of ", name_of(library.path), " in ", subject.entry->name, ".yaml"));
    return;
  }
}

void verify_needs(Verifier& verifier, const Candidate& library) {
  const std::string& entry = library.subject.entry->name;
  for (const auto& name : library.info->needed) {
    const auto other = library_for_need(verifier.context.catalog, name);
    if (!other || *other == library.subject || library.subject.part->has_companion(name)) continue;
    const auto declares = [&](bool optional) {
      return std::ranges::any_of(library.subject.part->dependencies, [&](const Dependency& each) {
        return each.optional == optional && same_text(each.name, other->entry->name, Case::folded) &&
               applies(each.when, library) != Applies::no;
      });
    };
    if (declares(false)) continue;
    const std::string fix = cat("add ", other->entry->name, " to `requires` in ", entry, ".yaml");
    if (declares(true)) {
      verifier.findings.add(Severity::warning, cause<Why::need_only_optional>(library.path, name, entry),
                            fix + ", if every build needs it");
    } else {
      verifier.findings.add(Severity::error,
                            cause<Why::need_undeclared>(library.path, name, entry, other->entry->name), fix);
    }
  }
}

bool is_accounted_for(Context& context, const Candidate& library, const std::string& name) {
  const Part& part = *library.subject.part;
  const auto has_its_stem = [&](const std::string& other) {
    return same_text(stem_of(other), stem_of(name), part.letter_case);
  };
  if (is_runtime(context, name) || has_its_stem(library.soname) || part.has_companion(name) ||
      std::ranges::any_of(part.companions, has_its_stem, &Companion::file) ||
      std::ranges::any_of(library.info->needed, has_its_stem))
    return true;
  const auto other = library_for_need(context.catalog, name);
  if (!other) return false;
  const auto names_it = [&](const Dependency& each) {
    return same_text(each.name, other->entry->name, Case::folded);
  };
  // Nearly all open the driver, which the system's loader finds.
  return *other == library.subject || other->part->driver ||
         std::ranges::any_of(part.dependencies, names_it) || std::ranges::any_of(part.opened, names_it);
}

void note_strings(Verifier& verifier, const Candidate& library) {
  Strings names = library_names_in(InputFile(library.real), library.info->abi.is_windows);
  std::erase_if(names,
                [&](const std::string& name) { return is_accounted_for(verifier.context, library, name); });
  if (names.empty()) return;
  verifier.findings.add(
      Severity::warning,
      cause<Why::names_in_strings>(library.path, join(names, ", "), library.subject.entry->name),
      "if it does, list an entry under `opens`, and a file beside it under `companions`");
}

}  // namespace

void verify_library(Verifier& verifier, const Claim& claim, const LibraryInfo& info) {
  const Candidate& library = verifier.libraries.emplace_back(identified(verifier, claim, info));
  verify_major(verifier, library);
  verify_needs(verifier, library);
  note_strings(verifier, library);
}

}  // namespace nvfind

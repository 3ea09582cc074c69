#include "decide/inspect/undeclared.hpp"

#include <unordered_set>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/identity.hpp"
#include "read/catalog/format.hpp"

namespace nvfind {
namespace {

Strings stems_of(const Part& part) {
  Strings stems;
  for (const Named& file : part.files) add_once(stems, stem_of(file.name));
  return stems;
}

bool has_one_of_stems(const Strings& stems, const std::string& file_name, Case letter_case) {
  const bool is_library =
      is_dll_name(file_name) || file_name.ends_with(".so") || version_after_link_name(file_name);
  return is_library && is_name(file_name) && std::ranges::any_of(stems, [&](const std::string& stem) {
           return same_text(stem, stem_of(file_name), letter_case);
         });
}

/// The names that start with one of the stems, newest first. A directory may have thousands of names, and
/// `list` has a hundred misses, so only these get the full test.
Strings names_like(const DirectoryListing& listing, const Strings& stems, Case letter_case,
                   const Platform& platform) {
  Strings names;
  std::ranges::copy_if(listing.names, std::back_inserter(names), [&](std::string_view name) {
    if (name.starts_with("lib") && !platform.is_windows()) name.remove_prefix(3);
    return std::ranges::any_of(stems, [&](const std::string& stem) {
      return same_text(name.substr(0, stem.size()), stem, letter_case);
    });
  });
  sort_newest_first(names, letter_case);
  return names;
}

std::string draft_command(const std::string& directory) {
  return cat("nvfind catalog new ", command_words({directory}), " --to release");
}

}  // namespace

bool has_stem_of(const Part& part, const std::string& file_name) {
  return has_one_of_stems(stems_of(part), file_name, part.letter_case);
}

std::string name_to_declare(Files& files, const std::string& path, const LibraryInfo& info) {
  const std::string soname = loaded_name(info, path);
  return is_name(soname) && files.same_file(join_path(parent_of(path), soname), path) ? soname
                                                                                      : name_of(path);
}

bool is_declared(Files& files, const Part& part, const std::string& path) {
  return part.declared(name_of(path)) != nullptr || std::ranges::any_of(part.files, [&](const Named& file) {
           return !has_wildcards(file.name) && files.same_file(join_path(parent_of(path), file.name), path);
         });
}

std::optional<unsigned> major_to_declare(Installations& installations, Subject subject,
                                         const std::string& path) {
  if (subject.part->files.empty() || !subject.part->files[0].cuda.known()) return std::nullopt;
  const Origin origin = installations.origin(subject, parent_of(path), {});
  const Entry& entry = *subject.entry;
  CudaVersion cuda;
  if (entry.numbered_as_cuda && !entry.numbered_apart)
    cuda = CudaVersion::from(version_after_link_name(name_of(path)));
  cuda.refine(installations.cuda_of(origin.root));
  return cuda.majors.single();
}

Cause undeclared_name(Context& context, Installations& installations, Subject subject,
                      const std::string& path) {
  const auto major = major_to_declare(installations, subject, path);
  const std::string line = cat("  releases: [{", major ? cat("cuda: ", *major, ", ") : "",
                               context.target.platform.os_name(), ": ", name_of(path), "}]");
  Cause why =
      cause<Why::name_undeclared>(path, subject.entry->name, cause<Why::lines_to_add>(subject.entry->name),
                                  cause<Why::quoted_line>("  extends: true"), cause<Why::quoted_line>(line));
  if (major && context.catalog.rules().is_beyond(Majors::only(*major))) {
    const Origin origin = installations.origin(subject, parent_of(path), {});
    why.grounds.push_back(
        cause<Why::draft_major>(*major, draft_command(origin.site.empty() ? origin.root : origin.site)));
  }
  return why;
}

std::optional<Subject> outdated_entry(Catalog& catalog, const std::string& file_name) {
  const Version number = number_in(file_name);
  const auto library = number ? library_of(catalog.find_if_sound(stem_of(file_name))) : std::nullopt;
  if (!library || !has_stem_of(*library->part, file_name)) return std::nullopt;
  const auto is_older = [&](const Named& file) {
    const Version own = number_in(file.name);
    return own && own.parts[0] < number.parts[0];
  };
  return std::ranges::all_of(library->part->files, is_older) ? library : std::nullopt;
}

Fix how_to_add(const std::string& directory) {
  return cat("install a newer catalog; or draft one with `", draft_command(directory),
             "`, and then `nvfind catalog install release --user`");
}

std::optional<Warning> unknown_major(Context& context, const std::string& root, Majors majors) {
  if (!context.catalog.rules().is_beyond(majors)) return std::nullopt;
  return as_warning(cause<Why::major_unknown>(root, majors.text()), how_to_add(root));
}

Cause undeclared_among(Context& context, Installations& installations, Subject subject,
                       const std::vector<Look>& looks) {
  const Part& part = *subject.part;
  if (part.kind != Kind::library) return {};
  const Strings stems = stems_of(part);
  std::unordered_set<const DirectoryListing*> seen;
  for (const Look& look : looks) {
    const bool is_passed = look.outcome == Outcome::refused || look.outcome == Outcome::unused;
    if (look.outcome != Outcome::no_file && (!is_passed || look.step == Step::loaded)) continue;
    const std::string directory = is_passed ? parent_of(look.path) : look.path;
    const DirectoryListing& listing = context.files.list(directory);
    if (listing.names.empty() || !seen.insert(&listing).second) continue;
    for (const auto& name : names_like(listing, stems, part.letter_case, context.target.platform)) {
      const std::string path = join_path(directory, name);
      if (!has_one_of_stems(stems, name, part.letter_case) || is_declared(context.files, part, path))
        continue;
      const Binary& binary = context.binaries.library(path);
      // With a declared SONAME it is a known version that lacks its link.
      if (binary.refusal || part.declared(loaded_name(binary.info, path)) != nullptr ||
          part.has_companion(name))
        continue;
      return undeclared_name(context, installations, subject,
                             join_path(directory, name_to_declare(context.files, path, binary.info)));
    }
  }
  return {};
}

std::optional<Warning> unknown_major_among(Context& context, Subject subject,
                                           const std::vector<Look>& looks) {
  if (!subject.entry->numbered_as_cuda) return std::nullopt;
  const Cause undeclared = undeclared_among(context, context.installations, subject, looks);
  const std::string path = undeclared ? context.files.real(undeclared.fact("path")) : "";
  const auto major = undeclared ? major_to_declare(context.installations, subject, path) : std::nullopt;
  if (!major) return std::nullopt;
  return unknown_major(context, context.installations.origin(subject, parent_of(path), {}).root,
                       Majors::only(*major));
}

}  // namespace nvfind

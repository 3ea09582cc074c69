#include "act/inventory/recognise.hpp"

#include "base/path.hpp"
#include "decide/check/carried.hpp"
#include "decide/inspect/identity.hpp"
#include "read/search/needs.hpp"

namespace nvfind {

Recogniser::Recogniser(Context& context) : context_(context) {
  for (const auto& name : context.catalog.names()) {
    const Entry* entry = context.catalog.find_if_sound(name);
    for (std::size_t i = 0; entry != nullptr && i < entry->parts.size(); ++i) {
      const Part& part = entry->parts[i];
      if (part.kind == Kind::library || part.kind == Kind::headers) continue;
      for (const Named& file : part.files) others_.emplace(file.name, Subject{entry, &part});
    }
  }
}

bool Recogniser::may_matter(const std::string& name) const {
  return may_be_binary(lower(name)) || others_.contains(name);
}

/// A real name has more numbers than the catalog's, and a release may be one that the catalog lacks.
std::optional<Subject> Recogniser::library_called(const std::string& name) {
  if (!is_dll_name(name) && (!name.starts_with("lib") || name.find(".so") == std::string::npos))
    return std::nullopt;
  const std::string original = name_before_renaming(name);
  const Version number = number_in(original);
  for (const auto& each : {original, link_name_of(original),
                           number ? cat(link_name_of(original), ".", number.parts[0]) : original}) {
    if (const auto request = context_.catalog.request_for_library(each))
      return context_.catalog.subject(*request);
  }
  return std::nullopt;
}

InventoryFile Recogniser::describe_other(const std::string& path) {
  InventoryFile file{name_of(path), {}, context_.files.real(path)};
  file.package = owners_.of(file.path, {});
  file.size = context_.files.info(path).size;
  return file;
}

InventoryFile Recogniser::describe(Subject subject, const std::string& path) {
  Files& files = context_.files;
  InventoryFile file{subject.entry->name, subject.part->kind, files.real(path)};
  file.size = files.info(path).size;
  file.package = owners_.of(file.path, subject);
  const std::string site = site_of(files, file.path);
  if (file.package && !site.empty() && !context_.catalog.subject_of_package(file.package->name))
    file.copy = "vendored";

  Candidate candidate;
  candidate.subject = subject;
  candidate.found.path = path;
  candidate.path = candidate.real = file.path;
  candidate.directory = candidate.real_directory = parent_of(file.path);
  candidate.found.place.is_inside_package = file.copy.has_value();
  if (file.copy) candidate.found.place.root = site;
  candidate.found.place.directory = candidate.directory;
  Majors linked;
  if (subject.part->kind == Kind::library) {
    const Binary& binary = context_.binaries.library(file.path);
    file.fault = binary.refusal;
    candidate.info = &binary.info;
    candidate.soname = name_before_renaming(loaded_name(binary.info, file.path));
    for (const auto& name : binary.info.needed) {
      if (const auto other = library_called(name))
        linked = linked & other->part->majors_of(name_before_renaming(name));
    }
    const SearchRules& rules = context_.catalog.rules();
    if (rules.is_stub_directory(candidate.directory) || is_stub_inside(binary, rules, subject.part->driver))
      file.copy = "stub";
  }
  if (const auto renamed = renamed_copy(context_, name_of(file.path))) {
    file.copy = "renamed";
    if (renamed->version) file.version = renamed->version.text;
    file.cuda = renamed->cuda.text();
    return file;
  }
  identify(context_, context_.installations, linked == Majors::none() ? Majors() : linked, candidate);
  if (candidate.version) file.version = candidate.version.text;
  file.cuda = candidate.cuda.text();
  return file;
}

std::vector<InventoryFile> Recogniser::what_is(const std::string& path) {
  const std::string name = name_of(path);
  if (const auto other = others_.find(name); other != others_.end()) {
    const Subject subject = other->second;
    // A script of that name only starts the program.
    const bool is_script = context_.files.read(path, 2) == "#!";
    if (is_script || context_.binaries.check_other(path, subject.part->kind)) return {};
    return {describe(subject, path)};
  }
  if (const auto subject = library_called(name)) return {describe(*subject, path)};
  const Binary& binary = context_.binaries.library(path);
  if (const auto subject = library_called(binary.info.soname)) {
    InventoryFile file = describe(*subject, path);
    file.copy = "renamed";
    return {file};
  }
  std::vector<InventoryFile> copies;
  for (const CarriedCopy& copy : copies_in(context_, path)) {
    InventoryFile& file = copies.emplace_back(describe_other(path));
    file.name = copy.subject.entry->name;
    file.kind = Kind::library;
    file.cuda = copy.cuda.text();
    file.copy = "static";
  }
  return copies;
}

}  // namespace nvfind

// Chooses a drafted entry's marker and version macros.
#include "admin/author/sketch.hpp"
#include "base/path.hpp"
#include "decide/inspect/identity.hpp"

namespace nvfind {
namespace {

/// Relative to the directory, the shortest first; also those of a folder that is named after the entry.
Strings headers_in(Files& files, const std::string& directory, const std::string& entry) {
  Strings names = files.list(directory).names;
  for (const auto& folder : files.list(directory).names) {
    if (!same_text(folder, entry, Case::folded)) continue;
    for (const auto& name : files.list(join_path(directory, folder)).names)
      names.push_back(cat(folder, "/", name));
  }
  std::erase_if(names, [](const std::string& name) {
    return !name.ends_with(".h") && !name.ends_with(".hpp") && !name.ends_with(".cuh");
  });
  std::ranges::sort(names, {}, [](const std::string& name) { return std::pair(name.size(), name); });
  return names;
}

/// Each set of macros whose names differ only in MAJOR, MINOR and PATCH or the like, with its version.
std::vector<std::pair<Strings, Version>> version_macros_in(const std::string& header) {
  std::vector<std::pair<Strings, Version>> sets;
  for (const auto& line : split(header, "\r\n")) {
    const Strings words = split(line, " \t#()");
    if (words.size() < 3 || words[0] != "define" || words[1].find("MAJOR") == std::string::npos ||
        !is_name(words[1]))
      continue;
    Strings macros;
    Strings numbers;
    for (const Strings& spellings :
         std::vector<Strings>{{"MAJOR"}, {"MINOR"}, {"PATCH", "PATCHLEVEL", "PATCH_LEVEL", "MICRO"}}) {
      const auto value_as = [&](const std::string& spelling) {
        return macro_value(header, replace_all(words[1], "MAJOR", spelling));
      };
      const auto defined = std::ranges::find_if(
          spellings, [&](const std::string& each) { return value_as(each).has_value(); });
      if (defined == spellings.end()) break;
      macros.push_back(replace_all(words[1], "MAJOR", *defined));
      numbers.push_back(cat(value_as(*defined).value_or(0)));
    }
    if (macros.size() > 1) sets.emplace_back(macros, Version::whole(join(numbers, ".")));
  }
  return sets;
}

bool goes_with_library(Files& files, const Sketch& sketch, const Version& version) {
  return sketch.libraries.empty() || std::ranges::any_of(sketch.libraries, [&](const Collected& library) {
           const std::string real = name_of(files.real(library.path));
           const Version named = real == name_of(library.path) ? Version() : version_after_link_name(real);
           const auto [ours, theirs] = std::ranges::mismatch(version.parts, named.parts);
           return named.parts.size() < 2 || ours == version.parts.end() || theirs == named.parts.end();
         });
}

void choose_macros(Files& files, const std::string& directory, const Strings& headers, Sketch& sketch) {
  for (const auto& header : headers) {
    for (const auto& [macros, version] :
         version_macros_in(files.read(join_path(directory, header), header_prefix).value_or(""))) {
      if (!goes_with_library(files, sketch, version)) continue;
      sketch.version_header = header;
      sketch.version_macros = macros;
      return;
    }
  }
}

/// Those that are named after the entry; or else those of its package, and of that package's -dev.
Strings own_headers(Files& files, PackageOwners& owners, const std::string& directory, const Sketch& sketch) {
  const Strings all = headers_in(files, directory, sketch.name);
  Strings headers;
  // In a library's private include directory, the first word of its name is enough.
  const bool is_private = parent_of(directory) == parent_of(sketch.paths.begin()->second[0]) &&
                          parent_of(directory) != sketch.root;
  const std::string start =
      lower(sketch.name.substr(0, is_private ? sketch.name.find('-') : std::string::npos));
  std::ranges::copy_if(all, std::back_inserter(headers),
                       [&](const std::string& name) { return lower(name).starts_with(start); });
  const PackageRecord* package =
      headers.empty() && !sketch.libraries.empty() ? owners.of(sketch.libraries[0].path) : nullptr;
  if (package == nullptr) return headers;
  // A package of several libraries does not tell which of them a header is for.
  const auto is_named_after = [&](const std::string& name) {
    return replace_all(name, "-", "_").find(lower(sketch.name)) != std::string::npos;
  };
  if (!is_named_after(package->name)) return headers;
  std::ranges::copy_if(all, std::back_inserter(headers), [&](const std::string& name) {
    const PackageRecord* other = owners.of(join_path(directory, name));
    return other != nullptr && (other->name == package->name || other->name == package->name + "-dev");
  });
  return headers;
}

}  // namespace

void sketch_headers(Context& context, PackageOwners& owners, const Strings& directories, Sketch& sketch) {
  for (const auto& directory :
       sketch.marker.empty() ? directories : Strings(sketch.paths.at(Kind::headers))) {
    const Strings headers = own_headers(context.files, owners, directory, sketch);
    if (headers.empty()) continue;
    const auto namesake = std::ranges::find(
        headers, lower(sketch.name), [](const std::string& name) { return lower(document_name(name)); });
    if (sketch.marker.empty()) sketch.marker = namesake == headers.end() ? headers[0] : *namesake;
    sketch.paths[Kind::headers] = {directory};
    choose_macros(context.files, directory, headers, sketch);
    return;
  }
}

}  // namespace nvfind

#include "decide/plan/unknown_parts.hpp"

#include <set>

#include "base/path.hpp"

namespace nvfind {
namespace {

/// libacme_x.so.2, libacme-x.so and acme_x64_2.dll are named after acme. With a dot in its stem, a file is
/// another build of something, and no part.
bool is_named_after(const std::string& name, const std::string& entry, Case letter_case) {
  const std::string stem = stem_of(name);
  return (is_dll_name(name) || link_name_of(name).ends_with(".so")) && stem.size() > entry.size() &&
         same_text(stem.substr(0, entry.size()), entry, letter_case) &&
         (stem[entry.size()] == '_' || stem[entry.size()] == '-') && !has(stem, '.');
}

/// Also one that is disabled, whose files nobody wants.
bool has_entry(const Catalog& catalog, const std::string& stem) {
  const auto plain = [](const std::string& name) { return replace_all(lower(name), "-", "_"); };
  return std::ranges::find(catalog.names(), plain(stem), plain) != catalog.names().end();
}

}  // namespace

std::vector<Warning> unknown_parts(Context& context, const Plan& plan) {
  Files& files = context.files;
  std::set<std::string> seen;
  for (const File& file : plan.files) seen.insert(files.real(file.path));
  for (const File& file : plan.system_libraries) seen.insert(files.real(file.path));
  std::vector<Warning> warnings;
  for (const File& library : plan.files) {
    if (library.kind != Kind::library || library.request.empty() || library.driver || library.stub) continue;
    const std::string directory = parent_of(files.real(library.path));
    Strings names = files.list(directory).names;
    std::ranges::sort(names);
    for (const auto& name : names) {
      const std::string path = join_path(directory, name);
      if (!is_named_after(name, library.name, context.letter_case) || !seen.insert(files.real(path)).second)
        continue;
      const Binary& binary = context.binaries.library(path);
      if (binary.refusal || has_entry(context.catalog, stem_of(name)) || context.catalog.find_owner(name) ||
          context.catalog.find_owner(loaded_name(binary.info, path)))
        continue;
      warnings.push_back(
          as_warning(cause<Why::part_left_out>(path, library.name),
                     cat("if ", library.name, " opens it, add it to that entry's companions")));
    }
  }
  return warnings;
}

}  // namespace nvfind

#include "decide/check/carried.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

const FoundStrings& strings_of_file(Context& context, const std::string& path) {
  Strings texts;
  for (const StaticCopy& copy : context.catalog.programs().static_copies) {
    append(texts, copy.texts);
    for (const auto& [major, text] : copy.majors) texts.push_back(text);
  }
  return context.binaries.strings(path, texts);
}

}  // namespace

std::optional<CarriedCopy> renamed_copy(Context& context, const std::string& file_name) {
  const std::string original = name_before_renaming(file_name);
  if (original == file_name) return std::nullopt;
  // The real name, which the tools start from, need not extend the SONAME.
  const auto request =
      context.catalog.request_for_library(is_dll_name(original) ? original : link_name_of(original));
  if (!request) return std::nullopt;
  CarriedCopy copy{context.catalog.subject(*request)};
  if (const Version version = version_after_link_name(original); version.parts.size() > 2)
    copy.version = version;
  for (const Named& file : copy.subject.part->files) {
    if (same_library_name(original, file.name) || original.starts_with(file.name + "."))
      copy.cuda.refine({file.cuda, {}});
  }
  if (copy.subject.entry->numbered_as_cuda && !copy.subject.part->driver)
    copy.cuda.refine(CudaVersion::from(copy.version));
  return copy;
}

std::vector<CarriedCopy> copies_in(Context& context, const std::string& path) {
  if (const auto renamed = renamed_copy(context, name_of(path))) return {*renamed};
  std::vector<CarriedCopy> copies;
  const auto is_in_it = [&](const std::string& text) {
    return has(strings_of_file(context, path).texts, text);
  };
  for (const StaticCopy& sign : context.catalog.programs().static_copies) {
    if (sign.texts.empty() || !std::ranges::all_of(sign.texts, is_in_it)) continue;
    const auto subject = library_of(context.catalog.find_if_sound(sign.entry));
    if (!subject) continue;
    copies.push_back({*subject, true});
    for (const auto& [major, text] : sign.majors) {
      if (is_in_it(text)) copies.back().cuda.refine({Majors::only(major), {}});
    }
  }
  return copies;
}

std::vector<std::pair<Subject, std::string>> names_in_strings(Context& context, const Requester& file) {
  std::vector<std::pair<Subject, std::string>> names;
  for (const auto& name : strings_of_file(context, file.path).library_names) {
    if (has_library(file.info->needed, name) || has_library(file.info->delayed, name)) continue;
    const auto request = context.catalog.request_for_library(name);
    if (!request) continue;
    const Subject subject = context.catalog.subject(*request);
    if (request->file_name.empty() || !subject.part->has_companion(name)) names.emplace_back(subject, name);
  }
  return names;
}

}  // namespace nvfind

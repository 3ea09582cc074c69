#include "admin/author/verify.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/identity.hpp"

namespace nvfind {
namespace {

/// The directories that have one of these headers, at its whole relative path.
Strings directories_with(const TreeContents& tree, const Strings& headers) {
  Strings directories;
  for (const auto& header : headers) {
    for (const auto& path : tree.ending_in(header))
      add_once(directories, strip_tail(path, header, tree.platform.letter_case()).value_or(""));
  }
  return directories;
}

void compare_with_library(Verifier& verifier, Subject headers, const std::string& directory,
                          const Version& version) {
  const std::string root = verifier.installations.origin(headers, directory, {}).root;
  std::vector<std::pair<std::string, Version>> others;
  for (const Candidate& library : verifier.libraries) {
    if (library.subject.entry != headers.entry || !is_inside(library.real, root)) continue;
    const Version named = version_in_name(library);
    others.emplace_back(library.real,
                        named || !headers.entry->major_in_name ? named : number_in(library.soname));
  }
  const auto agrees = [&](const auto& other) {
    const std::vector<unsigned>& parts = other.second.parts;
    const auto [ours, theirs] = std::ranges::mismatch(version.parts, parts);
    return ours == version.parts.end() || theirs == parts.end();
  };
  if (others.empty() || headers.entry->numbered_apart || std::ranges::any_of(others, agrees)) return;
  const std::string& entry = headers.entry->name;
  verifier.findings.add(
      Severity::error,
      cause<Why::macros_contradicted>(entry, version.text, join_path(directory, headers.part->version_header),
                                      others[0].first, others[0].second.text),
      cat("if the two are of one release, correct `macros` in ", entry,
          ".yaml, or say `numbered_apart: true` there"));
}

void verify_macros(Verifier& verifier, Subject headers, const std::string& directory) {
  const Part& part = *headers.part;
  if (part.version_macros.empty()) return;
  const std::string path = join_path(directory, part.version_header);
  const std::string text = verifier.context.files.read(path, header_prefix).value_or("");
  Strings numbers;
  for (const auto& macro : part.version_macros) {
    const auto value = macro_value(text, macro);
    if (!value) {
      verifier.findings.add(Severity::error, cause<Why::macro_undefined>(headers.entry->name, macro, path),
                            cat("correct `version` under `headers` in ", headers.entry->name, ".yaml"));
      return;
    }
    numbers.push_back(cat(*value));
  }
  compare_with_library(verifier, headers, directory, Version::whole(join(numbers, ".")));
}

/// A tree may have a library without its headers, so only a header that is plainly the entry's counts.
void blame_marker(Verifier& verifier, Subject headers) {
  const std::string& entry = headers.entry->name;
  const bool has_its_library = std::ranges::any_of(
      verifier.libraries, [&](const Candidate& library) { return library.subject.entry == headers.entry; });
  Strings telling = {entry + ".h", entry + ".hpp", entry + "_api.h", entry + "_version.h"};
  if (!headers.part->version_header.empty()) telling.push_back(headers.part->version_header);
  for (const auto& header : has_its_library ? telling : Strings()) {
    for (const auto& path : verifier.tree.ending_in(header)) {
      if (!is_searched(*headers.part, strip_tail(path, header, headers.part->letter_case).value_or("")))
        continue;
      verifier.findings.add(
          Severity::error,
          cause<Why::marker_contradicted>(path, entry, join(headers.part->file_names(), " or ")),
          cat("correct `marker` under `headers` in ", entry, ".yaml"));
      return;
    }
  }
}

}  // namespace

Strings verify_headers(Verifier& verifier, Subject headers) {
  Strings directories = directories_with(verifier.tree, headers.part->file_names());
  if (directories.empty()) blame_marker(verifier, headers);
  for (const auto& directory : directories) {
    if (is_searched(*headers.part, directory)) verify_macros(verifier, headers, directory);
  }
  return directories;
}

}  // namespace nvfind

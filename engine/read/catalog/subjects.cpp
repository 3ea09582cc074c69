// From the names in requests and dependencies to entries.
#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "read/catalog/catalog.hpp"
#include "read/catalog/chains.hpp"

namespace nvfind {

void Catalog::throw_unknown(const std::string& name) {
  CatalogProblems ignored;
  if (const Merged merged = merge(Document::entry, name, ignored); merged.disabled) {
    throw Error(cause<Why::entry_disabled>(name, merged.files.back()));
  }
  // People also type a file's name, or a CMake target's.
  std::string hint = join(nearest(stem_of(name), names()), " or ");
  for (const Kind kind : all_kinds) {
    const std::string tail = cat("_", to_string(kind));
    const std::string stem = stem_of(name.substr(0, name.find('.')));
    const Entry* entry =
        stem.ends_with(tail) ? find_if_sound(stem.substr(0, stem.size() - tail.size())) : nullptr;
    if (entry != nullptr && entry->part(kind) != nullptr) hint = Request{kind, entry->name}.text();
  }
  if (hint.empty()) hint = join(nearest(name, names()), " or ");
  // Or a product's, which the descriptions have.
  Strings described;
  for (const auto& other : hint.empty() && name.size() > 3 ? names() : Strings()) {
    const Entry* entry = find_if_sound(other);
    if (entry != nullptr && has(split(lower(entry->description), " ,'"), lower(name)))
      described.push_back(other);
  }
  if (!described.empty()) hint = join_some(described, 5);
  throw Error(cause<Why::unknown_name>(name, hint));
}

Subject Catalog::subject(const Request& given) {
  const Request request = canonical(given);
  const std::string& name = request.name;
  const std::optional<Kind> kind = request.kind;
  const Entry* entry = find(name);

  const Subject subject{entry, kind ? entry->part(*kind) : entry->parts.data()};
  if (subject.part == nullptr) {
    Strings has_instead;
    for (const Part& part : entry->parts) has_instead.push_back(cat(to_string(part.kind), ":", entry->name));
    Strings others;
    for (const auto& other : names()) {
      if (lower(other) != lower(name)) others.push_back(other);
    }
    for (const auto& other : nearest(name, others)) {
      const Entry* similar = find_if_sound(other);
      if (similar != nullptr && kind && similar->part(*kind) != nullptr)
        has_instead.push_back(Request{kind, other}.text());
    }
    throw Error(cause<Why::no_such_kind>(Request{kind, name}.text(), join(has_instead, " or ")));
  }
  if (!subject.part->available) {
    const Strings& platforms = subject.part->platforms;
    Cause why = cause<Why::not_available>(subject.request(), platform_.name(),
                                          platforms.empty() ? "no platform" : join(platforms, ", "));
    if (!entry->reason.empty()) why.grounds.push_back(cause<Why::entry_reason>(entry->reason));
    throw Error(why);
  }
  return subject;
}

std::optional<Subject> Catalog::find_declaring(const std::string& file_name) {
  for (const auto& name : names()) {
    if (auto library = library_named(find_if_sound(name), file_name)) return library;
  }
  return std::nullopt;
}

std::optional<Subject> Catalog::subject_if_sound(const std::string& request) {
  const auto colon = request.find(':');
  const Entry* entry = find_if_sound(request.substr(colon + 1));
  if (entry == nullptr) return std::nullopt;
  const Part* part = entry->part(Request::parse(request).kind.value_or(entry->parts[0].kind));
  return part != nullptr && part->available ? std::optional(Subject{entry, part}) : std::nullopt;
}

Subject Catalog::dependency(const Dependency& dependency) {
  const Entry* entry = find(dependency.name);
  if (const auto problem = check_reference(dependency, entry)) throw BadCatalog({*problem});
  return entry == nullptr ? Subject() : Subject{entry, entry->part(Kind::library)};
}

std::optional<CatalogProblem> Catalog::check_reference(const Dependency& dependency,
                                                       const Entry* entry) const {
  if (entry == nullptr && !has_file(Document::entry, dependency.name)) {
    return problem_at(dependency.mark, cat("unknown dependency '", dependency.name, "'",
                                           did_you_mean(stem_of(dependency.name), names())));
  }
  if (entry == nullptr || entry->part(Kind::library) != nullptr) return std::nullopt;
  return problem_at(dependency.mark, cat("the dependency '", dependency.name, "' has no library"));
}

void Catalog::check_dependencies(const Entry& entry) {
  ChainCheck chains([this](const Dependency& declared) -> const Entry* {
    // A broken optional entry must not take its dependents with it.
    const bool skip = declared.optional && has_file(Document::entry, declared.name) &&
                      find_if_sound(declared.name) == nullptr;
    return skip ? nullptr : dependency(declared).entry;
  });
  chains.check(entry);
  if (!chains.problems().empty()) throw BadCatalog(chains.problems());
}

}  // namespace nvfind

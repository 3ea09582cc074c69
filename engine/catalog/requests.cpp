// From the names in requests and dependencies to entries.
#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "catalog/catalog.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_chain = 64;

Kind parse_kind(const std::string& word, const std::string& request) {
  Strings known;
  for (const Kind kind : all_kinds) {
    if (to_string(kind) == lower(word)) return kind;
    known.emplace_back(to_string(kind));
  }
  throw Error(ErrorCode::usage,
              paragraph(cat("unknown kind '", word, "' in '", request, "'", did_you_mean(word, known)),
                        {cat("a request is [KIND:]NAME, and the kinds are ", join(known, ", "))}));
}

}  // namespace

void Catalog::throw_unknown(const std::string& name) const {
  Problems ignored;
  if (const Merged merged = merge(Document::entry, name, ignored); merged.disabled) {
    throw Error(ErrorCode::unknown_name, printable(cat("'", name, "' is disabled by ", merged.files.back())));
  }
  // People also type a file's name.
  std::string hint = did_you_mean(stem_of(name), names());
  if (hint.empty()) hint = did_you_mean(name, names());
  throw Error(ErrorCode::unknown_name,
              paragraph(cat("unknown name '", name, "'", hint), {"`nvfind list` shows all names"}));
}

Subject Catalog::subject(const std::string& request) {
  const auto colon = request.find(':');
  const std::string name = request.substr(colon + 1);
  std::optional<Kind> kind;
  if (colon != std::string::npos) kind = parse_kind(request.substr(0, colon), request);
  if (name.empty()) throw Error(ErrorCode::usage, printable(cat("the request '", request, "' has no name")));
  const Entry* entry = find(name);
  if (entry == nullptr) throw_unknown(name);

  const Subject subject{entry, kind ? entry->part(*kind) : entry->parts.data()};
  if (subject.part == nullptr) {
    Strings has_instead;
    for (const Part& part : entry->parts) has_instead.push_back(cat(to_string(part.kind), ":", entry->name));
    Strings others;
    for (const auto& other : names()) {
      if (lower(other) != lower(name)) others.push_back(other);
    }
    for (const auto& other : nearest(name, others)) {
      const Entry* near = find_if_sound(other);
      if (near != nullptr && kind && near->part(*kind) != nullptr)
        has_instead.push_back(request.substr(0, colon + 1) + other);
    }
    throw Error(ErrorCode::unknown_name, printable(cat("the catalog has no '", request, "'; did you mean ",
                                                       join(has_instead, " or "), "?")));
  }
  if (!subject.part->available) {
    Strings lines = {cat("it exists on ", subject.part->platforms.empty()
                                              ? "no platform"
                                              : join(subject.part->platforms, ", "))};
    if (!entry->reason.empty()) lines.push_back(entry->reason);
    throw Error(ErrorCode::not_available,
                paragraph(cat(subject.request(), " is not available on ", platform_.name()), lines));
  }
  return subject;
}

Subject Catalog::dependency(const Dependency& dependency) {
  if (!has_file(Document::entry, dependency.name)) {
    throw_bad_catalog({problem_at(dependency.mark, cat("unknown dependency '", dependency.name, "'",
                                                       did_you_mean(stem_of(dependency.name), names())))});
  }
  const Entry* entry = find(dependency.name);
  if (entry == nullptr) return {};
  if (entry->part(Kind::library) == nullptr) {
    throw_bad_catalog(
        {problem_at(dependency.mark, cat("the dependency '", dependency.name, "' has no library"))});
  }
  return {entry, entry->part(Kind::library)};
}

void Catalog::check_dependencies(const Entry& entry) {
  const std::scoped_lock lock(mutex_);
  Strings chain;
  measure_chain(entry, chain);
}

/// The number of dependencies in the longest chain below `entry`.
std::size_t Catalog::measure_chain(const Entry& entry, Strings& chain) {
  if (const auto known = chain_lengths_.find(&entry); known != chain_lengths_.end()) return known->second;
  const Part* library = entry.part(Kind::library);
  if (library == nullptr) return 0;
  std::size_t longest = 0;
  chain.push_back(entry.name);
  for (const Dependency& declared : library->dependencies) {
    // A broken optional entry must not take its dependents with it.
    const bool skip = declared.optional && has_file(Document::entry, declared.name) &&
                      find_if_sound(declared.name) == nullptr;
    const Entry* next = skip ? nullptr : dependency(declared).entry;
    if (next == nullptr) continue;
    if (const auto start = std::ranges::find(chain, next->name); start != chain.end()) {
      const std::string cycle = cat(join(Strings(start, chain.end()), " -> "), " -> ", next->name);
      throw_bad_catalog({problem_at(declared.mark, "dependency cycle: " + cycle)});
    }
    const std::size_t below = chain.size() > longest_chain ? 0 : measure_chain(*next, chain);
    if (chain.size() + below > longest_chain) {
      throw_bad_catalog({problem_at(declared.mark, cat("the chain of dependencies from '", chain[0],
                                                       "' is deeper than the limit of ", longest_chain))});
    }
    longest = std::max(longest, below + 1);
  }
  chain.pop_back();
  return chain_lengths_[&entry] = longest;
}

}  // namespace nvfind

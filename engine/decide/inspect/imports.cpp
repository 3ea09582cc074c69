#include "decide/inspect/imports.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

/// acFileRead is not of the library of "ac" if the user also needs that of "acFile".
bool is_anothers(Catalog& catalog, const Requester& user, const std::string& symbol,
                 const Strings& prefixes) {
  return std::ranges::any_of(user.info->needed, [&](const std::string& need) {
    const auto other = library_named(catalog.find_if_sound(stem_of(need)), need);
    return other && longest_prefix(symbol, other->part->symbols) > longest_prefix(symbol, prefixes);
  });
}

/// An import without a version names no library, so there the catalog's prefixes tell.
std::vector<Symbol> imports_of_library(Binaries& binaries, const Requester& user, const std::string& name,
                                       const Strings& prefixes) {
  std::vector<Symbol> imports;
  if (prefixes.empty() && !is_dll_name(name) && versions_needed(*user.info, name).empty()) return imports;
  const SymbolTable& table = binaries.imports_of(user.path);
  std::ranges::copy_if(table.imports, std::back_inserter(imports),
                       [&](const Symbol& import) { return same_library_name(import.file, name); });
  for (const auto& symbol : table.loose_imports) {
    if (longest_prefix(symbol, prefixes) > 0) imports.push_back({symbol, {}, {}});
  }
  return imports;
}

}  // namespace

std::size_t longest_prefix(const std::string& symbol, const Strings& prefixes) {
  std::size_t longest = 0;
  for (const auto& prefix : prefixes) {
    const char next = symbol.starts_with(prefix) ? symbol[prefix.size()] : '\0';
    if (prefix.ends_with('_') ? next != '\0' : is_digit(next) || (next >= 'A' && next <= 'Z'))
      longest = std::max(longest, prefix.size());
  }
  return longest;
}

solve::Link link_between(Context& context, const Requester& user, const std::string& name,
                         const Candidate& provider, const std::vector<Requester>& others) {
  Binaries& binaries = context.binaries;
  solve::Link link;
  if (binaries.library(provider.path).refusal) return link;  // Loaded, and since deleted.
  link.missing = first_missing_version(*provider.info, versions_needed(*user.info, name));
  const Strings& prefixes = provider.subject.part->symbols;
  for (const Symbol& import : imports_of_library(binaries, user, name, prefixes)) {
    const auto has_it = [&](const std::string& path) { return binaries.symbols(path).defines(import); };
    const auto need_has_it = [&](const std::string& need) {
      const Reached reached = context.loader.reach(need, {{provider.path, provider.info}});
      return reached && has_it(reached.path);
    };
    if (has_it(provider.path) ||
        (import.file.empty() && is_anothers(context.catalog, user, import.name, prefixes)))
      continue;
    const std::string item = cat(import.name, "@", import.version);
    if (is_dll_name(name)) return {.missing = item};  // No other DLL can stand in.
    if (std::ranges::none_of(others, has_it, &Requester::path) &&
        std::ranges::none_of(provider.info->needed, need_has_it))
      link.missing_symbols.push_back(item);
  }
  return link;
}

bool has_export(Binaries& binaries, const std::string& path, const std::string& item) {
  return binaries.symbols(path).defines({symbol_in(item), item.substr(item.rfind('@') + 1), {}});
}

Strings versions_needed(const LibraryInfo& user, const std::string& name) {
  Strings versions;
  for (const VersionNeed& need : user.version_needs) {
    if (need.file == name && !need.weak) versions.push_back(need.version);
  }
  return versions;
}

std::string first_missing_version(const LibraryInfo& provider, const Strings& versions) {
  for (const auto& version : versions) {
    if (!provider.versions.empty() && !has(provider.versions, version)) return version;
  }
  return {};
}

}  // namespace nvfind

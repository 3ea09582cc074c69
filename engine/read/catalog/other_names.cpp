// The names of files and packages, and aliases, as requests.
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/catalog/catalog.hpp"

namespace nvfind {
namespace {

/// As pip compares names.
std::string normal_name(const std::string& name) { return replace_all(lower(name), "_", "-"); }

/// Fills in the request if its name is that of one of the entry's files.
bool take_file_name(const Entry& entry, Request& request) {
  const std::string& name = request.name;
  for (const Part& part : entry.parts) {
    if (!part.available || request.kind.value_or(part.kind) != part.kind) continue;
    const auto is_its = [&](const Named& file) {
      const bool is_real_name =
          name.starts_with(file.name + ".") && Version::whole(name.substr(file.name.size() + 1));
      return matches(file.name, name, part.letter_case) || (part.kind == Kind::library && is_real_name);
    };
    const auto is_link_to = [&](const Named& file) { return link_name_of(file.name) == name; };
    const bool is_named = std::ranges::any_of(part.files, is_its);
    // The name that a linker asks for stands for any release.
    if (!is_named && std::ranges::none_of(part.files, is_link_to)) continue;
    if (is_named && part.kind != Kind::headers) request.file_name = name;
    request.kind = part.kind;
    request.name = entry.name;
    return true;
  }
  return false;
}

struct PackageMatch {
  Subject subject;
  Majors cuda;
  bool is_wheel = false;
};

std::optional<PackageMatch> match_package(const Entry& entry, const std::string& name) {
  for (const Part& part : entry.parts) {
    for (const auto* packages : {&part.pypi, &part.conda}) {
      for (const Named& package : *packages) {
        std::string major;
        if (!matches(normal_name(package.name), name, Case::exact, &major)) continue;
        // A name with no major in it is for whichever is current.
        return PackageMatch{
            {&entry, &part}, CudaVersion::from(Version::leading(major)).majors, packages == &part.pypi};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Subject> Catalog::find_owner(const std::string& file_name) {
  if (const auto library = library_named(find_if_sound(stem_of(file_name)), file_name)) return library;
  // A companion is usually named after its library.
  const std::string stem = stem_of(file_name);
  const auto likely = library_of(find_if_sound(stem.substr(0, stem.find_first_of("_-"))));
  if (likely && likely->part->has_companion(file_name)) return likely;
  if (const auto library = find_declaring(file_name)) return library;
  for (const auto& name : names()) {
    const auto library = library_of(find_if_sound(name));
    if (library && library->part->has_companion(file_name)) return library;
  }
  return std::nullopt;
}

std::optional<Request> Catalog::request_for_library(const std::string& file_name) {
  const std::scoped_lock lock(mutex_);
  if (const auto known = libraries_.find(file_name); known != libraries_.end()) return known->second;
  Request request{Kind::library, file_name};
  const auto has_it = [&](const std::string& name) {
    const Entry* entry = find_if_sound(name);
    return entry != nullptr && take_file_name(*entry, request);
  };
  if (has_it(stem_of(file_name))) return libraries_[file_name] = request;
  if (const auto owner = find_owner(file_name))
    return libraries_[file_name] = Request{Kind::library, owner->entry->name, file_name};
  return libraries_[file_name] = std::ranges::any_of(names(), has_it) ? std::optional(request) : std::nullopt;
}

std::optional<Request> Catalog::subject_of_package(const std::string& name) {
  const std::string wanted = normal_name(name);
  const std::scoped_lock lock(mutex_);
  if (const auto known = packages_.find(wanted); known != packages_.end()) return known->second;
  // Of the entries that share a package, the one that it is named after. A wheel has all kinds in one, and
  // stands for its library or program.
  const auto rank = [&](const PackageMatch& match) {
    std::size_t longest = 0;
    Strings own = match.subject.entry->aliases;
    own.push_back(match.subject.entry->name);
    for (const auto& each : own)
      longest = std::max(longest, wanted.find(normal_name(each)) != std::string::npos ? each.size() : 0);
    const bool runs = match.subject.part->kind <= Kind::program;
    return std::tuple(runs && match.is_wheel, longest, runs);
  };
  std::optional<PackageMatch> best;
  for (const auto& each : names()) {
    const Entry* entry = find_if_sound(each);
    const auto match = entry != nullptr ? match_package(*entry, wanted) : std::nullopt;
    if (match && (!best || rank(*match) > rank(*best))) best = match;
  }
  std::optional<Request>& request = packages_[wanted];
  if (best) request = {best->subject.part->kind, best->subject.entry->name, {}, {}, best->cuda};
  return request;
}

bool Catalog::comes_along(Subject subject) {
  const std::vector<unsigned> majors = rules().known_majors({});
  const auto wheel = majors.empty() ? std::nullopt : package_for(subject.part->pypi, majors[0]);
  const auto main = wheel ? subject_of_package(*wheel) : std::nullopt;
  return main && main->name != subject.entry->name;
}

Request Catalog::canonical(Request request) {
  if (find(request.name) != nullptr) return request;
  if (has_file(Document::entry, request.name)) throw_unknown(request.name);
  if (const Entry* likely = find_if_sound(stem_of(request.name));
      likely != nullptr && take_file_name(*likely, request))
    return request;

  const std::string wanted = normal_name(request.name);
  for (const auto& name : names()) {
    const Entry* entry = find_if_sound(name);
    if (entry == nullptr) continue;
    if (take_file_name(*entry, request)) return request;
    if (std::ranges::find(entry->aliases, wanted, normal_name) != entry->aliases.end()) {
      request.name = entry->name;
      return request;
    }
  }
  if (const auto own = subject_of_package(wanted))
    return {request.kind ? request.kind : own->kind, own->name, {}, request.range, own->cuda};
  const auto owner =
      request.kind.value_or(Kind::library) == Kind::library ? find_owner(request.name) : std::nullopt;
  if (!owner) throw_unknown(request.name);
  return {Kind::library, owner->entry->name, request.name, request.range};
}

}  // namespace nvfind

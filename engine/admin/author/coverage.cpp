#include "admin/author/coverage.hpp"

#include <nlohmann/json.hpp>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/links.hpp"
#include "decide/inspect/undeclared.hpp"
#include "read/binary/strings.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_package_record = std::size_t{16} << 20U;

template <class Test>
std::optional<Subject> first_part(Catalog& catalog, Kind kind, Test test) {
  for (const auto& name : catalog.names()) {
    const Entry* entry = catalog.find_if_sound(name);
    const Part* part = entry != nullptr ? entry->part(kind) : nullptr;
    if (part != nullptr && part->available && test(*part)) return Subject{entry, part};
  }
  return std::nullopt;
}

/// The files of NAME may be in NAME_linux-64, which it depends on.
std::string without_target(const std::string& package) {
  return package.substr(0, std::min(package.find("_linux-"), package.find("_win-")));
}

bool is_named_in(Catalog& catalog, const std::string& package) {
  const auto names_it = [&](const Part& part) {
    const auto is_it = [&](const Named& each) { return matches(each.name, package, Case::folded); };
    return std::ranges::any_of(part.conda, is_it) || std::ranges::any_of(part.pypi, is_it);
  };
  return std::ranges::any_of(all_kinds,
                             [&](Kind kind) { return first_part(catalog, kind, names_it).has_value(); });
}

bool credits_nvidia(Files& files, const PackageRecord& record) {
  const bool is_wheel = record.packaging == Packaging::wheel;
  const std::string text =
      lower(files.read(is_wheel ? join_path(record.path, "METADATA") : record.path, longest_package_record)
                .value_or(""));
  if (is_wheel)
    return record.name.starts_with("nvidia") || text.find("\nauthor: nvidia") != std::string::npos;
  const auto document = nlohmann::json::parse(text, nullptr, false);
  return !document.contains("license") || document["license"].dump().find("nvidia") != std::string::npos;
}

bool lies_beside(const Part& part, const std::string& name) {
  return part.has_companion(name) || std::ranges::any_of(part.beside, [&](const std::string& pattern) {
           return matches(pattern, name, part.letter_case);
         });
}

}  // namespace

const PackageRecord* PackageOwners::of(const std::string& path) {
  for (std::string directory = parent_of(path); read_.insert(directory).second;
       directory = parent_of(directory))
    read_records(directory);
  const auto found = owners_.find(context_.files.real(path));
  if (found != owners_.end()) return found->second;
  const auto whole =
      std::ranges::find_if(unpacked_, [&](const auto& package) { return is_inside(path, package.first); });
  return whole == unpacked_.end() ? nullptr : &whole->second;
}

void PackageOwners::read_records(const std::string& directory) {
  Files& files = context_.files;
  for (const auto& package : package_names(files, directory))
    add({Packaging::wheel, join_path(directory, package + ".dist-info"), directory,
         replace_all(lower(package.substr(0, package.find('-'))), "_", "-")});
  read_unpacked(directory);
  const std::string& folder = context_.catalog.rules().conda_metadata;
  if (folder.empty()) return;
  const std::string metadata = files.descend(directory, folder);
  for (const auto& name : files.list(metadata).names) {
    // NAME-VERSION-BUILD.json
    Strings words = split(name, "-");
    if (words.size() < 3 || !name.ends_with(".json")) continue;
    words.resize(words.size() - 2);
    add({Packaging::conda, join_path(metadata, name), parent_of(metadata), without_target(join(words, "-"))});
  }
}

void PackageOwners::read_unpacked(const std::string& directory) {
  const std::string path = join_path(directory, "info/index.json");
  const auto index =
      nlohmann::json::parse(context_.files.read(path, longest_package_record).value_or(""), nullptr, false);
  if (index.contains("name") && index["name"].is_string())
    unpacked_[directory] = {Packaging::conda, path, directory,
                            without_target(index["name"].get<std::string>())};
}

void PackageOwners::add(const PackageRecord& record) {
  Files& files = context_.files;
  const PackageRecord& kept = records_.try_emplace(record.path, record).first->second;
  // A link belongs to a package of its own, such as the one with the headers; the file is what counts.
  for (const RecordedFile& file : recorded_files(files, kept))
    owners_.try_emplace(join_path(files.real(parent_of(file.path)), name_of(file.path)), &kept);
}

bool PackageOwners::is_nvidias(const PackageRecord& record) {
  const auto [known, is_new] = verdicts_.try_emplace(record.path);
  const auto is_neighbour = [&](const auto& other) {
    return other.second.base == record.base && other.first != record.path;
  };
  if (is_new)
    known->second = std::ranges::none_of(records_, is_neighbour) ||
                    is_named_in(context_.catalog, record.name) || credits_nvidia(context_.files, record);
  return known->second;
}

Claim claim_on(Context& context, const Collected& binary, const Strings& paths) {
  const auto kind = kind_of_binary(binary);
  if (!kind) return {};
  Catalog& catalog = context.catalog;
  const std::string own =
      join_path(parent_of(binary.path), name_to_declare(context.files, binary.path, binary.info));
  Strings ways = {own};
  append(ways, paths);
  for (const auto& path : ways) {
    const std::string name = name_of(path);
    if (const auto subject =
            first_part(catalog, *kind, [&](const Part& part) { return part.declared(name) != nullptr; }))
      return {Claim::As::declared, *subject, path};
  }
  const std::string name = name_of(own);
  for (const Kind owner : {Kind::library, Kind::program}) {
    if (const auto subject =
            first_part(catalog, owner, [&](const Part& part) { return lies_beside(part, name); }))
      return {Claim::As::companion, *subject, own};
  }
  if (*kind != Kind::library) return {};
  // A library that lacks the link of its SONAME is declared all the same.
  if (const auto subject = catalog.find_declaring(loaded_name(binary.info, binary.path)))
    return {Claim::As::declared, *subject, own};
  const auto subject = library_for_need(catalog, name);
  return subject ? Claim{Claim::As::undeclared, *subject, own} : Claim();
}

std::optional<Subject> library_for_need(Catalog& catalog, const std::string& name) {
  if (auto subject = catalog.find_declaring(name)) return subject;
  return first_part(catalog, Kind::library, [&](const Part& part) { return has_stem_of(part, name); });
}

bool is_nvidias(Context& context, PackageOwners& owners, const Collected& binary, bool is_among_ours) {
  if (is_runtime(context, loaded_name(binary.info, binary.path))) return false;
  if (const PackageRecord* record = owners.of(binary.path)) return owners.is_nvidias(*record);
  return is_among_ours || has_text(InputFile(context.files.real(binary.path)), "NVIDIA");
}

}  // namespace nvfind

#include "read/packages/package_home.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

std::vector<PackageRequirement> requirements_of(Files& files, const PackageRecord& record,
                                                Platform platform) {
  constexpr std::size_t longest_metadata = std::size_t{1} << 20U;
  if (record.packaging == Packaging::wheel)
    return parse_wheel_requirements(
        files.read(join_path(record.path, "METADATA"), longest_metadata).value_or(""), platform);
  // The keys are mostly in the order of the alphabet, so the list of files need not be read.
  for (const std::size_t most : {std::size_t{6144}, largest_record}) {
    if (auto all = parse_conda_requirements(files.read(record.path, most).value_or(""))) return *all;
  }
  return {};
}

void add_binaries_below(Files& files, const std::string& base, const std::string& relative,
                        std::unordered_set<std::string>& paths) {
  const std::string path = join_path(base, relative);
  if (files.is_file(path)) paths.insert(relative);
  if (files.real(path) != path) return;  // A link may lead back up.
  for (const auto& name : files.list(path).names) {
    if (may_be_binary(name) && name != "__pycache__")
      add_binaries_below(files, base, cat(relative, "/", name), paths);
  }
}

/// Other installers than pip may leave the list of files out.
std::unordered_set<std::string> binaries_by_folder(Files& files, const PackageRecord& record) {
  constexpr std::size_t longest_list = 4096;
  std::unordered_set<std::string> paths;
  const auto listed = files.read(join_path(record.path, "top_level.txt"), longest_list);
  for (const auto& name : split(listed.value_or(replace_all(record.name, "-", "_")), "\r\n")) {
    if (std::ranges::all_of(name, is_word_char)) add_binaries_below(files, record.base, name, paths);
  }
  return paths;
}

}  // namespace

std::vector<PackageRecord> all_records(Files& files, const std::string& directory, Packaging packaging) {
  const bool is_wheel = packaging == Packaging::wheel;
  const std::string_view suffix = is_wheel ? wheel_record_suffix : ".json";
  std::vector<PackageRecord> records;
  for (const auto& name : files.list(directory).names) {
    if (!name.ends_with(suffix)) continue;
    const std::string whole = name.substr(0, is_wheel ? name.size() - suffix.size() : name.rfind('-'));
    const auto dash = is_wheel ? whole.find('-') : whole.rfind('-');
    if (dash == std::string::npos) continue;
    records.push_back({packaging, join_path(directory, name), is_wheel ? directory : parent_of(directory),
                       is_wheel ? package_key(whole.substr(0, dash)) : whole.substr(0, dash),
                       whole.substr(dash + 1)});
  }
  std::ranges::sort(records, {}, &PackageRecord::path);
  return records;
}

PackageHome::PackageHome(Files& files, const std::string& directory, Packaging packaging, Platform platform) {
  for (const PackageRecord& record : all_records(files, directory, packaging))
    packages_.push_back({record, requirements_of(files, record, platform)});
  for (StatedPackage& package : packages_) add_asked_extras(package);
  for (const StatedPackage& package : packages_) {
    for (const PackageRequirement& each : package.requirements)
      by_requirement_.emplace(each.name, Mention(&package, &each));
  }
}

/// A package may name NVIDIA's wheels only as the extras of one that has no files.
void PackageHome::add_asked_extras(StatedPackage& package) const {
  std::vector<PackageRequirement> added;
  for (const PackageRequirement& own : package.requirements) {
    const StatedPackage* other = own.is_optional || own.asks.empty() ? nullptr : find(own.name);
    if (other == nullptr) continue;
    for (const PackageRequirement& each : other->requirements) {
      if (std::ranges::find_first_of(each.under, own.asks) != each.under.end())
        added.push_back({each.name, each.range});
    }
  }
  append(package.requirements, added);
}

const StatedPackage* PackageHome::find(const std::string& name) const {
  const auto found = std::ranges::find(packages_, name, [](const auto& each) { return each.record.name; });
  return found == packages_.end() ? nullptr : &*found;
}

std::vector<PackageHome::Mention> PackageHome::requiring(const std::string& start) const {
  std::vector<Mention> found;
  for (auto each = by_requirement_.lower_bound(start);
       each != by_requirement_.end() && each->first.starts_with(start); ++each)
    found.push_back(each->second);
  return found;
}

bool may_be_binary(std::string_view name) {
  constexpr std::array<std::string_view, 4> endings = {".so", ".dll", ".pyd", ".exe"};
  return !has(name, '.') || name.find(".so.") != std::string::npos ||
         std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

bool wheel_lists(Files& files, const PackageRecord& record, const std::string& path) {
  const std::string text = "\n" + files.read(join_path(record.path, "RECORD"), largest_record).value_or("");
  return text.find(cat("\n", path, ",")) != std::string::npos;
}

// Parsing the record would take ten times as long. A wheel's paths start its lines, and conda's are quoted.
std::unordered_set<std::string> listed_binaries(Files& files, const PackageRecord& record) {
  const bool is_wheel = record.packaging == Packaging::wheel;
  const std::string whole =
      files.read(is_wheel ? join_path(record.path, "RECORD") : record.path, largest_record).value_or("");
  if (is_wheel && whole.empty()) return binaries_by_folder(files, record);
  const std::string_view text =
      std::string_view(whole).substr(is_wheel ? 0 : std::min(whole.find("\"files\""), whole.size()));
  std::unordered_set<std::string> paths;
  bool is_quoted = false;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1, is_quoted = !is_quoted) {
    end = std::min(text.find(is_wheel ? '\n' : '"', at), text.size());
    std::string_view piece = text.substr(at, end - at);
    if (!is_wheel && !is_quoted && has(piece, ']')) break;
    if (is_wheel) piece = piece.substr(0, piece.find(','));
    if ((is_wheel || is_quoted) && may_be_binary(piece.substr(piece.rfind('/') + 1))) paths.emplace(piece);
  }
  return paths;
}

}  // namespace nvfind

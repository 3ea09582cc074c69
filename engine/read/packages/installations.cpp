#include "read/packages/installations.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/packages/manifest.hpp"

namespace nvfind {
namespace {

/// The first word of each of the macro's definitions.
Strings definitions_of(const std::string& header, const std::string& macro) {
  Strings values;
  for (auto at = header.find(macro); at != std::string::npos; at = header.find(macro, at + 1)) {
    const auto start = header.rfind('\n', at) + 1;
    const Strings words =
        split(std::string_view(header).substr(start, header.find('\n', at) - start), " \t\r#()");
    if (words.size() >= 3 && words[0] == "define" && words[1] == macro) add_once(values, words[2]);
  }
  return values;
}

/// A package that only depends on the one with the files has its version, and may name no major.
std::optional<PackageInfo> agreement_of(const std::vector<PackageRecord>& records) {
  if (records.empty()) return std::nullopt;
  const Version version = Version::leading(records[0].version);
  Majors common;
  for (const PackageRecord& record : records)
    common = Version::leading(record.version).text == version.text ? common & record.cuda : Majors::none();
  return common == Majors::none() ? std::nullopt : std::optional(PackageInfo{version, common});
}

/// Such a folder is named after the release that its files were built with, and they serve the whole major.
Majors majors_of_folder(const Named& folder, const std::string& number) {
  return folder.name.find("<cuda>") != std::string::npos ? CudaVersion::from(Version::leading(number)).majors
                                                         : folder.cuda;
}

}  // namespace

std::optional<unsigned> macro_value(const std::string& header, const std::string& macro) {
  Strings values = definitions_of(header, macro);
  // It may stand for another macro, which has the number.
  if (!values.empty() && !Version::leading(values[0])) append(values, definitions_of(header, values[0]));
  for (const auto& value : values) {
    if (const Version number = Version::leading(value)) return number.parts[0];
  }
  return std::nullopt;
}

Origin Installations::origin(Subject subject, const std::string& directory,
                             const std::string& searched_root) {
  const Part& part = *subject.part;
  std::string plain = directory;
  for (const auto& tail : catalog_.rules().stub_dirs)
    plain = strip_tail(directory, tail, Case::exact).value_or(plain);
  Origin origin{plain, {}, {}};
  for (const Named& tail : part.directories({"conda", "product", "root"})) {
    std::string number;
    const auto root = strip_tail(plain, tail.name, catalog_.platform().letter_case(), &number);
    if (!root || root->size() >= origin.root.size() || !is_inside(*root, files_.root())) continue;
    origin = {*root, {}, majors_of_folder(tail, number)};
  }
  if (origin.root == plain) origin = origin_in_system(part, plain, searched_root);
  for (const Named& tail : part.directories({"wheel"})) {
    const auto site = strip_tail(directory, tail.name, catalog_.platform().letter_case());
    if (!site) continue;
    // /opt/acme/lib ends like the wheel directory acme/lib, and /opt is no site.
    const bool is_site = *site == files_.real(searched_root) || lower(*site).ends_with("-packages") ||
                         !wheel_records(files_, part, *site).empty();
    if (is_site) return {origin.root, *site, tail.cuda};
  }
  return origin;
}

/// A distribution's packages are one installation, whichever folders of the system's prefix they use.
Origin Installations::origin_in_system(const Part& part, const std::string& directory,
                                       const std::string& searched_root) {
  if (is_shared(searched_root) && searched_root != files_.enter("/") && is_inside(directory, searched_root))
    return {searched_root, {}, {}};
  for (const Named& tail : part.directories({"system"})) {
    std::string number;
    if (!strip_tail(directory, tail.name, catalog_.platform().letter_case(), &number)) continue;
    std::string root = directory;
    while (!is_shared(root) && root != parent_of(root)) root = parent_of(root);
    return {
        is_shared(root) && root != files_.enter("/") ? root : directory, {}, majors_of_folder(tail, number)};
  }
  return {directory, {}, {}};
}

bool Installations::is_conda(const std::string& root) {
  const std::string& metadata = catalog_.rules().conda_metadata;
  return !metadata.empty() && files_.is_directory(files_.descend(root, metadata));
}

bool Installations::is_shared(const std::string& root) {
  return has(catalog_.rules().shared_roots, files_.on_target(root));
}

std::vector<PackageRecord> Installations::conda_packages(const std::string& root,
                                                         const std::string& package) {
  if (!is_conda(root)) return {};
  return conda_records(files_, package, files_.descend(root, catalog_.rules().conda_metadata));
}

Version Installations::conda_version(const std::string& root, const std::string& package) {
  const std::vector<PackageRecord> records = conda_packages(root, package);
  return records.empty() ? Version() : Version::leading(records[0].version);
}

Version Installations::manifest_version(const std::string& root, const std::string& key) {
  auto [manifest, is_new] = manifests_.try_emplace(root);
  if (is_new) {
    const auto text = files_.read(join_path(root, catalog_.rules().manifest_file), header_prefix);
    if (text) manifest->second = parse_manifest(*text);
  }
  const auto found = manifest->second.find(key);
  return found == manifest->second.end() ? Version() : Version::leading(found->second);
}

CudaVersion Installations::cuda_from_path(const std::string& root) const {
  for (const auto& tail : catalog_.rules().version_directories) {
    std::string version;
    if (strip_tail(files_.on_target(root), tail, catalog_.platform().letter_case(), &version))
      return CudaVersion::from(Version::leading(version));
  }
  return {};
}

CudaVersion Installations::read_cuda(const std::string& root) {
  const SearchRules& rules = catalog_.rules();
  for (const auto& package : rules.conda_packages) {
    if (const Version version = conda_version(root, package)) return CudaVersion::from(version);
  }
  if (const Version version = manifest_version(root, rules.manifest_key)) return CudaVersion::from(version);
  if (const auto text = files_.read(join_path(root, rules.version_text), header_prefix)) {
    // Other products have a file of this name too.
    const bool is_cudas = lower(*text).starts_with("cuda version ");
    const auto digit = text->find_first_of("0123456789");
    if (is_cudas && digit != std::string::npos)
      return CudaVersion::from(Version::leading(text->substr(digit)));
  }
  for (const auto& header : rules.version_headers) {
    const auto text = files_.read(join_path(root, header), header_prefix);
    if (const auto number = text ? macro_value(*text, rules.version_macro) : std::nullopt) {
      return CudaVersion::from({{}, {*number / 1000, *number % 1000 / 10}});
    }
  }
  return cuda_from_path(root);
}

CudaVersion Installations::cuda_of(const std::string& root) {
  const auto known = cuda_.find(root);
  return known != cuda_.end() ? known->second : cuda_[root] = read_cuda(root);
}

PackageInfo Installations::wheel_package(const Part& part, const std::string& directory, Majors majors,
                                         const std::string& file) {
  std::vector<PackageRecord> found = wheel_records(files_, part, directory);
  std::erase_if(found, [&](const PackageRecord& record) { return !record.cuda.meets(majors); });
  if (found.empty()) return {};
  if (const auto agreed = agreement_of(found)) return *agreed;
  // Wheels for two majors can write one file, and only its size tells which was installed last.
  std::vector<PackageRecord> writers = found;
  std::erase_if(writers, [&](const PackageRecord& record) { return !has_written(files_, record, file); });
  if (const auto agreed = agreement_of(writers)) return *agreed;
  Majors any = Majors::none();
  for (const PackageRecord& record : found) any = any | record.cuda;
  return {{}, any};
}

PackageInfo Installations::package(Subject subject, const Origin& origin, Majors majors,
                                   const std::string& file) {
  if (!origin.site.empty()) return wheel_package(*subject.part, origin.site, majors, file);
  for (const Named& package : subject.part->conda) {
    if (const Version version = conda_version(origin.root, package.name)) return {version, {}};
  }
  // A toolkit's manifest names components as conda does, but does not split them into NAME-dev and the like.
  for (const Part& part : subject.entry->parts) {
    for (const Named& package : part.conda) {
      const std::string key = replace_all(package.name, "-", "_");
      const std::string unsplit = key.substr(0, key.rfind('_'));
      Version version = manifest_version(origin.root, key);
      if (!version && unsplit != catalog_.rules().manifest_key)
        version = manifest_version(origin.root, unsplit);
      if (version) return {version, {}};
    }
  }
  const std::string& folder = catalog_.rules().wheel_metadata;
  return folder.empty() ? PackageInfo()
                        : wheel_package(*subject.part, join_path(origin.root, folder), majors, file);
}

}  // namespace nvfind

#include "read/packages/package_records.hpp"

#include <charconv>
#include <functional>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/packages/json_lists.hpp"

namespace nvfind {
namespace {

/// Each line is PATH,HASH,SIZE. A path with a comma in it is quoted.
std::vector<RecordedFile> parse_wheel_record(const std::string& text) {
  std::vector<RecordedFile> listed;
  for (const auto& line : split(text, "\r\n")) {
    const auto last = line.rfind(',');
    const auto first = last == std::string::npos || last == 0 ? std::string::npos : line.rfind(',', last - 1);
    if (first == std::string::npos) continue;
    RecordedFile file{std::string(trim(std::string_view(line).substr(0, first), "\"")),
                      {},
                      line.substr(first + 1, last - first - 1)};
    std::uint64_t size = 0;
    if (std::from_chars(line.data() + last + 1, line.data() + line.size(), size).ec == std::errc())
      file.size = size;
    listed.push_back(std::move(file));
  }
  return listed;
}

}  // namespace

/// A record's name has `_` for each `-` of the package's.
std::vector<PackageRecord> wheel_records(Files& files, const Part& part, const std::string& site) {
  std::vector<PackageRecord> found;
  if (part.pypi.empty()) return found;
  for (const auto& record : files.list(site).names) {
    const auto dash = record.find('-');
    if (!record.ends_with(wheel_record_suffix) || dash + wheel_record_suffix.size() >= record.size())
      continue;
    for (const Named& package : part.pypi) {
      std::string major;
      if (!matches(replace_all(package.name, "-", "_"), record.substr(0, dash), Case::folded, &major))
        continue;
      found.push_back({Packaging::wheel, join_path(site, record), site,
                       replace_all(lower(record.substr(0, dash)), "_", "-"),
                       record.substr(dash + 1, record.size() - wheel_record_suffix.size() - dash - 1),
                       package.cuda & CudaVersion::from(Version::leading(major)).majors});
      break;
    }
  }
  std::ranges::sort(found, {}, &PackageRecord::path);
  return found;
}

/// The files of NAME may be in a package for one target, such as NAME_linux-64, which can be installed alone.
std::vector<PackageRecord> conda_records(Files& files, const std::string& package,
                                         const std::string& directory) {
  std::vector<PackageRecord> found;
  for (const auto& record : files.list(directory).names) {
    if (!record.starts_with(package) || !record.ends_with(".json")) continue;
    const Strings rest = split(record.substr(package.size()), "-");
    const std::string path = join_path(directory, record);
    if (rest.size() == 2 && record[package.size()] == '-')
      found.insert(found.begin(), {Packaging::conda, path, parent_of(directory), package, rest[0]});
    if (rest.size() == 4 && (rest[0] == "_linux" || rest[0] == "_win"))
      found.push_back(
          {Packaging::conda, path, parent_of(directory), cat(package, rest[0], "-", rest[1]), rest[2]});
  }
  return found;
}

std::vector<PackageRecord> RecordReader::dpkg_records(const Strings& words, const std::string& directory) {
  constexpr std::string_view suffix = ".list";
  const auto [known, is_new] = dpkg_names_.try_emplace(directory, "/");
  std::string& names = known->second;
  for (const auto& record : is_new ? files_.list(directory).names : Strings()) {
    if (record.ends_with(suffix)) names.append(record, 0, record.size() - suffix.size()).push_back('/');
  }
  Strings packages;
  for (const auto& word : words) {
    const std::boyer_moore_horspool_searcher searcher(word.begin(), word.end());
    for (auto at = std::search(names.begin() + 1, names.end(), searcher); at != names.end();) {
      const auto end = std::find(at, names.end(), '/');
      add_once(packages, std::string(std::find(std::reverse_iterator(at), names.rend(), '/').base(), end));
      at = std::search(end + 1, names.end(), searcher);
    }
  }
  std::vector<PackageRecord> found;
  found.reserve(packages.size());
  for (const auto& name : packages)
    found.push_back({Packaging::deb, join_path(directory, cat(name, suffix)), files_.enter("/"), name});
  std::ranges::sort(found, {}, &PackageRecord::path);
  return found;
}

const std::vector<RecordedFile>& RecordReader::files_of(const PackageRecord& record) {
  const auto [known, is_new] = listed_.try_emplace(record.path);
  if (is_new) known->second = recorded_files(files_, record);
  return known->second;
}

std::vector<RecordedFile> recorded_files(Files& files, const PackageRecord& record) {
  const bool is_wheel = record.packaging == Packaging::wheel;
  const std::string text =
      files.read(is_wheel ? join_path(record.path, "RECORD") : record.path, largest_record).value_or("");
  std::vector<RecordedFile> listed;
  if (is_wheel) {
    listed = parse_wheel_record(text);
  } else if (record.packaging == Packaging::conda) {
    auto lists = json_lists(text, {"files"});
    for (auto& path : lists["files"]) listed.push_back({std::move(path)});
  } else {
    for (auto& path : split(text, "\n")) listed.push_back({std::move(path)});
  }
  for (RecordedFile& file : listed) file.path = files.descend(record.base, files.with_slashes(file.path));
  return listed;
}

bool has_written(Files& files, const PackageRecord& record, const std::string& path) {
  return std::ranges::any_of(recorded_files(files, record), [&](const RecordedFile& file) {
    return same_text(name_of(file.path), name_of(path), files.letter_case()) &&
           file.size == files.info(path).size;
  });
}

Strings package_names(Files& files, const std::string& site) {
  Strings names;
  for (const auto& name : files.list(site).names) {
    if (name.ends_with(wheel_record_suffix))
      names.push_back(name.substr(0, name.size() - wheel_record_suffix.size()));
  }
  sort_newest_first(names, Case::folded);
  return names;
}

PackagesMajor major_of_packages(const Strings& records, const Strings& patterns) {
  for (const auto& pattern : patterns) {
    for (const auto& record : records) {
      std::string major;
      if (!matches(pattern, record, Case::folded, &major)) continue;
      if (major.size() == 3) major.pop_back();  // 128 is 12.8.
      if (const Majors cuda = CudaVersion::from(Version::leading(major)).majors; cuda.known())
        return {cuda, record};
    }
  }
  return {};
}

std::string package_url(const std::string& type, const std::string& name, const std::string& version) {
  const auto escaped = [](const std::string& text) {
    std::string safe;
    for (const char c : text)
      safe +=
          is_word_char(c) || has(std::string_view(".-~:"), c) ? std::string(1, c) : "%" + upper(hex_of(c));
    return safe;
  };
  return cat("pkg:", type, "/", escaped(name), version.empty() ? "" : "@", escaped(version));
}

}  // namespace nvfind

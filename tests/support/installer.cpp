#include "support/installer.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/fixes/packages.hpp"
#include "read/packages/package_home.hpp"
#include "support/scratch.hpp"
#include "support/tree.hpp"

namespace nvfind::test {
namespace {

Layers bundled_layers() {
  Options options;
  options.isolated = true;
  return find_layers(options);
}

std::optional<PackageRecord> record_of(const std::string& home, bool is_conda, const std::string& name) {
  Files files;
  const auto records = is_conda ? all_records(files, join_path(home, "conda-meta"), Packaging::conda)
                                : all_records(files, home, Packaging::wheel);
  const auto own = std::ranges::find(records, name, &PackageRecord::name);
  return own == records.end() ? std::nullopt : std::optional(*own);
}

Range range_in(const Package& package) {
  if (package.range.empty()) return {};
  const bool is_condas = package.range[0] == '=' && package.range[1] != '=';
  return Range::parse(is_condas ? cat("=", package.range, ".*") : package.range);
}

/// Null if the release of that version has no such file.
const Named* file_of(Subject subject, unsigned major, const Version& version) {
  const auto is_it = [&](const Named& file) {
    const Version number = number_in(file.name);
    const bool is_tied = subject.entry->major_in_name && !subject.entry->numbered_as_cuda && number;
    return file.cuda.meets(Majors::only(major)) && !has_wildcards(file.name) &&
           (!is_tied || number.parts[0] == version.parts[0]);
  };
  const auto file = std::ranges::find_if(subject.part->files, is_it);
  return file == subject.part->files.end() ? nullptr : &*file;
}

/// A late one of those that may have been released for the major; empty if none is in the range.
std::string version_for(Subject subject, unsigned major, const Range& range) {
  const Entry& entry = *subject.entry;
  const Range released = entry.released.contains(major) ? entry.released.at(major) : Range();
  Strings numbers = {cat(major)};
  if (const Part* library = entry.part(Kind::library); library != nullptr && !entry.numbered_as_cuda) {
    for (const Named& file : library->files)
      numbers.insert(numbers.end() - 1, first_line(replace_all(number_in(file.name).text, ".", "\n")));
  }
  Strings versions;
  for (const auto& number : numbers) {
    for (int minor = entry.numbered_as_cuda ? 9 : 30; minor >= 0 && !number.empty(); --minor)
      versions.push_back(cat(number, ".", minor, ".1"));
  }
  if (range.lowest()) append(versions, {range.lowest().text, range.lowest().text + ".1"});
  for (const auto& text : versions) {
    const Version version = Version::whole(text);
    if ((range & released).holds({version}) == Verdict::yes && file_of(subject, major, version) != nullptr &&
        (!entry.numbered_as_cuda || version.parts[0] == major))
      return text;
  }
  return {};
}

void write_record(const std::string& home, bool is_conda, const std::string& name, const std::string& version,
                  const Strings& paths) {
  if (is_conda)
    return write_file(cat(home, "/conda-meta/", name, "-", version, "-0.json"),
                      cat(R"({"depends": [], "files": [)",
                          paths.empty() ? "" : cat("\"", join(paths, R"(", ")"), "\""), "]}"));
  write_file(cat(home, "/", replace_all(name, "-", "_"), "-", version, ".dist-info/RECORD"),
             join(paths, ",,\n") + ",,\n");
}

}  // namespace

StandInInstaller::StandInInstaller(Platform target, const YAML::Node& files)
    : target_(target), catalog_(bundled_layers(), target) {
  for (const auto& file : files) {
    for (const auto& import : file.second.IsMap() ? file.second["imports"] : YAML::Node()) {
      for (const auto& symbol : strings_of(import.second))
        add_once(imported_[import.first.Scalar()], std::string(trim(symbol, "?")));
    }
  }
}

bool StandInInstaller::knows(const std::vector<Package>& packages) {
  return std::ranges::all_of(packages, [&](const Package& each) {
    return has(catalog_.rules().conda_packages, each.name) || catalog_.subject_of_package(each.name);
  });
}

Strings StandInInstaller::paths_of(const std::string& home, bool is_conda, const std::string& name) {
  const auto record = record_of(home, is_conda, name);
  if (!record) return {};
  Files files;
  Strings paths = {record->path};
  for (const RecordedFile& file : recorded_files(files, *record)) paths.push_back(file.path);
  return paths;
}

StandInInstaller::Content StandInInstaller::content_of(const Package& package, bool is_conda,
                                                       unsigned conda_major) {
  const TreeRules tree = catalog_.tree_rules();
  const bool is_whole_toolkit = package.name == tree.conda_package.name;
  const auto main = is_whole_toolkit ? Request::parse("cudart") : catalog_.subject_of_package(package.name);
  if (!main) throw std::runtime_error("there is no package " + package.name);
  Content content{{}, is_conda ? conda_major : main->cuda.single().value_or(13)};
  if (is_whole_toolkit) content.major = 11;
  // A name without a major in it is for the newest that has such a version.
  const bool is_open = is_conda ? conda_major == 0 : !main->cuda.known();
  for (const unsigned major :
       is_open && !is_whole_toolkit ? std::vector{13U, 12U, 11U} : std::vector{content.major}) {
    if (!content.version.empty()) break;
    content.major = major;
    content.version = version_for(catalog_.subject(*main), major, range_in(package));
  }
  if (content.version.empty()) throw std::runtime_error(cat("no release is ", package.name, package.range));
  content.subjects = subjects_in(package.name, is_conda, content.major);
  return content;
}

std::vector<Subject> StandInInstaller::subjects_in(const std::string& package, bool is_conda,
                                                   unsigned major) {
  const TreeRules tree = catalog_.tree_rules();
  const auto is_it = [&](const Named& each) {
    return replace_all(each.name, "<major>", cat(major)) == package;
  };
  std::vector<Subject> subjects;
  for (const auto& name : catalog_.names()) {
    const Entry* entry = catalog_.find_if_sound(name);
    for (const Part& part : entry->parts) {
      const Subject subject{entry, &part};
      const auto has_it = [&](const std::string& pattern) {
        return matches(pattern, subject.request(), Case::exact);
      };
      const bool is_in_toolkit =
          package == tree.conda_package.name && std::ranges::any_of(tree.in_conda_package, has_it);
      if (part.available && !part.driver &&
          (is_in_toolkit || std::ranges::any_of(is_conda ? part.conda : part.pypi, is_it)))
        subjects.push_back(subject);
    }
  }
  return subjects;
}

/// conda's packages state all that they need.
void StandInInstaller::add_needs(const Content& content, std::vector<Package>& wanted) {
  for (const Subject subject : content.subjects) {
    for (const Dependency& each :
         subject.part->kind == Kind::library ? subject.part->dependencies : std::vector<Dependency>()) {
      const auto name = package_for(catalog_.dependency(each).part->conda, content.major);
      if (name && !each.optional && std::ranges::count(wanted, *name, &Package::name) == 0)
        wanted.push_back({*name});
    }
  }
}

Strings StandInInstaller::write_files(const std::string& home, bool is_conda, Subject subject,
                                      const Content& content) {
  const Part& part = *subject.part;
  const Version version = Version::whole(content.version);
  const Named* file = file_of(subject, content.major, version);
  const auto of_major = std::ranges::find_if(
      part.files, [&](const Named& each) { return each.cuda == Majors::only(content.major); });
  if (file == nullptr && of_major != part.files.end()) file = &*of_major;
  Files files;
  const std::map<Kind, std::string> in_conda = {{Kind::program, "bin"}, {Kind::headers, "include"}};
  auto directory = wheel_directory(Installations(files, catalog_), part, content.major);
  if (is_conda) directory = in_conda.contains(part.kind) ? in_conda.at(part.kind) : "lib";
  if (file == nullptr || !directory || part.kind == Kind::static_library || part.kind == Kind::bitcode)
    return {};

  Strings names = {file->name};
  for (const Companion& each : part.companions) {
    if (!each.optional && each.when.cuda.meets(Majors::only(content.major)) &&
        (each.when.file_names.empty() || has(each.when.file_names, file->name)))
      names.push_back(replace_all(replace_all(each.file, "<major>", cat(version.parts[0])), "<minor>",
                                  cat(version.parts.at(1))));
  }
  YAML::Node tree;
  Strings paths;
  for (const auto& name : names) {
    paths.push_back(cat(*directory, "/", name));
    std::filesystem::remove(as_path(join_path(home, paths.back())));
    YAML::Node node = tree["/" + paths.back()];
    if (part.kind != Kind::library) {
      node = part.kind == Kind::program ? "program" : "file";
      continue;
    }
    node["exports"] = imported_[name];
    if (!target_.is_windows()) node["runpath"] = "$ORIGIN";
  }
  build_tree(tree, home, target_, false);
  return paths;
}

void StandInInstaller::write(const std::string& home, bool is_conda, const std::string& name,
                             const Content& content) {
  for (const auto& path : paths_of(home, is_conda, name)) std::filesystem::remove_all(as_path(path));
  Strings paths;
  for (const Subject subject : content.subjects) append(paths, write_files(home, is_conda, subject, content));
  write_record(home, is_conda, name, content.version, paths);
}

void StandInInstaller::install(const std::string& home, bool is_conda, const std::vector<Package>& packages,
                               const std::string& mode) {
  const auto old_pin = record_of(home, true, "cuda-version");
  const auto pin = std::ranges::find(packages, "cuda-version", &Package::name);
  const Version before = Version::leading(old_pin ? old_pin->version : "0.0");
  const bool moves = pin != packages.end() && (!old_pin || range_in(*pin).holds({before}) == Verdict::no);
  const Version cuda = moves ? Version::leading(pin->range.substr(1) + ".9") : before;
  if (moves) write(home, true, "cuda-version", {{}, 0, cat(cuda.parts[0], ".", cuda.parts[1])});

  std::vector<Package> wanted = packages;
  for (std::size_t next = 0; next != wanted.size();) {
    const Package package = wanted[next++];
    const auto record = record_of(home, is_conda, package.name);
    const bool is_there =
        record && range_in(package).holds({Version::leading(record->version)}) != Verdict::no;
    if (package.name == "cuda-version" || (is_there && !moves && (mode.empty() || next > packages.size())))
      continue;
    const Content content = content_of(package, is_conda, cuda.parts[0]);
    write(home, is_conda, package.name, content);
    if (is_conda && content.major > 11) add_needs(content, wanted);
  }
}

}  // namespace nvfind::test

#include "decide/check/given.hpp"

#include "base/path.hpp"
#include "read/search/needs.hpp"
#include "read/search/roots.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

/// The packages that have this name, as pip or `import` knows it, and the others of their framework.
void collect_from_site(Context& context, const std::string& site, const std::string& word,
                       BinaryCollector& collector) {
  const std::string key = package_key(word);
  const std::string folder = context.files.descend(site, word);
  const std::string top = word + "/__init__.py";
  const ProgramRules& rules = context.catalog.programs();
  const PackageHome& home = wheels_in(context, site);
  const bool is_import_name = home.find(key) == nullptr && context.files.is_directory(folder);
  const std::size_t before = collector.offered;
  for (const StatedPackage& package : home.packages()) {
    const Framework* framework = rules.framework_of(package.record.name);
    if (package.record.name == key || (framework != nullptr && framework->name == key) ||
        (is_import_name && wheel_lists(context.files, package.record, top)))
      collect_package(context, package.record, collector);
  }
  if (collector.offered == before && context.files.is_directory(folder)) collector.add_directory(folder);
}

std::string program_on_path(Context& context, const std::string& word) {
  for (const auto& directory : path_list(context.target, "PATH")) {
    for (const auto& name : {word, word + ".exe"}) {
      const std::string path = context.files.descend(directory, name);
      if (context.files.is_file(path) && context.binaries.is_program(path)) return path;
    }
  }
  return {};
}

void refuse_script(Files& files, const std::string& path, const std::string& given) {
  const bool is_python = path.ends_with(".py");
  const bool names_interpreter = files.read(path, 2) == "#!";
  if (!files.is_file(path) || (!is_python && !names_interpreter)) return;
  const bool starts_itself = names_interpreter && files.info(path).executable;
  Strings words = {"nvfind", "trace", "--"};
  if (!starts_itself) words.emplace_back(is_python ? "python" : "sh");
  words.push_back(has(given, '/') || !starts_itself ? given : files.on_target(path));
  throw Error(cause<Why::is_script>(files.on_target(path)), step::command(words));
}

}  // namespace

void collect_package(Context& context, const PackageRecord& record, BinaryCollector& collector) {
  const auto listed = listed_binaries(context.files, record);
  for (const auto& path : std::set<std::string>(listed.begin(), listed.end()))
    collector.add_if_binary(context.files.descend(record.base, path));
}

std::string collect_given(Context& context, const std::string& given, BinaryCollector& collector) {
  Files& files = context.files;
  std::string path = files.enter(given);
  const bool is_bare_word = !has(files.with_slashes(given), '/') && !given.empty() && !files.exists(path);
  if (is_bare_word) {
    const std::size_t before = collector.offered;
    for (const auto& site : all_sites(context)) {
      if (collector.offered == before) collect_from_site(context, site, given, collector);
    }
    if (collector.offered > before) return {};
    path = program_on_path(context, given);
    const std::string conda = path.empty() ? active_conda(context) : "";
    const StatedPackage* package = conda.empty() ? nullptr : conda_packages_in(context, conda).find(given);
    if (package != nullptr) collect_package(context, package->record, collector);
    if (collector.offered > before) return {};
    if (path.empty()) throw Error(cause<Why::nothing_of_name>(given));
  }
  refuse_script(files, path, given);
  collector.add_given(is_bare_word ? files.on_target(path) : given);
  return path;
}

std::string frozen_folder_of(Context& context, const std::string& path) {
  Files& files = context.files;
  const ProgramRules& rules = context.catalog.programs();
  const auto is_marked = [&](const std::string& folder) {
    return std::ranges::any_of(rules.frozen_markers,
                               [&](const auto& marker) { return files.is_file(join_path(folder, marker)); });
  };
  for (const auto& name : rules.frozen_folders) {
    if (const std::string beside = join_path(parent_of(path), name); is_marked(beside)) return beside;
  }
  for (std::string folder = parent_of(path); folder != parent_of(folder) && folder != files.root();
       folder = parent_of(folder)) {
    // Python packages have folders of that name too.
    const bool is_named = has(rules.frozen_folders, name_of(folder)) && site_of(files, folder).empty();
    if (is_named || is_marked(folder)) return folder;
  }
  return {};
}

}  // namespace nvfind

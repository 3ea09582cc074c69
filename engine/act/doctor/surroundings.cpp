// What a reader of a bug report wants to know beside the problems.
#include "act/doctor/survey.hpp"
#include "base/path.hpp"
#include "decide/check/compilers.hpp"
#include "decide/check/system_info.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

std::optional<std::string> version_of_python(Context& context, const std::string& site) {
  constexpr std::size_t longest_config = 4096;
  const std::string prefix = prefix_of_site(context.files, site);
  const auto config =
      prefix.empty() ? std::nullopt : context.files.read(join_path(prefix, "pyvenv.cfg"), longest_config);
  for (const auto& line : split(config.value_or(""), "\r\n")) {
    const Strings words = split(line, " =");
    if (words.size() == 2 && words[0].starts_with("version")) return Version::leading(words[1]).text;
  }
  for (const PackageRecord& record :
       prefix.empty() ? std::vector<PackageRecord>() : context.installations.conda_packages(prefix, "python"))
    return record.version;
  const std::string folder = name_of(parent_of(site));
  const Version named = folder.starts_with("python") ? Version::leading(folder.substr(6)) : Version();
  return named.parts.size() > 1 ? std::optional(named.text) : std::nullopt;
}

class PackageList {
 public:
  PackageList(Context& context, const Survey& survey) : context_(context), survey_(survey) {}

  void add(const PackageHome& home) {
    std::map<const StatedPackage*, Majors> built_for;
    for (const Surveyed& item : survey_) {
      for (const StatedNeed& need : item.subject.entry != nullptr ? needs_in(context_, home, item.subject)
                                                                  : std::vector<StatedNeed>()) {
        if (need.binds && !built_for[need.owner].single()) built_for[need.owner] = need.cuda;
      }
    }
    for (const StatedPackage& package : home.packages()) {
      const PackageRecord& record = package.record;
      const Strings as_recorded = {cat(replace_all(record.name, "-", "_"), "-", record.version)};
      const Majors own = major_of_packages(as_recorded, wheels_).cuda;
      const Majors named = major_of_packages(as_recorded, clients_).cuda;
      const auto framework =
          std::ranges::find(frameworks_, &package, [](const auto& each) { return each.second; });
      if (!own.known() && !named.known() && !built_for.contains(&package) && framework == frameworks_.end())
        continue;
      CudaVersion cuda{named, {}};
      for (const Majors majors : {own, built_for[&package], of_its_conda(record)}) cuda.refine({majors, {}});
      const bool is_for_cpu = framework != frameworks_.end() && !has_cuda_files(context_, *framework->first);
      // conda's Python packages have two records.
      const auto is_it = [&](const CudaPackage& each) {
        return each.name == record.name && each.version == record.version;
      };
      if (std::ranges::any_of(packages, is_it)) continue;
      packages.push_back({record.name, record.version, is_for_cpu ? "none" : cuda.text(),
                          record.packaging == Packaging::conda,
                          context_.catalog.subject_of_package(record.name).has_value()});
    }
  }

  std::vector<CudaPackage> packages;

 private:
  /// For the wheel's record that conda writes beside its own.
  Majors of_its_conda(const PackageRecord& record) {
    constexpr std::size_t longest_name = 64;
    const bool is_condas =
        trim(context_.files.read(join_path(record.path, "INSTALLER"), longest_name).value_or("")) == "conda";
    const std::string root = is_condas ? conda_of(context_, record.path) : "";
    return root.empty() ? Majors() : context_.installations.cuda_of(root).majors;
  }

  Context& context_;
  const Survey& survey_;
  Strings wheels_ = context_.catalog.python_patterns("python_wheels");
  Strings clients_ = context_.catalog.python_patterns("python_packages");
  std::vector<std::pair<const Framework*, const StatedPackage*>> frameworks_ = installed_frameworks(context_);
};

}  // namespace

std::vector<Taken> list_taken(Context& context, const Survey& survey) {
  const std::string compiler = context.catalog.tree_rules().compiler;
  std::vector<Taken> taken;
  for (const Surveyed& item : survey) {
    if (item.winner == nullptr || !item.attempt.plan) continue;
    const Part& part = *item.subject.part;
    if (part.kind == Kind::library || (part.kind == Kind::program && item.subject.entry->name == compiler))
      taken.push_back({item.attempt.plan->results.at(0), item.subject.request(),
                       part.driver ? "" : item.winner->installation});
  }
  return taken;
}

PythonInfo describe_python(Context& context, const Survey& survey) {
  PythonInfo python;
  PackageList list(context, survey);
  const Strings active = active_sites(context);
  for (const auto& site : active.empty() ? all_sites(context) : active) {
    if (!context.files.is_directory(site)) continue;
    python.sites.push_back(site);
    if (!python.version) python.version = version_of_python(context, site);
  }
  for (const PackageHome* home : active_homes(context)) list.add(*home);
  python.packages = std::move(list.packages);
  return python;
}

std::map<std::string, std::string> variables_read(Context& context) {
  const Environment& environment = context.environment;
  // These are read before the search, or as a whole.
  Strings names = {"NVFIND_CATALOG_PATH", "NVFIND_PLAN", context.catalog.gpu_rules().visible_variable};
  for (const auto& [name, value] : environment.asked()) names.push_back(name);
  std::map<std::string, std::string> variables;
  for (const auto& name : names) {
    if (const auto value = environment.get(name); value && name != environment.home_variable())
      variables[name] = without_uuids(*value);
  }
  return variables;
}

}  // namespace nvfind

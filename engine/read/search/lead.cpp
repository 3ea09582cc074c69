#include "read/search/lead.hpp"

#include "base/wildcard.hpp"
#include "read/search/needs.hpp"
#include "read/search/sites.hpp"

namespace nvfind {
namespace {

Strings active_records(Context& context) {
  Strings records;
  for (const auto& site : active_sites(context)) append(records, package_names(context.files, site));
  return records;
}

/// For each major, how many of these records are of NVIDIA's own wheels for it.
std::map<unsigned, std::size_t, std::greater<>> wheels_by_major(Context& context, const Strings& records) {
  std::map<unsigned, std::size_t, std::greater<>> counts;
  const Strings patterns = records.empty() ? Strings() : context.catalog.python_patterns("python_wheels");
  for (const auto& record : records) {
    if (const auto major = major_of_packages({record}, patterns).cuda.single()) ++counts[*major];
  }
  return counts;
}

Lead lead_by_name(Context& context, const Strings& records) {
  if (records.empty()) return {};
  const auto [cuda, package] = major_of_packages(records, context.catalog.python_patterns("python_packages"));
  return cuda.known() ? Lead{cuda, cause<Why::packages_want>(package, cuda.text())} : Lead();
}

Lead lead_of_conda(Context& context) {
  const std::string root = active_conda(context);
  const Majors cuda =
      root.empty() ? Majors() : context.installations.cuda_of(context.files.real(root)).majors;
  return cuda.known() ? Lead{cuda, cause<Why::environment_wants>(root, cuda.text())} : Lead();
}

Lead lead_of_modules(Context& context) {
  const SearchRules& rules = context.catalog.rules();
  const auto loaded =
      rules.module_variable.empty() ? std::nullopt : context.environment.get(rules.module_variable);
  for (const auto& module : split(loaded.value_or(""), ":")) {
    for (const auto& pattern : rules.module_names) {
      std::string major;
      if (!matches(pattern, module, Case::folded, &major)) continue;
      const Majors cuda = CudaVersion::from(Version::leading(major)).majors;
      if (cuda.known() && !rules.known_majors(cuda).empty()) return {cuda, cause<Why::module_wants>(module)};
    }
  }
  return {};
}

/// The package that requires the most of NVIDIA's wheels for one major, if that is more than `least`.
Lead lead_by_requirements(Context& context, const Strings& sites, std::size_t least) {
  Lead lead;
  for (const auto& site : sites) {
    for (const StatedPackage& package : wheels_in(context, site).packages()) {
      const auto as_record = [](const std::string& name, const std::string& version) {
        return cat(replace_all(name, "-", "_"), "-", version, ".0");
      };
      Strings required;
      for (const PackageRequirement& each : package.requirements) {
        if (!each.is_optional) required.push_back(as_record(each.name, each.range.lowest().text));
      }
      for (const auto& [major, count] : wheels_by_major(context, required)) {
        if (count <= least || context.catalog.subject_of_package(package.record.name)) continue;
        least = count;
        lead = {Majors::only(major), cause<Why::packages_want>(package.label(), major)};
      }
    }
  }
  return lead;
}

}  // namespace

Lead lead_of(Context& context) {
  if (Lead named = lead_by_name(context, active_records(context)); named.why) return named;
  Lead conda = lead_of_conda(context);
  // One wheel that some package has brought does not outvote a conda environment.
  Lead required = lead_by_requirements(context, active_sites(context), conda.why ? 1 : 0);
  if (required.why) return required;
  if (conda.why) return conda;
  const auto wheels = wheels_by_major(context, active_records(context));
  if (wheels.size() != 1 || wheels.begin()->second == 1) return lead_of_modules(context);
  const unsigned major = wheels.begin()->first;
  return {Majors::only(major), cause<Why::environment_wants>(active_sites(context).at(0), major)};
}

bool may_lead_elsewhere(Context& context, Majors majors) {
  const Strings records = active_records(context);
  if (const Lead named = lead_by_name(context, records); named.why) return !named.cuda.meets(majors);
  for (const auto& [major, count] : wheels_by_major(context, records)) {
    if (!majors.meets(Majors::only(major))) return true;
  }
  const Lead conda = lead_of_conda(context);
  return !(conda.why ? conda : lead_of_modules(context)).cuda.meets(majors);
}

Majors majors_of_site(Context& context, const std::string& site) {
  const Strings records = package_names(context.files, site);
  if (const Lead named = lead_by_name(context, records); named.why) return named.cuda;
  const auto counts = wheels_by_major(context, records);
  if (const Lead required = counts.size() > 1 ? lead_by_requirements(context, {site}, 0) : Lead();
      required.why)
    return required.cuda;
  const auto most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  return most == counts.end() ? Majors() : Majors::only(most->first);
}

}  // namespace nvfind

// What the catalog knows to go wrong with particular packages.
#include "act/doctor/survey.hpp"
#include "base/path.hpp"
#include "decide/check/compilers.hpp"
#include "decide/fixes/option_words.hpp"
#include "decide/plan/advice.hpp"

namespace nvfind {
namespace {

void check_builds(Session& session, const Framework& framework, const StatedPackage& first,
                  const StatedPackage& second, Findings& findings) {
  Context& context = session.context;
  // conda adds a record without files, so that the one build answers to both names.
  if (recorded_files(context.files, first.record).empty() ||
      recorded_files(context.files, second.record).empty())
    return;
  const auto own = listed_binaries(context.files, first.record);
  std::set<std::string> shared;
  for (const auto& path : listed_binaries(context.files, second.record)) {
    if (own.contains(path) && has(name_view(path), '.')) shared.insert(path);
  }
  if (shared.empty()) return;
  // The one to keep is for the CUDA that is installed; or else its name says more, as that of a GPU build
  // does.
  const auto rank = [&](const StatedPackage& package) {
    const Strings record = {cat(replace_all(package.record.name, "-", "_"), "-", package.record.version)};
    const Majors majors = major_of_packages(record, context.catalog.python_patterns("python_packages")).cuda;
    const auto core = context.catalog.subject_if_sound(context.catalog.tree_rules().core.back());
    const Request runtime{Kind::library, core ? core->entry->name : "", {}, {}, majors};
    return std::tuple(resolve_requests(session, {runtime}).plan.has_value(), package.record.name.size(),
                      package.record.name);
  };
  const bool keeps_first = rank(first) > rank(second);
  const PackageRecord& kept = (keeps_first ? first : second).record;
  findings.add(Severity::warning,
               cause<Why::builds_overlap>(first.label(), second.label(), framework.name,
                                          context.files.descend(kept.base, *shared.begin())),
               Installer::of_package(context, kept).keep_only(kept, (keeps_first ? second : first).record));
}

Fix for_compiler(Session& session, const CompilerMiss& miss) {
  Context& context = session.context;
  const Majors majors = session.lead().cuda;
  Strings words = search_words(context.options);
  if (majors.single() && context.options.cuda.empty()) append(words, {"--cuda", majors.text()});
  words.emplace_back("--toolkit");
  const Request request{miss.subject.part->kind, miss.subject.entry->name, {}, {}, majors};
  const Request core = Request::parse(context.catalog.tree_rules().core.at(0));
  const bool has_toolkit =
      resolve_requests(session, {request, {core.kind, core.name, {}, {}, majors}}).plan.has_value();
  if (miss.need->is_linked) {
    const std::string path = context.files.on_target(miss.unlinkable);
    return step::either(
        has_toolkit ? step::under_nvfind(words) : Fix(),
        step::command({"ln", "-s", name_of(path), join_path(parent_of(path), link_name_of(name_of(path)))}));
  }
  const Attempt attempt = resolve_requests(session, {request});
  if (attempt.plan && miss.need->value.ends_with("<path>"))
    return step::set(
        miss.need->variable,
        value_for(context, *miss.need, context.files.on_target(attempt.plan->results.at(0).path), {}));
  if (has_toolkit) return step::under_nvfind(words);
  const Fix install = Advice(session).to_install_all({miss.subject}, majors);
  const auto is_looked_in = [&](const Named& folder) { return has(miss.need->in_site, folder.name); };
  const bool will_find_it = session.habits().takes_wheels
                                ? std::ranges::any_of(miss.subject.part->directories({"wheel"}), is_looked_in)
                                : session.habits().takes_conda && !miss.need->in_conda.empty();
  return will_find_it ? install : step::both(install, step::under_nvfind(words));
}

}  // namespace

void find_framework_problems(Session& session, bool has_driver, Findings& findings) {
  const auto installed = installed_frameworks(session.context);
  std::set<const Framework*> seen;
  for (auto each = installed.begin(); each != installed.end(); ++each) {
    const auto [framework, package] = *each;
    if (seen.insert(framework).second && has_driver && !has_cuda_files(session.context, *framework))
      findings.add(Severity::warning, cause<Why::built_for_cpu>(package->label()),
                   framework->cuda_build.empty() ? "install its build for CUDA" : framework->cuda_build);
    for (auto other = installed.begin(); other != each; ++other) {
      if (other->first == framework && other->second->record.base == package->record.base)
        check_builds(session, *framework, *other->second, *package, findings);
    }
  }
  for (const CompilerMiss& miss : compiler_misses(session)) {
    findings.add(Severity::warning,
                 miss.need->is_linked
                     ? cause<Why::linker_misses>(miss.package->label(),
                                                 link_name_of(name_of(miss.unlinkable)), miss.unlinkable)
                     : cause<Why::compiler_misses>(miss.package->label(), miss.subject.request()),
                 for_compiler(session, miss));
  }
}

}  // namespace nvfind

#include "act/trees/toolkit_set.hpp"

#include <nvfind/repair.hpp>
#include "act/trees/growing_set.hpp"
#include "decide/check/compilers.hpp"
#include "decide/plan/advice.hpp"
#include "decide/plan/resolve.hpp"

namespace nvfind {
namespace {

std::vector<Subject> subjects_named(Catalog& catalog, const Strings& requests) {
  std::vector<Subject> subjects;
  for (const auto& request : requests) {
    if (const auto subject = catalog.subject_if_sound(request)) subjects.push_back(*subject);
  }
  return subjects;
}

/// Libraries come before headers, which follow them.
std::vector<Subject> all_subjects(Catalog& catalog) {
  std::vector<Subject> all;
  for (const auto& name : catalog.names()) {
    const Entry* entry = catalog.find_if_sound(name);
    for (std::size_t i = 0; entry != nullptr && i < entry->parts.size(); ++i) {
      if (entry->parts[i].available) all.push_back({entry, &entry->parts[i]});
    }
  }
  std::ranges::stable_sort(all, {}, [](Subject subject) { return subject.part->kind; });
  return all;
}

Plan plan_or_throw(const Resolve& resolve, const Requests& requests) {
  Attempt attempt = resolve(requests);
  if (attempt.error) throw Error(*attempt.error);
  return std::move(attempt.plan).value_or(Plan());
}

std::vector<Omission> missing_from(Session& session, const GrowingSet& set, std::vector<Subject> wanted) {
  // A library is of little use to a build without its headers.
  for (const File& file : set.plan().files) {
    const auto library =
        file.kind == Kind::library && !file.driver ? subject_of(session.context.catalog, file) : std::nullopt;
    if (!library) continue;
    const Part* headers = library->entry->part(Kind::headers);
    if (headers != nullptr && headers->available) add_once(wanted, {library->entry, headers});
  }
  std::erase_if(wanted, [&](Subject subject) { return set.file_of(subject) != nullptr; });
  std::vector<Omission> missing;
  missing.reserve(wanted.size());
  const Advice advice(session);
  for (const Subject subject : wanted) {
    const Fix fix = advice.to_install({subject, set.majors()});
    missing.push_back({subject.request(), cause<Why::not_installed>(), to_string(fix), fix});
  }
  return missing;
}

/// The search has found no whole core of the environment's major.
Warning other_major_warning(Session& session, const std::vector<Subject>& core, Majors taken) {
  const Lead& lead = session.lead();
  std::vector<Subject> lacking;
  for (const Subject subject : core) {
    // A program that tells no major may well be a wrapper for the one that was taken.
    const Attempt attempt =
        resolve_requests(session, {{subject.part->kind, subject.entry->name, {}, {}, lead.cuda}});
    if (!attempt.plan || (subject.part->kind == Kind::program && !attempt.plan->results.at(0).cuda))
      lacking.push_back(subject);
  }
  std::string refusing;
  for (const auto& [framework, package] : installed_frameworks(session.context)) {
    if (framework->refuses_other_compiler && has_cuda_files(session.context, *framework))
      refusing = package->label();
  }
  return as_warning(cause<Why::toolkit_of_other_major>(taken.text(), refusing, lead.why),
                    Advice(session).to_install_all(lacking.empty() ? core : lacking, lead.cuda));
}

}  // namespace

ToolkitSet choose_toolkit_set(Session& session, const Resolve& resolve, const TreeRules& rules,
                              Requests requests) {
  Catalog& catalog = session.context.catalog;
  // The driver comes from the machine that runs the program.
  std::erase_if(requests, [&](const Request& request) { return catalog.subject(request).part->driver; });
  GrowingSet set(session, resolve, requests, requests.empty() ? Plan() : plan_or_throw(resolve, requests));
  std::vector<Subject> wanted = subjects_named(catalog, rules.core);
  set.add(wanted, GrowingSet::Standing::core);
  if (set.plan().files.empty() && !rules.core.empty())
    plan_or_throw(resolve, {Request::parse(rules.core[0])});
  set.add_what_programs_use();

  ToolkitSet chosen;
  std::vector<Subject> extras;
  std::vector<Omission> excepted;
  for (const Subject subject : all_subjects(catalog)) {
    if (subject.part->driver) {
      if (subject.part->kind == Kind::library) chosen.drivers.push_back(subject);
    } else if (!has(rules.except, subject.entry->name)) {
      extras.push_back(subject);
    } else if (set.file_of(subject) == nullptr && set.is_installed(subject)) {
      excepted.push_back({subject.request(), cause<Why::not_for_tree>(), {}});
    }
  }
  set.add(extras, GrowingSet::Standing::extra);

  chosen.plan = set.plan();
  chosen.left_out = set.left_out();
  append(chosen.left_out, excepted);
  append(wanted, subjects_named(catalog, rules.expected));
  chosen.missing = missing_from(session, set, wanted);
  chosen.warnings = set.warnings();
  std::erase_if(chosen.warnings,
                [](const Warning& warning) { return has_code(warning, WarningCode::no_driver); });
  if (!set.majors().meets(session.lead().cuda) && !asked_cuda(session.context).majors.known()) {
    std::erase_if(chosen.warnings,
                  [](const Warning& each) { return each.cause.code == Why::major_not_loaded; });
    chosen.warnings.insert(chosen.warnings.begin(),
                           other_major_warning(session, subjects_named(catalog, rules.core), set.majors()));
  }
  if (const auto compiler = catalog.subject_if_sound(rules.compiler);
      compiler && set.file_of(*compiler) == nullptr)
    chosen.warnings.push_back(as_warning(cause<Why::no_compiler>(compiler->request()),
                                         Advice(session).to_install({*compiler, set.majors()})));
  chosen.warnings = condense(chosen.warnings);
  return chosen;
}

}  // namespace nvfind

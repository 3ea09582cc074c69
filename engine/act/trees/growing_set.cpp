#include "act/trees/growing_set.hpp"

#include "decide/plan/advice.hpp"
#include "decide/plan/subset.hpp"

namespace nvfind {

std::optional<Subject> subject_of(Catalog& catalog, const File& file) {
  return file.request.empty() ? std::nullopt : catalog.subject_if_sound(Request{file.kind, file.name}.text());
}

const File* GrowingSet::file_of(Subject subject) const {
  const auto file = std::ranges::find(plan_.files, subject.request(), &File::request);
  return file == plan_.files.end() ? nullptr : &*file;
}

Majors GrowingSet::majors() const {
  Majors all;
  for (const File& file : plan_.files) all = all & cuda_of(file).majors;
  return all;
}

bool GrowingSet::is_installed(Subject subject) const {
  if (!session_.context.options.plan.empty())
    return bool(resolve_({{subject.part->kind, subject.entry->name}}).plan);
  CandidateStream& stream = session_.stream(session_.inspector.slots().of(subject));
  return stream.at(0) != nullptr ||
         std::ranges::count(stream.finder().looks(), Outcome::refused, &Look::outcome) > 0;
}

/// What can be told with no solving.
Cause GrowingSet::why_hopeless(Subject subject, Standing standing) const {
  if (!session_.context.options.plan.empty()) return {};
  CandidateStream& stream = session_.stream(session_.inspector.slots().of(subject));
  const Candidate* first = stream.at(0);
  if (first == nullptr) {
    const Look& look = *std::ranges::find(stream.finder().looks(), Outcome::refused, &Look::outcome);
    return cause<Why::about_path>(look.path, look.cause);
  }
  const Majors wanted = standing == Standing::core ? asked_cuda(session_.context).majors
                                                   : majors() & asked_cuda(session_.context).majors;
  for (std::size_t i = 0; stream.at(i) != nullptr; ++i) {
    if (stream.at(i)->cuda.majors.meets(wanted)) return {};
  }
  return cause<Why::not_of_set>(first->path, first->cuda.majors.text(), wanted.text());
}

Cause GrowingSet::disturbance_by(const Plan& larger) const {
  if (const auto moved = first_moved(plan_, larger))
    return cause<Why::would_move>(moved->second.path, moved->first.path);
  for (const Warning& warning : larger.warnings) {
    if (has_code(warning, WarningCode::relation_broken) && !has(plan_.warnings, warning))
      return warning.cause;
  }
  return {};
}

void GrowingSet::add(const std::vector<Subject>& subjects, Standing standing) {
  std::vector<Subject> hopeful;
  for (const Subject subject : subjects) {
    const auto is_it = [&](const auto& known) { return known.first == subject; };
    if (file_of(subject) != nullptr || std::ranges::any_of(refused_, is_it) || !is_installed(subject))
      continue;
    if (const Cause why = why_hopeless(subject, standing)) {
      refused_.push_back({subject, {subject.request(), why, {}}});
    } else {
      add_once(hopeful, subject);
    }
  }
  add_together(hopeful, standing);
}

/// Usually all fit, and that takes one solve.
void GrowingSet::add_together(const std::vector<Subject>& subjects, Standing standing) {
  if (subjects.empty()) return;
  Requests more = requests_;
  for (const Subject subject : subjects)
    more.push_back(
        {subject.part->kind, subject.entry->name, {}, {}, standing == Standing::core ? Majors() : majors()});
  Attempt attempt = resolve_(more);
  throw_if_fatal(attempt.error);
  Cause why = attempt.error ? without_hints(attempt.error->cause()) : Cause();
  if (!why.grounds.empty()) why = Cause(why.grounds[0]);  // The headline only lists all the requests.
  if (attempt.plan && standing == Standing::extra) why = disturbance_by(*attempt.plan);
  if (attempt.plan && !why) {
    requests_ = std::move(more);
    plan_ = std::move(*attempt.plan);
    if (standing == Standing::core) warnings_ = plan_.warnings;
    // Where an extra comes from is no news.
    for (const Warning& warning : plan_.warnings) {
      constexpr std::array of_choice = {WarningCode::preference_applied, WarningCode::preference_dropped,
                                        WarningCode::toolkit_passed_over, WarningCode::unmet_need};
      if (std::ranges::none_of(of_choice, [&](WarningCode code) { return has_code(warning, code); }))
        add_once(warnings_, warning);
    }
  } else if (subjects.size() == 1) {
    const Fix fix = attempt.error ? attempt.error->steps() : Fix();
    refused_.push_back({subjects[0], {subjects[0].request(), why, to_string(fix), fix}});
  } else {
    const auto middle = subjects.begin() + std::ssize(subjects) / 2;
    add_together({subjects.begin(), middle}, standing);
    add_together({middle, subjects.end()}, standing);
  }
}

void GrowingSet::add_what_programs_use() {
  Catalog& catalog = session_.context.catalog;
  std::vector<std::pair<Subject, Subject>> uses;
  std::vector<Subject> used;
  for (const File& file : plan_.files) {
    const auto program = subject_of(catalog, file);
    if (!program) continue;
    for (const Root& request : program->part->uses) {
      if (const auto part = catalog.subject_if_sound(request.pattern))
        uses.emplace_back(*program, used.emplace_back(*part));
    }
  }
  add(used, Standing::core);
  std::map<std::string, std::vector<Subject>> lacking;
  for (const auto& [program, part] : uses) {
    if (file_of(part) == nullptr) add_once(lacking[file_of(program)->path], part);
  }
  for (const auto& [path, parts] : lacking) {
    Strings requests;
    for (const Subject part : parts) requests.push_back(part.request());
    add_once(warnings_, as_warning(cause<Why::part_missing>(path, join(requests, ", ")),
                                   Advice(session_).to_install_all(parts, majors())));
  }
}

std::vector<Omission> GrowingSet::left_out() const {
  std::vector<Omission> all;
  for (const auto& [subject, omission] : refused_) {
    if (file_of(subject) == nullptr) all.push_back(omission);
  }
  return all;
}

}  // namespace nvfind

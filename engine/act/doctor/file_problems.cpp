// Problems with the files that the survey met.
#include <utility>

#include "act/doctor/survey.hpp"
#include "base/option_names.hpp"
#include "base/path.hpp"
#include "decide/fixes/in_place.hpp"
#include "decide/plan/advice.hpp"
#include "decide/plan/damage.hpp"
#include "decide/plan/record.hpp"

namespace nvfind {
namespace {

/// The step that takes a directory off the library path, or else `otherwise`.
Fix off_library_path(Context& context, const std::string& directory, Fix otherwise) {
  const Platform platform = context.target.platform;
  const std::string variable = platform.library_path_variable();
  const Strings elements =
      split(context.environment.get(variable).value_or(""), platform.is_windows() ? ";" : ":;");
  Strings kept = elements;
  std::erase_if(kept,
                [&](const std::string& element) { return context.files.try_enter(element) == directory; });
  if (kept.size() == elements.size()) return otherwise;
  return step::take_off(variable, context.files.on_target(directory), join(kept, platform.list_separator()));
}

class FileChecks {
 public:
  FileChecks(Session& session, Findings& findings)
      : session_(session), context_(session.context), findings_(findings) {}

  void check(const Surveyed& item) {
    if (item.attempt.error) check_failure(item, *item.attempt.error);
    if (item.attempt.plan) {
      for (const Warning& warning : item.attempt.plan->warnings) check_warning(item, warning);
      for (const Search& search : item.attempt.plan->record) check_hidden(search);
    }
    bool comes_first = true;
    for (const Look& look : item.looks()) {
      comes_first = comes_first && look.outcome != Outcome::taken;
      if (look.outcome == Outcome::refused) check_refusal(item, look, comes_first);
      if (look.outcome == Outcome::unreadable)
        findings_.add(Severity::warning, cause<Why::closed_directory>(look.path, look.cause),
                      step::let_all_read(look.path, true));
      if (look.outcome == Outcome::no_directory && look.cause)
        findings_.add(Severity::warning, cause<Why::dangling_directory>(look.path, look.cause),
                      step::remove(look.path));
    }
  }

  void finish(const Survey& survey) {
    for (const auto& directory : context_.loader.path_directories()) {
      if (context_.files.is_directory(directory) && context_.catalog.rules().is_stub_directory(directory)) {
        report_stubs(directory, Severity::warning);
      }
    }
    check_asked_major(survey);
    for (const auto& [fix, group] : grouped_)
      findings_.add(Severity::warning, cause<Why::affects>(join_some(group.second, 4), group.first.cause),
                    group.first.steps);
  }

 private:
  Majors majors_of(const Search& search, const std::string& path) {
    const Subject subject = context_.catalog.subject({search.kind, search.name});
    const auto& files = session_.stream(session_.inspector.slots().of(subject)).so_far();
    const auto file = std::ranges::find(files, path, [](const Candidate& each) { return each.found.path; });
    return file == files.end() ? Majors() : file->cuda.majors;
  }

  /// A program that takes the first file of a name would get one that does not fit. A file of another major
  /// is there for other programs.
  void check_hidden(const Search& search) {
    const auto taken = std::ranges::find(search.looks, Outcome::taken, &Look::outcome);
    for (auto look = search.looks.begin(); taken != search.looks.end() && look != taken; ++look) {
      if (look->flaw != Flaw::conflict || !same_library_name(name_of(look->path), name_of(taken->path)))
        continue;
      if (!majors_of(search, look->path).meets(majors_of(search, taken->path))) continue;
      if (!hidden_.insert(context_.files.real(look->path)).second) continue;
      findings_.add(Severity::warning, cause<Why::hides_fitting>(look->path, taken->path, look->cause),
                    off_library_path(context_, parent_of(look->path), cat("upgrade or remove ", look->path)));
    }
  }

  void check_failure(const Surveyed& item, const Error& error) {
    const bool pinned_in_vain =
        was_pinned(item.looks()) && item.subject.part == item.subject.entry->parts.data();
    const bool simply_absent =
        error.code() == ErrorCode::not_found && !error.record().empty() && item.candidates.empty();
    const auto for_other_cuda = std::ranges::count(item.looks(), Flaw::other_cuda, &Look::flaw);
    const bool not_wanted = for_other_cuda > 0 && std::cmp_equal(for_other_cuda, item.candidates.size());
    has_unwanted_ = has_unwanted_ || not_wanted;
    if (not_wanted || (simply_absent && !pinned_in_vain)) return;
    Fix fix = error.code() == ErrorCode::bad_catalog ? step::validate_catalog() : error.steps();
    if (fix.empty()) fix = "correct the path, or remove it";
    // One cause fails every library above it; its advice tells the causes apart.
    if (!error.record().empty() && !causes_.insert(to_string(fix)).second) return;
    findings_.add(Severity::error, without_hints(error.cause()), fix);
  }

  void check_warning(const Surveyed& item, const Warning& warning) {
    // Another CUDA beside the environment's is no problem.
    const bool is_passed_over = has_code(warning, WarningCode::toolkit_passed_over);
    if (has_code(warning, WarningCode::preference_dropped) || (is_passed_over && session_.lead().why)) return;
    // That the environment's CUDA is too new is an error of its own.
    if (warning.cause.code == Why::driver_too_old &&
        !session_.lead().cuda.meets(session_.majors_run_by(context_.machine.driver().version)))
      return;
    const bool is_of_gpu = flaw_of(warning.cause) == Flaw::gpu;
    if (has_code(warning, WarningCode::driver_too_old) || is_passed_over || is_of_gpu) {
      auto& group = grouped_[is_of_gpu ? to_string(warning.cause.grounds.at(0)) : warning.fix];
      if (group.second.empty()) group.first = warning;
      if (is_of_gpu) group.first.steps = step::together({group.first.steps, warning.steps});
      group.second.push_back(item.subject.request());
    } else if (!warning.fix.empty() && !has_code(warning, WarningCode::bad_catalog) &&
               !has_code(warning, WarningCode::prefix_passed_over)) {
      findings_.add(warning);  // A broken catalog file, and what was passed over, have problems of their own.
    }
  }

  /// A file that cannot be read still tells its CUDA by its name or its place.
  Fix how_to_replace(Subject subject, const Look& look) {
    CudaVersion cuda{subject.part->majors_of(name_of(look.path)), {}};
    cuda.refine(session_.context.installations.cuda_of(look.place));
    return Advice(session_).to_install({subject, cuda.majors});
  }

  Fix how_to_mend(const Surveyed& item, const Look& look) {
    Fix fix = mend_in_place(context_, look.path, look.cause);
    if (fix.empty())
      fix = how_to_restore(context_, packages_of(session_, item.subject, item.looks()), look.path);
    if (!fix.empty()) return fix;
    return item.winner != nullptr ? step::remove(look.path) : how_to_replace(item.subject, look);
  }

  void check_refusal(const Surveyed& item, const Look& look, bool comes_first) {
    const Cause why = cause<Why::about_path>(look.path, look.cause);
    const std::string directory = parent_of(look.path);

    const std::string name = item.subject.request();
    const Severity severity = comes_first ? Severity::error : Severity::warning;
    const Fix remedy = mend_in_place(context_, look.path, look.cause);
    switch (look.flaw) {
      case Flaw::damaged:
        return findings_.add(severity, why, how_to_mend(item, look));
      case Flaw::unreadable:
        return findings_.add(severity, why, step::let_all_read(look.path, false));
      case Flaw::stub:
        // Without a real file to hide, a stub does no harm: build machines have them on purpose.
        return report_stubs(directory, item.winner != nullptr ? severity : Severity::warning);
      case Flaw::old_driver:
      case Flaw::gpu:
        return findings_.add(severity, why, off_library_path(context_, directory, remedy));
      case Flaw::policy:
        // Other programs know nothing of the policy.
        return findings_.add(
            Severity::warning, why,
            item.winner != nullptr
                ? off_library_path(context_, directory, "remove it, so that no other program takes it")
                : how_to_replace(item.subject, look));
      case Flaw::architecture:
        if (item.winner == nullptr) findings_.add(Severity::warning, why, how_to_replace(item.subject, look));
        return;
      case Flaw::unmet_need:
      case Flaw::conflict:
        // A package may bring a library for hardware that this machine lacks.
        if (look.cause.code == Why::need_not_supplied && context_.catalog.comes_along(item.subject)) return;
        // Clashes between files are reported with the failure, or by check_hidden.
        if (!comes_first || std::ranges::any_of(item.candidates, [&](const Candidate* file) {
              return file->found.path == look.path;
            }))
          return;
        return findings_.add(item.winner != nullptr ? Severity::warning : Severity::error, why,
                             step::both(remedy.empty() ? "install what it needs" : remedy,
                                        cat("`nvfind explain ", name, "` shows the search")));
      default:
        return;
    }
  }

  void report_stubs(const std::string& directory, Severity severity) {
    findings_.add(severity, cause<Why::stubs_on_path>(directory),
                  off_library_path(context_, directory,
                                   cat("remove the links to stubs from ", directory,
                                       ", or from /etc/ld.so.conf.d, and run ldconfig")));
  }

  void check_asked_major(const Survey& survey) {
    const auto has_major = [](const Surveyed& item) {
      return item.winner != nullptr && item.winner->cuda.majors.single();
    };
    if (!has_unwanted_ || std::ranges::any_of(survey, has_major)) return;
    findings_.add(Severity::error, cause<Why::nothing_for_cuda>(asked_cuda(context_).description()),
                  context_.options.cuda.empty()
                      ? step::unset("NVFIND_CUDA")
                      : Fix("leave out " + option_name(context_.options.caller, Option::cuda)));
  }

  Session& session_;
  Context& context_;
  Findings& findings_;
  std::set<std::string> causes_;
  std::set<std::string> hidden_;
  bool has_unwanted_ = false;  // Something is installed only for another CUDA than the one asked for.
  std::map<std::string, std::pair<Warning, Strings>> grouped_;  // By fix: a warning, and who has it.
};

}  // namespace

void find_file_problems(Session& session, const Survey& survey, Findings& findings) {
  FileChecks checks(session, findings);
  for (const Surveyed& item : survey) checks.check(item);
  checks.finish(survey);
}

}  // namespace nvfind

// Decides what a program gets for a name under `nvfind run --`. act/audit/ask.c has the other side.
//
// The whole load that the name belongs to is foretold and judged. If the loader's own choices fit, they stay.
#include <nvfind/resolver.hpp>

#include "act/watch/basis.hpp"
#include "act/watch/fields.hpp"
#include "act/watch/settings.hpp"
#include "base/path.hpp"
#include "decide/check/judge.hpp"
#include "decide/check/observed.hpp"
#include "decide/check/remedy.hpp"
#include "decide/check/substitutes.hpp"

namespace nvfind {
namespace {

struct Question {
  explicit Question(const std::string& text) {
    FieldReader fields(text);
    fields.next();
    name = fields.next();
    asker = fields.next();
    has_started = !fields.next().empty();
    program = fields.next();
    // A program that was upgraded while it ran is taken to be like its successor.
    if (constexpr std::string_view mark = " (deleted)"; program.ends_with(mark))
      program.resize(program.size() - mark.size());
    environment["LD_LIBRARY_PATH"] = fields.next();
    fields.next();  // The working directory, which is ours too.
    started_as = {fields.next()};
    started_as.insert(started_as.begin(), fields.next());
    for (std::string variable; !(variable = fields.next()).empty();)
      environment.emplace(variable.substr(0, variable.find('=')), variable.substr(variable.find('=') + 1));
    while (!fields.is_done()) loaded.push_back(fields.next());
  }

  std::string name;
  std::string asker;  ///< Empty for the program.
  bool has_started = false;
  std::string program;
  Strings started_as;  ///< These keep a virtual environment's links.
  std::map<std::string, std::string> environment;
  Strings loaded;
};

std::string answer_fields(const std::string& name, const std::string& path, const std::string& line) {
  return name + '\0' + path + '\0' + printable(line) + '\0';
}

std::string line_of(const Cause& why, const std::string& fix = {}) {
  return join(lines_of(without_hints(why)), "; ") + (fix.empty() ? "" : "; fix: " + fix);
}

class Supplier {
 public:
  Supplier(const Image& image, std::size_t asked, bool quiet, bool is_probe)
      : context_(image.session.context), image_(image), asked_(asked), quiet_(quiet), is_probe_(is_probe) {}

  std::string answer() {
    std::map<std::size_t, Cause> faults;
    for (const auto& [index, member] : image_.members) {
      if (!image_.file(index).reached) faults.emplace(index, cause_of_miss(image_, index));
    }
    const std::vector<Fault> judged = judge(image_);
    for (const Fault& fault : judged) {
      if (fault.severity == Severity::error && image_.member(fault.culprit) != nullptr)
        faults.emplace(fault.culprit, fault.why);
    }
    // A file that is asked for by path is not overruled by a pin.
    const std::set<std::size_t> kept = kept_by_run(image_, judged, 0);
    bool has_choice = false;
    for (const auto& [index, member] : image_.members) {
      if (!image_.is_settled(index) && !kept.contains(index))
        has_choice = has_choice || is_chosen_by_user(member.subject);
    }
    if (!faults.empty() || has_choice) {
      const Substitutes substitutes = find_substitutes(image_, asked_, kept);
      apply(substitutes, faults);
      tell_what_remains(substitutes.attempt.error, faults, judged);
    }
    // All else of this load is left to the loader, with no further question.
    for (const auto& [index, member] : image_.members) {
      if (!faults.contains(index) || index == asked_) add(image_.file(index).names[0], {}, {});
    }
    return text_;
  }

 private:
  bool is_chosen_by_user(Subject subject) {
    const auto has_directory = [](const Place& place) { return !place.directory.empty(); };
    return context_.environment.get(pin_variable(*subject.entry)) ||
           std::ranges::any_of(prefix_places(context_, subject).list, has_directory);
  }

  void add(const std::string& name, const std::string& path, const std::string& line) {
    if (named_.insert(name).second) text_ += answer_fields(name, path, line);
  }

  /// Of the name that is asked for.
  void tell_what_remains(const std::optional<Error>& error, const std::map<std::size_t, Cause>& faults,
                         const std::vector<Fault>& judged) {
    const Mapped& file = image_.file(asked_);
    const auto fault = faults.find(asked_);
    // A pin that cannot be met must not pass in silence either.
    if (!error || (fault == faults.end() && !faults.empty())) return;
    Cause why = error->cause();
    if (file.reached) {
      if (fault != faults.end())
        why = fault->second.code == Why::loader_takes
                  ? cause<Why::about_path>("it", fault->second.grounds.at(0))
                  : fault->second;
      why = cause<Why::gave_no_better>(file.names[0], file.reached.path, why);
    }
    const bool is_harmless = is_probe_ && !file.reached && why.code == Why::not_found;
    const auto fix_of = [&](std::size_t index, const Error& otherwise) {
      const auto own = std::ranges::find_if(judged, [&](const Fault& each) {
        return each.culprit == index && each.severity == Severity::error;
      });
      return own != judged.end() ? fix_for(image_, *own, judged) : otherwise.steps();
    };
    std::vector<Fix> fixes = {fix_of(asked_, *error)};
    // The loader will stop at this one, so it is the only chance to tell of the others.
    Strings absent = {file.names[0]};
    for (const auto& [index, miss] : why.code == Why::not_found ? faults : std::map<std::size_t, Cause>()) {
      const bool is_absent = index != asked_ && !image_.file(index).reached;
      const auto other = is_absent ? find_substitutes(image_, index).attempt.error : std::nullopt;
      if (!other || other->cause().code != Why::not_found) continue;
      absent.push_back(image_.file(index).names[0]);
      fixes.push_back(fix_of(index, *other));
    }
    if (absent.size() > 1) why = cause<Why::not_found>(join(absent, ", "));
    add(file.names[0], {}, quiet_ && is_harmless ? "" : line_of(why, to_string(step::together(fixes))));
  }

  void apply(const Substitutes& substitutes, const std::map<std::size_t, Cause>& faults) {
    if (!substitutes.attempt.plan) return;
    const Plan& plan = *substitutes.attempt.plan;
    if (faults.empty() && std::ranges::none_of(plan.files, [&](const File& file) {
          return step_of(plan, file.path) <= Step::prefix && !file.loaded;
        }))
      return;
    for (const auto& [index, member] : image_.members) {
      const std::string* path = image_.is_settled(index) ? nullptr : substitutes.path_for(image_, index);
      if (path != nullptr)
        give(plan, image_.file(index).names[0], *path, image_.file(index).reached,
             faults.contains(index) ? faults.at(index) : Cause());
    }
    // What the new files need in turn.
    for (const File& library : plan.files) {
      for (const std::size_t need : library.needs) give_need(plan, plan.files[need], library);
      if (library.role == Role::system) give_need(plan, library, plan.files.back());
    }
  }

  void give_need(const Plan& plan, const File& file, const File& library) {
    if (file.loaded || file.soname.empty()) return;
    const Reached own = context_.loader.reach(image_.order.process(), file.soname,
                                              {{library.path, &context_.binaries.library(library.path).info}},
                                              Asked::by_program);
    if (!own.loaded()) give(plan, file.soname, file.path, own, {});
  }

  void give(const Plan& plan, const std::string& name, const std::string& path, const Reached& own,
            const Cause& fault) {
    if (own && context_.files.same_file(own.path, path) && !fault) {
      // The library that needs it may be another by now, with another run path.
      return add(name, own.path, {});
    }
    if (own && own.path == path) return add(name, {}, {});  // Another file makes way for it.
    add(name, path, quiet_ ? "" : to_string(why_given(plan, name, path, own, fault)));
  }

  static Step step_of(const Plan& plan, const std::string& path) {
    for (const Search& search : plan.record) {
      const auto look = std::ranges::find(search.looks, Outcome::taken, &Look::outcome);
      if (look != search.looks.end() && look->path == path) return look->step;
    }
    return Step::source;
  }

  static Cause why_given(const Plan& plan, const std::string& name, const std::string& path,
                         const Reached& own, const Cause& fault) {
    if (!own) return cause<Why::gave_for_none>(name, path);
    if (const Step step = step_of(plan, path); step == Step::pin || step == Step::prefix)
      return cause<Why::gave_chosen>(name, path, own.path, step == Step::pin ? "pin" : "prefix");
    if (fault.code == Why::loader_takes)
      return cause<Why::gave_instead>(name, path, own.path, fault.grounds.at(0));
    for (const Search& search : plan.record) {
      const auto look = std::ranges::find(search.looks, own.path, &Look::path);
      if (look != search.looks.end() && look->outcome == Outcome::refused)
        return cause<Why::gave_instead>(name, path, own.path, look->cause);
    }
    const auto needs_it = [&](const File& library) {
      return std::ranges::any_of(library.needs,
                                 [&](std::size_t need) { return plan.files[need].path == path; });
    };
    const auto user = std::ranges::find_if(plan.files, needs_it);
    return cause<Why::gave_along>(name, path, own.path,
                                  (user != plan.files.end() ? *user : plan.files.back()).path);
  }

  Context& context_;
  const Image& image_;
  std::size_t asked_;
  bool quiet_;
  bool is_probe_;  ///< The program is running, and may well do without the file.
  std::set<std::string> named_;
  std::string text_;
};

std::string answer_to(Question asked) {
  const AuditSettings settings(asked.environment[NVFIND_SETTINGS_VARIABLE]);
  Options options = settings.options();
  options.this_process = false;
  options.caller = Caller::command;
  options.follow_packages = true;
  options.environment = asked.environment;
  asked.started_as.push_back(asked.program);
  options.program_prefixes = prefixes_of(asked.started_as);
  Catalog catalog(find_layers(options), Platform::host());
  Session session(options, catalog);
  Context& context = session.context;

  for (auto& path : asked.loaded) path = context.files.try_enter(path);
  if (!asked.asker.empty()) asked.asker = context.files.try_enter(asked.asker);
  // Without their run paths the loader cannot be foretold, and may well find a file that we would replace.
  for (const auto& path : {asked.program, asked.asker}) {
    const Cause refusal = path.empty() ? Cause() : context.binaries.library(path).refusal;
    if (refusal && !context.files.read(path, 1)) throw Error(cause<Why::bad_path>(path, refusal));
  }
  Process process = with_loaded(context, asked.program, asked.loaded);
  // `--isolated` shuts the variables out of our search, and not out of the loader's.
  const Options unfiltered{.this_process = false, .environment = asked.environment};
  Session unisolated(unfiltered, catalog);
  Context& loaders = unisolated.context;
  if (options.isolated)
    process.library_path = loaders.loader.start(process.program, process.working_directory).library_path;
  // A program starts without a preload that is not found, so that is no fault to mend.
  Strings preloads = preloads_of(loaders);
  const bool is_preload = !asked.has_started && asked.asker.empty() && has(preloads, asked.name) &&
                          !has(process.program.info->needed, asked.name);
  std::erase_if(preloads, [&](const std::string& name) {
    return !context.loader.reach(process, name, {}, Asked::by_program);
  });
  if (is_preload && !has(preloads, asked.name)) return {};
  LoadOrder order(context, process, preloads);
  std::size_t asker = 0;
  for (const auto& path : asked.loaded) {
    if (const std::size_t index = order.open(path); path == asked.asker) asker = index;
  }
  // In a load that is going on, the name is among the needs of what is mapped.
  const auto is_it = [&](const Mapped& file) { return has(file.names, asked.name); };
  auto index = static_cast<std::size_t>(std::ranges::find_if(order.mapped(), is_it) - order.mapped().begin());
  if (index == order.mapped().size()) index = order.open(asked.name, asker);
  const Image image(session, order, Image::Loaded::is_settled, settings.all(setting_name_start));
  if (image.member(index) == nullptr || image.is_settled(index)) return {};
  return Supplier(image, index, settings.is_quiet(), asked.has_started).answer();
}

}  // namespace

std::string answer_loader(const std::string& question) {
  if (FieldReader(question).next() != NVFIND_QUESTION) return {};
  const Question asked(question);
  const AnswerBasis basis;
  std::string answers;
  try {
    answers = answer_to(asked);
  } catch (const Error& error) {
    answers = answer_fields(asked.name, {}, line_of(cause<Why::left_to_loader>(asked.name, error.cause())));
    // It may have lacked no more than a descriptor.
    if (error.code() == ErrorCode::load_failed) return std::string(NVFIND_QUESTION) + '\0' + answers;
  }
  return std::string(NVFIND_QUESTION) + '\0' + answers + '\0' + basis.fields();
}

}  // namespace nvfind

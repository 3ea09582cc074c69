#include <nvfind/repair.hpp>
#include <utility>

#include "base/causes.hpp"
#include "base/path.hpp"

namespace nvfind {
namespace {

/// In the order of the script.
enum class Stage { install, command, take_off, variable, prepend, person };

Stage stage_of(const FixStep& step) {
  const auto is_a_name = [](const Package& each) { return !each.name.empty() && is_word_char(each.name[0]); };
  switch (step.action) {
    case Action::install:
      return std::ranges::all_of(step.packages, is_a_name) ? Stage::install : Stage::person;
    case Action::command:
      return step.words == step::validate_catalog().words ? Stage::person : Stage::command;
    case Action::take_off:
      return Stage::take_off;
    case Action::set:
    case Action::unset:
      return Stage::variable;
    case Action::prepend:
      return Stage::prepend;
    default:
      return Stage::person;
  }
}

/// Two installers are offered only if no environment is active, and then pip is the likelier to be there.
FixStep chosen_from(FixStep step) {
  const std::vector<FixStep> others = std::exchange(step.alternatives, {});
  for (const FixStep& other : others) {
    if (step.action == Action::run ? stage_of(other) != Stage::person
                                   : step.action == Action::install && takes_wheels(other.installer))
      return other;
  }
  return step;
}

class RepairPlanner {
 public:
  explicit RepairPlanner(Platform shell) : shell_(shell) {}

  void add(const Problem& problem) {
    bool is_for_person = false;
    for (const FixStep& offered : problem.steps) {
      const FixStep step = step::for_shell(chosen_from(offered), shell_);
      is_for_person = is_for_person || stage_of(step) == Stage::person;
      auto known = std::ranges::find_if(steps_, [&](const RepairStep& each) {
        return each.is_for_person == is_for_person && is_same_job(each, step);
      });
      const bool clashes = known != steps_.end() && !is_for_person && !merge(known->step, step);
      is_for_person = is_for_person || clashes;
      if (known == steps_.end() || clashes) known = steps_.insert(steps_.end(), {step, {}, is_for_person});
      add_once(known->reasons, problem.message);
      if (clashes) known->reasons.emplace_back("This step and one above rule each other out.");
    }
  }

  std::vector<RepairStep> finish() {
    std::ranges::stable_sort(steps_, {}, [](const RepairStep& each) {
      return each.is_for_person ? Stage::person : stage_of(each.step);
    });
    return std::move(steps_);
  }

 private:
  static bool is_same_job(const RepairStep& known, const FixStep& step) {
    if (to_string(known.step) == to_string(step)) return true;
    if (known.is_for_person) return false;
    return step::is_same_install(known.step, step) ||
           (!step.variable.empty() && known.step.variable == step.variable &&
            stage_of(known.step) == stage_of(step));
  }

  bool merge(FixStep& known, const FixStep& step) const {
    if (step.action == Action::install) return step::add_packages(known, step);
    if (step.action != Action::prepend && step.action != Action::take_off)
      return to_string(known) == to_string(step);
    const std::string separator(shell_.list_separator());
    Strings paths = split(known.path, separator);
    for (const auto& path : split(step.path, separator)) add_once(paths, path);
    known.path = join(paths, separator);
    Strings rest = split(known.value, separator);
    std::erase_if(rest,
                  [&](const std::string& element) { return !has(split(step.value, separator), element); });
    known.value = join(rest, separator);
    return true;
  }

  Platform shell_;
  std::vector<RepairStep> steps_;
};

/// No character of the text can end the comment.
std::string as_comment(const std::string& text, std::string_view lead = "# ") {
  std::string lines;
  for (const auto& line : split(text, "\n"))
    lines += cat(lines.empty() ? lead : "#   ", printable(line), "\n");
  return lines;
}

std::string script_of(const std::vector<RepairStep>& steps, Platform shell) {
  if (steps.empty()) return {};
  std::string script = as_comment(cat(
      "nvfind has run none of this. Read it; then run it in your own shell, so that the variables last: . ./",
      shell.is_windows() ? "fix.ps1" : "fix.sh"));
  for (const RepairStep& each : steps) {
    script += "\n";
    for (const auto& reason : each.reasons) script += as_comment(reason);
    script += each.is_for_person ? as_comment(to_string(each.step), "# To do by hand: ")
                                 : script_line(each.step) + "\n";
  }
  return script;
}

}  // namespace

Repair repair_for(const std::vector<Problem>& problems, const std::string& target) {
  const Platform shell = Platform::parse(target).value_or(Platform::host());
  RepairPlanner planner(shell);
  for (const Problem& problem : problems) planner.add(problem);
  Repair repair{planner.finish(), {}};
  repair.script = script_of(repair.steps, shell);
  return repair;
}

std::vector<Warning> condense(const std::vector<Warning>& warnings) {
  std::vector<std::vector<const Warning*>> groups;
  std::vector<Fix> installs;
  const auto installs_first = [](const Fix& fix) { return !fix.empty() && fix[0].action == Action::install; };
  for (const Warning& warning : warnings) {
    if (installs_first(warning.steps)) installs.push_back(warning.steps);
    const auto shares_root = [&](const std::vector<const Warning*>& group) {
      const Warning& first = *group[0];
      return warning.cause.code == first.cause.code && !warning.cause.fact("path").empty() &&
             !warning.cause.grounds.empty() && warning.cause.grounds == first.cause.grounds &&
             (warning.fix == first.fix || (installs_first(warning.steps) && installs_first(first.steps)));
    };
    const auto group = std::ranges::find_if(groups, shares_root);
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&warning);
  }
  const Fix install = step::together(installs);
  std::vector<Warning> condensed;
  for (const auto& group : groups) {
    Warning& warning = condensed.emplace_back(*group[0]);
    Strings others;
    for (const Warning* each : group) add_once(others, name_of(each->cause.fact("path")));
    if (others.size() > 1)
      warning = as_warning(cause<Why::affects>(join_some(others, 4), warning.cause), warning.steps);
    if (!installs_first(warning.steps)) continue;
    warning.steps = install;
    warning.fix = to_string(install);
  }
  return condensed;
}

}  // namespace nvfind

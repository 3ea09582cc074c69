#include <algorithm>
#include <set>
#include <span>

#include "commands.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

using Rows = std::vector<std::vector<Cell>>;

bool is_about_file(const Look& look) {
  return look.outcome == Outcome::duplicate || look.outcome == Outcome::refused ||
         look.outcome == Outcome::unused || look.outcome == Outcome::taken;
}

std::vector<Cell> file_row(const Look& look, bool after_taken) {
  switch (look.outcome) {
    case Outcome::taken:
      return {{look.found_via}, {"taken", Colour::green}, {look.path, Colour::bold}};
    case Outcome::refused:
      return {{look.found_via}, {"refused", Colour::red}, {look.path + " " + look.reason}};
    case Outcome::duplicate:
      return {{look.found_via}, {"seen", Colour::dim}, {look.path + " is a file from above", Colour::dim}};
    default:
      return {{look.found_via},
              {"unused", Colour::yellow},
              {look.path + (after_taken ? " comes after the one taken" : "")}};
  }
}

/// One row for a place that has no file, however many directories were tried in it.
std::vector<Cell> empty_row(std::span<const Look> looks) {
  const Look& first = looks[0];
  std::string verdict = "nothing";
  std::string text = first.place;
  std::vector<std::string> tried;
  for (const Look& look : looks) {
    if (look.path.size() > look.place.size())
      tried.push_back(look.path.substr(look.place.size() +
                                       (look.place.ends_with('/') || look.place.ends_with('\\') ? 0 : 1)));
  }
  if (first.outcome == Outcome::skipped) {
    verdict = "skipped";
    text += (text.empty() ? "" : ": ") + first.reason;
  } else if (first.outcome == Outcome::no_directory && tried.empty()) {
    text += " " + (first.reason.empty() ? "does not exist" : first.reason);
  } else if (!tried.empty()) {
    text += " (" + join_some(tried, tried.size()) + ")";
  }
  return {{first.step == Step::loaded ? first.source : first.found_via, Colour::dim},
          {verdict, Colour::dim},
          {text, Colour::dim}};
}

void print_search(const Search& search, bool files_only) {
  print_line(paint(Colour::bold, std::string(to_string(search.kind)) + ":" + search.name) + "  " +
             paint(Colour::dim, join_some(search.file_names, 4)));
  Rows rows;
  bool after_taken = false;
  for (std::span<const Look> rest = search.looks; !rest.empty();) {
    const auto end = std::find_if(rest.begin() + 1, rest.end(), [&](const Look& look) {
      return look.source != rest[0].source || look.place != rest[0].place || look.place.empty();
    });
    const std::span<const Look> place(rest.begin(), end);
    const std::size_t before = rows.size();
    for (const Look& look : place) {
      const bool adds_nothing = look.outcome == Outcome::duplicate && (files_only || rows.size() > before);
      if (is_about_file(look) && !adds_nothing) rows.push_back(file_row(look, after_taken));
      if (look.outcome == Outcome::unreadable)
        rows.push_back({{look.found_via}, {"passed", Colour::yellow}, {look.path + " " + look.reason}});
      after_taken = after_taken || look.outcome == Outcome::taken;
    }
    if (rows.size() == before && !files_only) rows.push_back(empty_row(place));
    rest = rest.subspan(place.size());
  }
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  print_table(rows, "  ");
  print_line();
}

void print_tree(const Plan& plan, std::size_t index, const std::string& indent,
                std::set<std::size_t>& shown) {
  const File& file = plan.files[index];
  const bool is_new = shown.insert(index).second;
  std::string note = file.found_via;
  if (file.role == Role::companion)
    note = file.preload ? "companion, preloaded" : "companion, found by its library";
  if (file.role == Role::system) note = "loaded first, since the loader would miss it or take an older copy";
  print_line(indent + printable(file.name) + "  " +
             (is_new ? printable(file.path) + " " + paint(Colour::dim, "(" + note + ")")
                     : paint(Colour::dim, "(above)")));
  if (!is_new) return;
  for (const std::size_t need : file.needs) print_tree(plan, need, indent + "  ", shown);
}

void print_dependencies(const Plan& plan) {
  print_line(paint(Colour::bold, "Dependency tree"));
  std::set<std::size_t> shown;
  for (std::size_t i = 0; i < plan.files.size(); ++i) {
    if (plan.files[i].role == Role::system) print_tree(plan, i, "  ", shown);
  }
  for (const Result& result : plan.results) {
    const auto file = std::ranges::find_if(plan.files, [&](const File& each) {
      return each.role == Role::requested && each.name == result.name && each.kind == result.kind;
    });
    print_tree(plan, static_cast<std::size_t>(file - plan.files.begin()), "  ", shown);
  }
}

}  // namespace

int run_explain(const Invocation& call) {
  const Attempt attempt = Resolver(call.options).explain(call.arguments);
  if (call.json) {
    print_line(to_json(attempt));
    return attempt.error ? exit_code(attempt.error->code()) : 0;
  }
  const Record& record = attempt.record();
  for (std::size_t i = 0; i < record.size(); ++i) {
    // A dependency that was found needs no list of the places where it was not.
    const bool found =
        std::ranges::find(record[i].looks, Outcome::taken, &Look::outcome) != record[i].looks.end();
    print_search(record[i], found && i >= call.arguments.size());
  }
  if (attempt.error) throw Error(*attempt.error);
  if (attempt.plan) {
    print_dependencies(*attempt.plan);
    print_warnings(attempt.plan->warnings);
  }
  return 0;
}

}  // namespace nvfind::cli

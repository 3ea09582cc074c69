#include "terminal.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include "console.hpp"

namespace nvfind::cli {
namespace {

std::ostream* output = &std::cout;
std::optional<bool> has_colour;
std::FILE* behind_output = stdout;  // Null for a file.

bool wants_colour(std::FILE* stream) {
  // NOLINTBEGIN(concurrency-mt-unsafe): the program has one thread of its own.
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  // NOLINTEND(concurrency-mt-unsafe)
  return (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb") && is_terminal(stream);
}

std::string coloured(Colour colour, std::string text, bool enabled) {
  constexpr std::array codes = {"", "\033[1m", "\033[2m", "\033[31m", "\033[32m", "\033[33m"};
  if (!enabled || colour == Colour::none) return text;
  return codes.at(static_cast<std::size_t>(colour)) + text + "\033[0m";
}

/// Counts characters, not the bytes that continue one.
std::size_t width_of(const std::string& text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(printable(text), [](char c) { return (c & 0xC0) != 0x80; }));
}

}  // namespace

std::string paint(Colour colour, std::string_view text) {
  if (!has_colour) has_colour = wants_colour(stdout);
  return coloured(colour, printable(text), *has_colour);
}

void print_to(std::ostream& stream, std::FILE* terminal) {
  output = &stream;
  behind_output = terminal;
  has_colour = terminal != nullptr && wants_colour(terminal);
}

void print_line(const std::string& line) { *output << line << '\n'; }

void print_for_programs(const std::string& lines) {
  if (behind_output == nullptr || !is_terminal(behind_output)) {
    *output << lines;
    return;
  }
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);) print_line(printable(line));
}

void print_path(const std::string& path) {
  static const bool for_people = is_terminal(stdout);
  if (!for_people && path.find('\n') != std::string::npos) {
    throw Error(Cause{CauseCode::line_break_in_path, {{"path", path}}});
  }
  print_line(for_people ? printable(path) : path);
}

void print_table(const std::vector<std::vector<Cell>>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // A row's last cell may run on past its column.
    for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i].text));
  }
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += paint(row[i].colour, row[i].text);
      if (i + 1 < row.size()) line.append(widths[i] - width_of(row[i].text) + 2, ' ');
    }
    print_line(line);
  }
}

void print_problems(const std::vector<Problem>& problems, const Coverage& coverage) {
  print_line(paint(Colour::bold, "Problems"));
  if (problems.empty()) print_line("  " + paint(Colour::green, "none"));
  for (const Problem& problem : problems) {
    const Colour colour = problem.severity == Severity::error ? Colour::red : Colour::yellow;
    std::string lead = "  " + paint(colour, std::string(to_string(problem.severity)) + ":") + " ";
    std::istringstream lines(problem.message);
    for (std::string line; std::getline(lines, line); lead = "    ") print_line(lead + printable(line));
    print_line("    fix: " + paint(Colour::bold, problem.fix));
  }
  if (exit_code(problems) != 0) return;
  for (const auto& [heading, notes] :
       {std::pair{"Checked", &coverage.checked}, {"Not checked", &coverage.unchecked}}) {
    if (!notes->empty()) print_line(paint(Colour::bold, heading));
    for (const Note& note : *notes) print_line("  " + printable(note.message));
  }
}

int exit_code(const std::vector<Problem>& problems) {
  return std::ranges::find(problems, Severity::error, &Problem::severity) == problems.end() ? 0 : 1;
}

void print_warnings(const std::vector<Warning>& warnings) {
  const std::vector<Warning> all = condense(warnings);
  std::vector<std::string> fixes;
  for (const Warning& first : all) {
    if (std::ranges::count(fixes, first.fix) > 0) continue;
    // Those with one fix stand together, above it.
    for (const Warning& warning : all) {
      if (&warning == &first || (!first.fix.empty() && warning.fix == first.fix))
        std::cerr << "nvfind: " << coloured(Colour::yellow, "warning:", wants_colour(stderr)) << ' '
                  << printable(warning.message) << '\n';
    }
    if (!first.fix.empty()) std::cerr << "  fix: " << printable(fixes.emplace_back(first.fix)) << '\n';
  }
}

void print_error(const std::string& message) {
  std::cerr << coloured(Colour::red, "nvfind:", wants_colour(stderr)) << ' ' << message << '\n';
}

int exit_code(ErrorCode code) {
  switch (code) {
    case ErrorCode::usage:
    case ErrorCode::unknown_name:
      return 2;
    case ErrorCode::bad_catalog:
      return 3;
    case ErrorCode::not_available:
      return 4;
    case ErrorCode::load_failed:
      return 5;
    default:
      return 1;
  }
}

}  // namespace nvfind::cli

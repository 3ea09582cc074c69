// Text for people: colour, tables, warnings and errors.
#pragma once

#include <cstdio>
#include <iosfwd>
#include <string>
#include <vector>

#include <nvfind/nvfind.hpp>

namespace nvfind::cli {

enum class Colour { none, bold, dim, red, green, yellow };

/// Printable text for standard output; coloured only on a terminal, and not with NO_COLOR.
std::string paint(Colour colour, std::string_view text);

void print_line(const std::string& line = {});

/// Returns the exit code for success.
template <class Answer>
int print_json(const Answer& answer) {
  print_line(to_json(answer));
  return 0;
}

/// Lines as they are for programs, and made printable for a terminal.
void print_for_programs(const std::string& lines);

/// A path as it is for programs, and made printable for a terminal.
void print_path(const std::string& path);

struct Cell {
  std::string text;
  Colour colour = Colour::none;

  bool operator==(const Cell&) const = default;
};

void print_table(const std::vector<std::vector<Cell>>& rows, std::string_view indent = {});

/// Under the heading "Problems", each with its fix.
/// If none is an error, also how far that verdict goes.
void print_problems(const std::vector<Problem>& problems, const Coverage& coverage = {});

/// From now on, what would go to standard output goes to this stream, coloured if `terminal` is one.
void print_to(std::ostream& stream, std::FILE* terminal);

void print_warnings(const std::vector<Warning>& warnings);

/// To standard error. `message` is printable already, and may have several lines.
void print_error(const std::string& message);

int exit_code(ErrorCode code);
/// 1 if one of them is an error.
int exit_code(const std::vector<Problem>& problems);

}  // namespace nvfind::cli

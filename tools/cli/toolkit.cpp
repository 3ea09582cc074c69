#include <array>

#include "commands.hpp"
#include "progress.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

void print_omissions(const std::string& heading, const std::vector<Omission>& omissions, bool with_reasons) {
  if (omissions.empty()) return;
  print_line(paint(Colour::bold, heading));
  std::vector<std::vector<Cell>> rows;
  for (const Omission& each : omissions) {
    std::string text = with_reasons ? to_string(each.cause) : each.fix;
    for (auto at = text.find("\n  "); at != std::string::npos; at = text.find("\n  "))
      text.replace(at, 3, "; ");
    rows.push_back({{each.request}, {text}});
  }
  print_table(rows, "  ");
}

void print_toolkit(const Toolkit& toolkit) {
  print_line(paint(Colour::bold, "Taken"));
  std::vector<std::vector<Cell>> rows;
  for (const File& file : toolkit.files) {
    if (!file.request.empty())
      rows.push_back({{file.request}, {file.release.value_or("-")}, {file.path, Colour::dim}});
  }
  print_table(rows, "  ");
  print_omissions("Left out", toolkit.left_out, true);
  print_omissions("Missing", toolkit.missing, false);
  constexpr std::array<const char*, 4> verbs = {"wrote ", "kept ", "the set is the toolkit ", "would write "};
  print_line(verbs.at(static_cast<std::size_t>(toolkit.state)) + printable(toolkit.directory) +
             (toolkit.cuda ? ", CUDA " + *toolkit.cuda : ""));
}

}  // namespace

int run_toolkit(const Invocation& call) {
  Toolkit toolkit;
  with_progress("copying", [&](const Progress& progress) {
    toolkit = Resolver(call.options)
                  .toolkit(call.arguments, {{call.dry_run, progress}, call.destination, call.copy});
  });
  if (call.json) return print_json(toolkit);
  print_warnings(toolkit.warnings);
  call.env ? print_for_programs(toolkit.script) : print_toolkit(toolkit);
  return 0;
}

}  // namespace nvfind::cli

// check and trace, and the command that answers the audit module.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <set>
#include <sstream>

#include "commands.hpp"
#include "console.hpp"
#include "report.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

std::string in_a_row(const std::vector<std::string>& words) {
  std::string text;
  for (const auto& word : words) text += (text.empty() ? "" : " ") + word;
  return text;
}

std::string targets_text(const GpuTargets& code) {
  const std::string ptx = code.ptx.empty() ? "" : "PTX " + in_a_row(code.ptx);
  return in_a_row(code.cubins) + (code.cubins.empty() || ptx.empty() ? "" : ", ") + ptx;
}

void print_needs(const MachineNeeds& needs) {
  print_line(paint(Colour::bold, "Needs"));
  if (needs.gpus.empty()) return print_line("  no GPU that the catalog knows can run all of this code");
  std::map<bool, std::vector<std::string>> by_form;
  std::map<unsigned, std::vector<std::string>> by_driver;
  for (const ServedGpu& gpu : needs.gpus) {
    by_form[gpu.by_ptx].push_back(gpu.name);
    if (gpu.driver > needs.driver) by_driver[gpu.driver].push_back(gpu.name);
  }
  for (const auto& [by_ptx, names] : by_form) {
    const char* lead = by_ptx && by_form.size() > 1 ? "  or of " : "  a GPU of ";
    print_line(lead + in_a_row(names) + (by_ptx ? ", where the first start compiles PTX" : ""));
  }
  std::string text =
      needs.driver == 0 ? "  any driver" : "  driver " + std::to_string(needs.driver) + " or later";
  for (const auto& [driver, names] : by_driver)
    text += "; " + std::to_string(driver) + " for " + in_a_row(names);
  print_line(text);
}

void print_checked(const Check& check, std::size_t index, const std::string& indent,
                   std::set<std::size_t>& shown) {
  const CheckedFile& file = check.files[index];
  std::string line =
      indent.empty() ? "" : indent + printable(file.asked_as == file.path ? file.name : file.asked_as) + "  ";
  if (!shown.insert(index).second) return print_line(line + paint(Colour::dim, "(above)"));
  std::string facts = file.may_open ? "may open; " : "";
  if (file.copy == "renamed") facts += "a renamed " + file.name + ", ";
  if (file.version) facts += printable(*file.version) + ", ";
  if (file.cuda) facts += "CUDA " + *file.cuda + ", ";
  const bool is_own = file.path && file.path->ends_with(file.name);
  if (file.gpu_code && is_own && !file.copy) facts += targets_text(*file.gpu_code) + "; ";
  if (!file.path) {
    line += file.may_open ? paint(Colour::dim, "may open; not found") : paint(Colour::red, "not found");
  } else {
    line += (file.copy == "static" ? "" : printable(*file.path) + " ") +
            paint(Colour::dim, "(" + facts + to_string(file.cause) + ")");
  }
  print_line(line);
  for (const std::size_t need : file.needs) print_checked(check, need, indent + "  ", shown);
}

/// Each program, and under it the files that ask for NVIDIA's libraries.
void print_check(const Check& check) {
  std::set<std::size_t> shown;
  const CheckedFile* last = nullptr;
  for (std::size_t i = 0; i < check.files.size(); ++i) {
    const CheckedFile& file = check.files[i];
    const auto is_its_asker = [&](const CheckedFile& other) {
      return other.path == file.asked_by && std::ranges::count(other.needs, i) > 0;
    };
    if (shown.contains(i) || std::ranges::any_of(check.files, is_its_asker)) continue;
    if (file.path == file.program && file.copy != "static") {
      print_checked(check, i, "", shown);
      last = &file;
      continue;
    }
    const bool is_new_program = last == nullptr || last->program != file.program || last->pid != file.pid;
    if (is_new_program)
      print_line(paint(Colour::bold, file.program) +
                 (file.pid ? " (process " + std::to_string(*file.pid) + ")" : ""));
    std::error_code ignored;
    const bool is_direct =
        file.asked_by.empty() || std::filesystem::equivalent(file.asked_by, file.program, ignored);
    if (!is_direct && (is_new_program || last->asked_by != file.asked_by))
      print_line("  " + printable(file.asked_by));
    print_checked(check, i, is_direct ? "  " : "    ", shown);
    last = &file;
  }
  const bool has_gaps = std::ranges::count(check.problems, "unwatched", &Problem::code) > 0;
  if (check.files.empty())
    print_line(has_gaps ? "no library of the catalog was seen, but not all could be watched"
                        : "nothing asks for a library of the catalog");
  print_problems(check.problems, check.coverage);
}

bool save_report(const std::string& report, const std::string& path) {
  try {
    save_text(report, path);
    return true;
  } catch (const Error& error) {
    print_error(error.what());
    return false;
  }
}

}  // namespace

int run_check(const Invocation& call) {
  if (call.pid && !call.arguments.empty())
    throw Error(Cause{CauseCode::bad_command_line,
                      {{"problem", "give either paths or --pid"}, {"command", "nvfind check"}}});
  const ReportForm form(call, ReportKind::check);
  const Resolver resolver(call.options);
  const Check check = call.pid ? resolver.check_process(*call.pid) : resolver.check(call.arguments);
  form.print([&] { return to_json(check); }, check.problems, check.target,
             [&] {
               print_check(check);
               if (check.needs) print_needs(*check.needs);
             });
  return exit_code(check.problems);
}

int run_trace(const Invocation& call) {
  constexpr int no_such_command = 127;  // As in the shell.
  const std::string& path = call.destination;
  if (!path.empty()) require_savable(path);
  const ReportForm form(call, ReportKind::check);
  Trace trace;
  try {
    trace = Resolver(call.options).trace(call.command, {[&] { make_way_for_command(path); }});
  } catch (const Error& error) {
    if (error.cause().code != CauseCode::command_not_found) throw;
    print_error(error.what());
    return no_such_command;
  }
  std::ostringstream report;
  print_to(report, path.empty() ? stderr : nullptr);
  form.print([&] { return to_json(trace); }, trace.check.problems, trace.check.target,
             [&] { print_check(trace.check); });
  print_to(std::cout, stdout);
  // The exit code is the command's, so a report that cannot be saved goes where it can.
  if (path.empty() || !save_report(report.str(), path)) std::cerr << report.str();
  if (trace.signal != 0) end_by_signal(trace.signal);
  return trace.exit_code;
}

int run_answer_loader() {
  std::ostringstream question;
  question << std::cin.rdbuf();
  std::cout << answer_loader(question.str());
  return 0;
}

}  // namespace nvfind::cli

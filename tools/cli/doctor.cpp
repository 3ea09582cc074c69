#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <utility>

#include "commands.hpp"
#include "report.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

std::string with_version(const Taken& file) {
  return file.request + (file.version ? " " + *file.version : "");
}

void print_driver(const Diagnosis& diagnosis) {
  const DriverInfo& driver = diagnosis.driver;
  print_line(paint(Colour::bold, "Driver"));
  if (!driver.path && !driver.kernel_module && !driver.version)
    return print_line("  none found: libraries can be found and loaded, but no kernel can run");
  std::vector<std::string> majors;
  majors.reserve(driver.cuda_majors.size());
  for (const unsigned major : driver.cuda_majors) majors.push_back(std::to_string(major));
  std::string text = driver.version ? "version " + *driver.version : "version unknown";
  if (driver.is_stated) text += ", as stated";
  if (driver.version)
    text +=
        majors.empty() ? ", too old for any known CUDA" : ", runs CUDA " + join_some(majors, majors.size());
  print_line("  " + text + (driver.kernel_module ? " (kernel module " + *driver.kernel_module + ")" : ""));
  if (driver.path) print_line("  " + printable(*driver.path));
  std::vector<std::string> parts;
  for (const Taken& file : diagnosis.libraries) {
    if (file.installation.empty() && file.path != driver.path) parts.push_back(printable(with_version(file)));
  }
  if (!parts.empty()) print_line("  with " + join_some(parts, parts.size()));
}

void print_gpus(const std::optional<std::vector<GpuInfo>>& gpus) {
  print_line(paint(Colour::bold, "GPUs"));
  if (!gpus) return print_line("  not known: this machine's files do not show them");
  if (gpus->empty()) print_line("  none: this machine has no NVIDIA GPU");
  for (const GpuInfo& gpu : *gpus) {
    std::string text = gpu.capability.value_or("of an unknown kind");
    if (gpu.name) text += ", " + printable(*gpu.name);
    if (gpu.address) text += ", device " + printable(gpu.device_id.value_or("?") + " at " + *gpu.address);
    if (gpu.kernel_driver) text += ", driven by " + printable(*gpu.kernel_driver);
    print_line("  " + text + (gpu.found_via == "stated" ? ", as stated" : ""));
  }
}

/// Items with commas between them, in lines that fit a terminal.
void print_wrapped(std::string line, const std::vector<std::string>& items) {
  constexpr std::size_t width = 110;
  const std::string indent(line.find_first_not_of(' ') + 2, ' ');
  for (const auto& item : items) {
    if (&item != items.data()) line += ',';
    if (line.size() + item.size() >= width && &item != items.data())
      print_line(std::exchange(line, indent.substr(1)));
    line += " " + printable(item);
  }
  print_line(line);
}

void print_installations(const Diagnosis& diagnosis) {
  print_line(paint(Colour::bold, "Installations"));
  if (diagnosis.installations.empty()) print_line("  none found");
  for (const InstallationInfo& each : diagnosis.installations) {
    print_line("  " + paint(each.wins.empty() ? Colour::none : Colour::green, each.root) + "  CUDA " +
               each.cuda.value_or("unknown") + ", " + printable(each.found_via));
    std::vector<std::string> wins;
    for (const Taken& file : diagnosis.libraries) {
      if (file.installation == each.root) wins.push_back(with_version(file));
    }
    if (wins.empty() && !each.wins.empty()) {
      wins.push_back(join_some(each.wins, 5));
    } else if (wins.size() < each.wins.size()) {
      wins.push_back("and " + std::to_string(each.wins.size() - wins.size()) + " more of other kinds");
    }
    if (!wins.empty()) print_wrapped("    wins for", wins);
    if (!each.shadows.empty()) print_line("    shadows " + printable(join_some(each.shadows, 3)));
    if (!each.shadowed.empty())
      print_line("    " + paint(Colour::dim, "is shadowed for " + join_some(each.shadowed, 5)));
  }
}

void print_verdict(const Diagnosis& diagnosis) {
  const auto errors = std::ranges::count(diagnosis.problems, Severity::error, &Problem::severity);
  const auto warnings = std::ssize(diagnosis.problems) - errors;
  const auto counted = [](auto count, const std::string& noun) {
    return (count == 0 ? "no" : std::to_string(count)) + " " + noun + (count == 1 ? "" : "s");
  };
  const std::string verdict =
      counted(errors, "error") + " and " + counted(warnings, "warning") + ", under Problems below";
  print_line(paint(Colour::bold, "Verdict: ") +
             (diagnosis.problems.empty() ? paint(Colour::green, "no problems")
                                         : paint(errors > 0 ? Colour::red : Colour::yellow, verdict)));
}

void print_system(const SystemInfo& system) {
  print_line(paint(Colour::bold, "System"));
  print_line("  " +
             printable((system.os ? *system.os + ", " : "") + system.target +
                       (system.kernel ? ", kernel " + *system.kernel : "") +
                       (system.glibc ? ", glibc " + *system.glibc : "") + "; nvfind " + system.nvfind));
}

void print_python(const PythonInfo& python) {
  std::vector<std::string> packages;
  for (const CudaPackage& each : python.packages) {
    const std::string cuda =
        each.cuda == "none" ? " (no CUDA)" : " (CUDA " + each.cuda.value_or("unknown") + ")";
    if (!each.is_in_catalog) packages.push_back(each.name + " " + each.version + cuda);
  }
  if (python.sites.empty() && packages.empty()) return;
  print_line(paint(Colour::bold, "Python"));
  if (!python.sites.empty())
    print_line("  " +
               printable(python.version.value_or("version unknown") + ", " + join_some(python.sites, 2)));
  if (!packages.empty()) print_wrapped("  with", packages);
}

void print_variables(const std::map<std::string, std::string>& variables) {
  if (!variables.empty()) print_line(paint(Colour::bold, "Variables"));
  for (const auto& [name, value] : variables) print_line("  " + printable(name) + "=" + printable(value));
}

void print_catalog(const std::vector<LayerInfo>& layers) {
  print_line(paint(Colour::bold, "Catalog"));
  std::vector<std::vector<Cell>> rows;
  rows.reserve(layers.size());
  for (const LayerInfo& layer : layers)
    rows.push_back({{layer.role}, {layer.version.value_or("-")}, {layer.directory}});
  print_table(rows, "  ");
}

/// A shell takes `~` for the home only outside quotes, at the start of a word or of a list's element.
std::string with_tilde_for_shell(const std::string& command, const std::string& home) {
  std::string text;
  std::istringstream pieces(command);
  bool is_quoted = false;
  for (std::string piece; std::getline(pieces, piece, '\''); is_quoted = !is_quoted) {
    std::string shorter = with_tilde(piece, home);
    const bool has_home = shorter != piece && piece.find('~') == std::string::npos;
    if (!is_quoted) {
      text += shorter;
    } else if (has_home && shorter.starts_with("~/") && shorter.rfind('~') == 0) {
      text += "~/'" + shorter.substr(2) + "'";
    } else {
      for (auto at = shorter.find('~'); has_home && at != std::string::npos; at = shorter.find('~'))
        shorter.replace(at, 1, R"('"$HOME"')");
      text += "'" + (has_home ? shorter : piece) + "'";
    }
  }
  return text;
}

/// PowerShell does not expand `~` for a program, so its commands stay whole.
void shorten(std::string& fix, const FixStep& step, const std::string& home) {
  const std::string text = to_string(step);
  const bool is_prose = step.action == Action::manual;
  const bool has_apostrophe = text.find(R"('\'')") != std::string::npos;
  if (const auto at = fix.find(text);
      at != std::string::npos && (is_prose || (!step.is_for_powershell && !has_apostrophe)))
    fix.replace(at, text.size(), is_prose ? with_tilde(text, home) : with_tilde_for_shell(text, home));
  for (const FixStep& other : step.alternatives) shorten(fix, other, home);
}

/// With `~` for the home, so that it can be pasted in public.
void print_diagnosis(Diagnosis diagnosis) {
  const char* name = diagnosis.system.target.starts_with("windows") ? "USERPROFILE" : "HOME";
  const char* variable = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the program has one thread.
  const std::string home = variable != nullptr ? variable : "";
  std::ostringstream head;
  print_to(head, stdout);
  print_verdict(diagnosis);
  print_system(diagnosis.system);
  print_gpus(diagnosis.gpus);
  print_driver(diagnosis);
  print_python(diagnosis.python);
  for (InstallationInfo& each : diagnosis.installations) each.root = with_tilde(each.root, home);
  for (Taken& each : diagnosis.libraries) each.installation = with_tilde(each.installation, home);
  for (LayerInfo& each : diagnosis.catalog) each.directory = with_tilde(each.directory, home);
  print_installations(diagnosis);
  print_variables(diagnosis.variables);
  print_catalog(diagnosis.catalog);
  print_to(std::cout, stdout);
  std::cout << with_tilde(head.str(), home);
  for (Problem& problem : diagnosis.problems) {
    problem.message = with_tilde(problem.message, home);
    for (const FixStep& step : problem.steps) shorten(problem.fix, step, home);
  }
  print_problems(diagnosis.problems, diagnosis.coverage);
}

}  // namespace

int run_doctor(const Invocation& call) {
  const ReportForm form(call, ReportKind::doctor);
  const Diagnosis diagnosis = Resolver(call.options).diagnose();
  form.print([&] { return to_json(diagnosis); }, diagnosis.problems, diagnosis.system.target,
             [&] { print_diagnosis(diagnosis); });
  return exit_code(diagnosis.problems);
}

}  // namespace nvfind::cli

#include "commands.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

void print_driver(const DriverInfo& driver) {
  print_line(paint(Colour::bold, "Driver"));
  if (!driver.path && !driver.kernel_module)
    return print_line("  none found: libraries can be found and loaded, but no kernel can run");
  std::vector<std::string> majors;
  majors.reserve(driver.cuda_majors.size());
  for (const unsigned major : driver.cuda_majors) majors.push_back(std::to_string(major));
  std::string text = driver.version ? "version " + *driver.version : "version unknown";
  if (driver.version)
    text +=
        majors.empty() ? ", too old for any known CUDA" : ", runs CUDA " + join_some(majors, majors.size());
  print_line("  " + text + (driver.kernel_module ? " (kernel module " + *driver.kernel_module + ")" : ""));
  if (driver.path) print_line("  " + printable(*driver.path));
}

void print_installations(const std::vector<InstallationInfo>& installations) {
  print_line(paint(Colour::bold, "Installations"));
  if (installations.empty()) print_line("  none found");
  for (const InstallationInfo& each : installations) {
    print_line("  " + paint(each.wins.empty() ? Colour::none : Colour::green, each.root) + "  CUDA " +
               each.cuda.value_or("unknown") + ", " + printable(each.found_via));
    if (!each.wins.empty()) print_line("    wins for " + join_some(each.wins, 5));
    if (!each.shadows.empty()) print_line("    shadows " + printable(join_some(each.shadows, 3)));
    if (!each.shadowed.empty())
      print_line("    " + paint(Colour::dim, "is shadowed for " + join_some(each.shadowed, 5)));
  }
}

void print_catalog(const std::vector<LayerInfo>& layers) {
  print_line(paint(Colour::bold, "Catalog"));
  std::vector<std::vector<Cell>> rows;
  rows.reserve(layers.size());
  for (const LayerInfo& layer : layers)
    rows.push_back({{layer.role}, {layer.version.value_or("-")}, {layer.directory}});
  print_table(rows, "  ");
}

}  // namespace

int run_doctor(const Invocation& call) {
  const Diagnosis diagnosis = Resolver(call.options).diagnose();
  if (call.json) {
    print_line(to_json(diagnosis));
  } else {
    print_driver(diagnosis.driver);
    print_installations(diagnosis.installations);
    print_catalog(diagnosis.catalog);
    print_problems(diagnosis.problems, diagnosis.coverage);
  }
  return exit_code(diagnosis.problems);
}

}  // namespace nvfind::cli

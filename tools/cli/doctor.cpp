#include "commands.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

void print_driver(const DriverInfo& driver) {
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
    print_gpus(diagnosis.gpus);
    print_driver(diagnosis.driver);
    print_installations(diagnosis.installations);
    print_catalog(diagnosis.catalog);
    print_problems(diagnosis.problems, diagnosis.coverage);
  }
  return exit_code(diagnosis.problems);
}

}  // namespace nvfind::cli

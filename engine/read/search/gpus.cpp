#include "read/search/gpus.hpp"

#include "base/option_names.hpp"
#include "base/path.hpp"
#include "read/catalog/gpu_names.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_device_file = 4096;

class DeviceReader {
 public:
  explicit DeviceReader(Seen& seen) : seen_(seen) {}

  std::vector<Gpu> in_use() {
    std::vector<Gpu> gpus;
    for (const auto& address : listed(rules_.in_use)) {
      Gpu& gpu = gpus.emplace_back(at_address(address));
      gpu.kernel_driver = rules_.kernel_driver;
      if (gpu.capability == 0) ask_module(gpu);
    }
    return gpus;
  }

  std::vector<Gpu> on_bus() {
    std::vector<Gpu> gpus;
    for (const auto& address : listed(rules_.bus)) {
      if (!same_text(attribute(address, "vendor"), rules_.vendor, Case::folded) ||
          !has(rules_.classes, attribute(address, "class").substr(0, 4)))
        continue;
      Gpu& gpu = gpus.emplace_back(at_address(address));
      gpu.kernel_driver = name_of(disk::look(join_path(files_.real(device(address)), "driver")).link);
    }
    return gpus;
  }

  std::vector<Gpu> on_board() {
    for (const auto& file : rules_.device_trees) {
      const Strings names = split(files_.read(files_.enter(file), longest_device_file).value_or(""),
                                  std::string_view("\0\n", 2));
      for (const GpuKind& kind : rules_.kinds) {
        if (has(names, kind.board)) return {{.capability = kind.capability}};
      }
    }
    return {};
  }

  [[nodiscard]] const GpuRules& rules() const { return rules_; }

 private:
  Strings listed(const std::string& directory) {
    Strings names = directory.empty() ? Strings() : files_.list(files_.enter(directory)).names;
    std::ranges::sort(names);
    return names;
  }

  std::string device(const std::string& address) { return join_path(files_.enter(rules_.bus), address); }

  /// Without its "0x". The kernel has these at hand, and does not ask the device.
  std::string attribute(const std::string& address, const char* name) {
    const std::string path = join_path(device(address), name);
    // Following sysfs's links by ourselves takes a dozen calls.
    const std::string text =
        files_.has_sysroot() ? files_.read(path, 16).value_or("") : InputFile(path).read(0, 16);
    return lower(trim(text.substr(text.starts_with("0x") ? 2 : 0)));
  }

  Gpu at_address(const std::string& address) {
    Gpu gpu{.address = address, .device_id = attribute(address, "device")};
    const auto id = static_cast<unsigned>(std::strtoul(gpu.device_id.c_str(), nullptr, 16));
    const auto holds_it = [&](const auto& ids) { return id >= ids.first && id <= ids.second; };
    for (const GpuKind& kind : rules_.kinds) {
      if (gpu.device_id.size() != 4 || std::ranges::none_of(kind.ids, holds_it)) continue;
      gpu.capability = kind.capability;
      gpu.is_geforce = kind.has_geforce && has(rules_.geforce_digits, gpu.device_id[2]);
    }
    return gpu;
  }

  /// Drivers up to 580 wake a sleeping GPU for this, so it is only for one that its id does not tell.
  void ask_module(Gpu& gpu) {
    constexpr std::string_view label = "Model:";
    const std::string path = join_path(files_.enter(rules_.in_use), gpu.address + "/information");
    const std::string line = first_line(files_.read(path, longest_device_file).value_or(""));
    if (!line.starts_with(label)) return;
    const Gpu named = gpu_named(seen_.catalog.machine_rules(), std::string(trim(line.substr(label.size()))));
    gpu.capability = named.capability;
    gpu.name = named.name;
    gpu.is_geforce = named.is_geforce;
  }

  Seen& seen_;
  Files& files_ = seen_.target.files;
  const GpuRules& rules_ = seen_.catalog.gpu_rules();
};

}  // namespace

bool shows_devices(const Target& target) {
  return !target.platform.is_windows() && (target.files.has_sysroot() || target.platform == Platform::host());
}

const std::vector<Gpu>& present_gpus(Seen& seen) {
  if (seen.gpus) return *seen.gpus;
  if (!shows_devices(seen.target)) return seen.gpus.emplace();
  DeviceReader reader(seen);
  std::vector<Gpu> gpus = reader.in_use();
  if (gpus.empty()) gpus = reader.on_bus();
  const auto is_another_drivers = [&](const Gpu& gpu) {
    return gpu.kernel_driver != reader.rules().kernel_driver;
  };
  if (!std::ranges::all_of(gpus, is_another_drivers)) std::erase_if(gpus, is_another_drivers);
  return seen.gpus.emplace(gpus.empty() ? reader.on_board() : std::move(gpus));
}

std::vector<Gpu> all_gpus(Seen& seen) {
  std::vector<Gpu> gpus = present_gpus(seen);
  for (const Gpu& gpu : shows_devices(seen.target) ? DeviceReader(seen).on_bus() : std::vector<Gpu>()) {
    // A container sees the host's other GPUs on the bus, and has no use of them.
    const bool is_hidden = gpu.kernel_driver == seen.catalog.gpu_rules().kernel_driver;
    if (!is_hidden && std::ranges::count(gpus, gpu.address, &Gpu::address) == 0) gpus.push_back(gpu);
  }
  return gpus;
}

StatedMachine stated_machine(Seen& seen, const Lazy<Version>& module) {
  const Options& options = seen.options;
  const Environment& environment = seen.target.environment;
  const SearchRules& rules = seen.catalog.rules();
  StatedMachine stated;
  if (!options.gpus.empty()) {
    stated.gpus = stated_gpus(seen.catalog, options.gpus, option_name(options.caller, Option::gpu));
  } else if (const auto list = environment.get("NVFIND_GPU")) {
    stated.gpus = stated_gpus(seen.catalog, {*list}, "NVFIND_GPU");
  }
  stated.driver = options.driver.empty()
                      ? stated_driver(environment.get("NVFIND_DRIVER").value_or(""), "NVFIND_DRIVER")
                      : stated_driver(options.driver, option_name(options.caller, Option::driver));
  if ((rules.site_gpus.empty() && rules.site_driver.empty()) || module() || !present_gpus(seen).empty())
    return stated;
  constexpr const char* by_site = "'machine' in search/rules.yaml";
  if (stated.gpus.empty()) stated.gpus = stated_gpus(seen.catalog, rules.site_gpus, by_site);
  if (!stated.driver) stated.driver = stated_driver(rules.site_driver, by_site);
  return stated;
}

bool is_in_container(Context& context) {
  return std::ranges::any_of(context.catalog.machine_rules().container_marks, [&](const auto& path) {
    return context.files.exists(context.files.enter(path));
  });
}

}  // namespace nvfind

#include "read/search/gpus.hpp"

#include "base/option_names.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_device_file = 4096;

/// "rtx 4090" for "NVIDIA GeForce RTX4090".
Strings words_of_name(const MachineRules& rules, const std::string& name) {
  Strings words;
  for (const auto& word : split(lower(name), " \t-_")) {
    const auto digit = word.find_first_of("0123456789");
    if (digit == 3) {
      append(words, {word.substr(0, digit), word.substr(digit)});
    } else if (!has(rules.ignored_words, word)) {
      words.push_back(word);
    }
  }
  return words;
}

/// How many of the first words the pattern matches.
std::size_t words_matched(const std::string& pattern, const Strings& words) {
  const Strings wanted = split(pattern, " ");
  const auto is_match = [](const std::string& own, const std::string& word) {
    return matches(own, word, Case::folded);
  };
  return wanted.size() <= words.size() && std::equal(wanted.begin(), wanted.end(), words.begin(), is_match)
             ? wanted.size()
             : 0;
}

/// The longest match wins.
Gpu gpu_named(const MachineRules& rules, const std::string& name) {
  const Strings words = words_of_name(rules, name);
  const auto longest_of = [&](const Strings& patterns) {
    std::size_t longest = 0;
    for (const auto& pattern : patterns) longest = std::max(longest, words_matched(pattern, words));
    return longest;
  };
  const std::size_t ambiguous = longest_of(rules.ambiguous_names);
  Gpu gpu{.name = name, .is_geforce = ambiguous == 0 && longest_of(rules.geforce_names) > 0};
  std::size_t best = ambiguous;
  for (const auto& [pattern, capability] : rules.gpu_names) {
    if (const std::size_t count = words_matched(pattern, words); count > best) {
      best = count;
      gpu.capability = capability;
    }
  }
  return gpu;
}

/// From "sm_90", "sm_90a", "compute_90", "90" or "9.0"; 0 for anything else.
Capability capability_in(std::string text) {
  text = lower(text);
  for (const std::string_view start : {"sm_", "sm", "compute_"}) {
    if (text.starts_with(start)) text.erase(0, start.size());
  }
  if (text.ends_with('a') || text.ends_with('f')) text.pop_back();
  const std::vector<unsigned> parts = Version::whole(text).parts;
  constexpr unsigned oldest = 30;
  constexpr unsigned beyond = 1000;
  const bool is_dotted = parts.size() == 2 && parts[0] < beyond && parts[1] < 10;
  const unsigned number = is_dotted ? parts[0] * 10 + parts[1] : 0;
  const unsigned capability = parts.size() == 1 ? parts[0] : number;
  return capability >= oldest && capability < beyond ? capability : 0;
}

std::vector<Gpu> stated_gpus(Catalog& catalog, const Strings& lists, const std::string& given_by) {
  std::vector<Gpu> gpus;
  for (const auto& list : lists) {
    const Strings names = split(list, ",;");
    for (const auto& item : names.empty() ? Strings{list} : names) {
      const std::string name(trim(item));
      Gpu gpu{.capability = capability_in(name)};
      if (gpu.capability == 0) gpu = gpu_named(catalog.machine_rules(), name);
      if (gpu.capability == 0)
        throw Error(cause<Why::bad_gpu>(given_by, name),
                    "give its compute capability, which `nvfind doctor` shows on a machine that has it");
      if (const GpuKind* kind = catalog.gpu_rules().kind(gpu.capability)) gpu.capability = kind->capability;
      gpus.push_back(std::move(gpu));
    }
  }
  return gpus;
}

/// A bare branch is its newest release.
Version stated_driver(const std::string& text, const std::string& given_by) {
  constexpr unsigned newest = 9999;
  constexpr unsigned first_branch = 100;
  Version driver = Version::whole(trim(trim(text), "rR"));
  if (text.empty()) return driver;
  if (!driver || driver.parts[0] < first_branch || driver.parts[0] > newest)
    throw Error(cause<Why::bad_driver>(given_by, text));
  if (driver.parts.size() == 1) driver.parts.push_back(newest);
  return driver;
}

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

}  // namespace nvfind

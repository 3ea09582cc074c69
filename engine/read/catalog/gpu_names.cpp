#include "read/catalog/gpu_names.hpp"

#include "base/wildcard.hpp"

namespace nvfind {
namespace {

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

}  // namespace

// The longest match wins.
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

}  // namespace nvfind

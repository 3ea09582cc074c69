#include "act/watch/settings.hpp"

#include "read/system/disk.hpp"

namespace nvfind {
namespace {

constexpr std::array option_lists = {std::pair{"catalog", &Options::catalogs},
                                     std::pair{"prefix", &Options::prefixes},
                                     std::pair{"site-packages", &Options::site_packages}};
constexpr std::array option_flags = {std::pair{"allow-stubs", &Options::allow_stubs},
                                     std::pair{"isolated", &Options::isolated}};

}  // namespace

AuditSettings::AuditSettings(std::string_view text) : items_(split(text, ",")) {
  for (std::string& item : items_) {
    for (auto at = item.find('%'); at != std::string::npos; at = item.find('%', at + 1))
      item.replace(at, 3, 1, static_cast<char>(std::strtoul(item.substr(at + 1, 2).c_str(), nullptr, 16)));
  }
}

Strings AuditSettings::all(AuditSetting key) const {
  Strings values;
  for (const auto& item : items_) {
    if (item[0] == static_cast<char>(key)) values.push_back(item.substr(1));
  }
  return values;
}

void AuditSettings::remove(AuditSetting key) {
  std::erase_if(items_, [&](const std::string& item) { return item[0] == static_cast<char>(key); });
}

std::string AuditSettings::text() const {
  std::string text;
  for (const auto& item : items_) {
    for (const char c : item)
      text += is_word_char(c) || has(std::string_view("/.-+=:"), c) ? std::string(1, c) : "%" + hex_of(c);
    text += ',';
  }
  return text;
}

void AuditSettings::set_options(const Options& options, bool quiet) {
  for (const auto& [name, list] : option_lists) {
    for (const auto& path : options.*list) {
      if (!path.empty()) add(setting_option, cat(name, "=", disk::absolute(path)));
    }
  }
  for (const auto& [name, flag] : option_flags) {
    if (options.*flag) add(setting_option, cat(name, "="));
  }
  add(setting_option, "cuda=" + options.cuda);
  for (const auto& gpu : options.gpus) add(setting_option, "gpu=" + gpu);
  if (!options.driver.empty()) add(setting_option, "driver=" + options.driver);
  if (quiet) add(setting_option, "quiet=");
}

Options AuditSettings::options() const {
  Options options;
  for (const auto& setting : all(setting_option)) {
    const std::string name = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(setting.find('=') + 1);
    for (const auto& [own, list] : option_lists) {
      if (name == own) (options.*list).push_back(value);
    }
    for (const auto& [own, flag] : option_flags) options.*flag = options.*flag || name == own;
    if (name == "cuda") options.cuda = value;
    if (name == "gpu") options.gpus.push_back(value);
    if (name == "driver") options.driver = value;
  }
  return options;
}

}  // namespace nvfind

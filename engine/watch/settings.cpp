#include "watch/settings.hpp"

#include "system/disk.hpp"

namespace nvfind {
namespace {

constexpr std::array option_lists = {std::pair{"catalog", &Options::catalogs},
                                     std::pair{"prefix", &Options::prefixes},
                                     std::pair{"site-packages", &Options::site_packages}};
constexpr std::array option_flags = {std::pair{"allow-stubs", &Options::allow_stubs},
                                     std::pair{"isolated", &Options::isolated}};

}  // namespace

AuditSettings::AuditSettings(std::string_view text) {
  std::string line;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') {
      if (!line.empty()) lines_.push_back(std::exchange(line, {}));
    } else {
      line += text[i] == '\\' && i + 1 < text.size() ? text[++i] : text[i];
    }
  }
}

Strings AuditSettings::all(Key key) const {
  Strings values;
  for (const auto& line : lines_) {
    if (line[0] == key) values.push_back(line.substr(1));
  }
  return values;
}

void AuditSettings::remove(Key key) {
  std::erase_if(lines_, [&](const std::string& line) { return line[0] == key; });
}

std::string AuditSettings::text() const {
  std::string text;
  for (const auto& line : lines_) text += replace_all(replace_all(line, "\\", "\\\\"), "\n", "\\\n") + "\n";
  return text;
}

void AuditSettings::set_options(const Options& options, bool quiet) {
  for (const auto& [name, list] : option_lists) {
    for (const auto& path : options.*list) {
      if (!path.empty()) add(option, cat(name, "=", disk::absolute(path)));
    }
  }
  for (const auto& [name, flag] : option_flags) {
    if (options.*flag) add(option, cat(name, "="));
  }
  add(option, "cuda=" + options.cuda);
  if (quiet) add(option, "quiet=");
}

Options AuditSettings::options() const {
  Options options;
  for (const auto& setting : all(option)) {
    const std::string name = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(setting.find('=') + 1);
    for (const auto& [own, list] : option_lists) {
      if (name == own) (options.*list).push_back(value);
    }
    for (const auto& [own, flag] : option_flags) options.*flag = options.*flag || name == own;
    if (name == "cuda") options.cuda = value;
  }
  return options;
}

}  // namespace nvfind

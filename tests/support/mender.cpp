#include "support/mender.hpp"

#include "base/path.hpp"
#include "read/system/process.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

/// Where the installer would put things: the environment that the step names, or else the active one.
std::string Mender::home_for(const nlohmann::json& step, bool is_conda) {
  const auto value_of = [&](const char* name) {
    return variables_.contains(name) ? variables_.at(name) : "";
  };
  std::string prefix = step.value("path", "");
  if (!is_conda && !prefix.empty()) prefix = parent_of(parent_of(prefix));
  if (!is_conda && prefix.empty()) prefix = value_of("VIRTUAL_ENV");
  if (prefix.empty()) prefix = value_of("CONDA_PREFIX");
  if (!prefix.starts_with('/')) return {};
  if (is_conda) return sysroot_ + prefix;
  std::error_code absent;
  for (const auto& each : std::filesystem::recursive_directory_iterator(as_path(sysroot_ + prefix), absent)) {
    if (each.path().filename() == "site-packages") return as_text(each.path());
  }
  return {};
}

bool Mender::by_installer(const nlohmann::json& step) {
  const bool is_conda = step.at("installer") != "pip" && step.at("installer") != "uv";
  const std::string home = home_for(step, is_conda);
  std::vector<Package> packages;
  for (const auto& each : step.at("packages"))
    packages.push_back({each.at("name"), each.at("range").is_null() ? "" : each.at("range")});
  if (home.empty() || step.at("installer") == "apt" || !installer_.knows(packages)) return false;
  if (step.at("action") == "install") installer_.install(home, is_conda, packages, step.value("mode", ""));
  for (const Package& package : step.at("action") == "install" ? std::vector<Package>() : packages) {
    for (const auto& path : StandInInstaller::paths_of(home, is_conda, package.name))
      std::filesystem::remove_all(as_path(path));
  }
  return true;
}

bool Mender::take_itself(const nlohmann::json& step) {
  const std::string action = step.at("action");
  const std::string variable = step.value("variable", "");
  if (action == "install" || action == "uninstall") return by_installer(step);
  if (action == "prepend") {
    std::string& list = variables_[variable];
    list = cat(step.at("path").get<std::string>(), list.empty() ? "" : target_.list_separator(), list);
  } else if (!variable.empty()) {
    variables_.erase(variable);
    if (step.contains("value")) variables_[variable] = step.at("value");
  } else if (action == "remove" || (action == "command" && has(Strings{"chmod", "ln", "mkdir", "mv"},
                                                               step.at("words").at(0).get<std::string>()))) {
    const std::string text = step.at("text");
    // Its paths are the target's.
    if (text.starts_with("ln ") && !sysroot_.empty()) return false;
    const Finished done = run({{"/bin/sh", "-c", text}, {{"PATH", process::variables()["PATH"]}}});
    if (done.code != 0) throw std::runtime_error(cat(text, ": ", done.err));
  } else {
    return false;
  }
  return true;
}

bool Mender::take(const nlohmann::json& step) {
  return take_itself(step) || std::ranges::any_of(step.value("alternatives", nlohmann::json::array()),
                                                  [&](const auto& other) { return take_itself(other); });
}

}  // namespace nvfind::test

#include "read/search/python.hpp"

#include "base/path.hpp"
#include "read/search/python_scheme.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

std::unique_ptr<PythonScheme> scheme_for(Context& context) {
  return (context.target.platform.is_windows() ? make_windows_scheme : make_posix_scheme)(context);
}

Strings user_sites(Context& context, PythonScheme& scheme, const std::string& python) {
  return context.environment.get("PYTHONNOUSERSITE").value_or("0") == "0" ? scheme.user(python) : Strings();
}

/// Nothing unless `prefix` is a virtual environment.
std::optional<VenvConfig> read_config(Files& files, const std::string& prefix) {
  constexpr std::size_t largest = 65536;
  const auto text = files.read(join_path(prefix, "pyvenv.cfg"), largest);
  if (!text) return std::nullopt;
  VenvConfig config;
  for (const auto& line : split(*text, "\r\n")) {
    const auto equals = line.find('=');
    if (equals != std::string::npos)
      config[lower(trim(line.substr(0, equals)))] = trim(line.substr(equals + 1));
  }
  return config;
}

Strings venv_sites(Context& context, PythonScheme& scheme, const std::string& prefix, VenvConfig config) {
  auto [sites, python] = scheme.environment(
      prefix, Version::leading(config.contains("version") ? config["version"] : config["version_info"]));
  // `uv run --with` lays a temporary environment over the project's.
  if (const std::string project = config["extends-environment"]; !project.empty())
    append(sites, scheme.environment(context.files.enter(project), {}).sites);
  // site.py takes a missing key for true.
  const auto include_system = config.find("include-system-site-packages");
  if (include_system != config.end() && lower(include_system->second) != "true") return sites;
  append(sites, user_sites(context, scheme, python));
  if (!config["home"].empty()) append(sites, scheme.base(prefix, config, python));
  return sites;
}

}  // namespace

Strings python_sites(Context& context, const Strings& environments) {
  const auto scheme = scheme_for(context);
  Strings sites = path_list(context.target, "PYTHONPATH");
  for (const auto& prefix : environments) {
    if (const auto config = read_config(context.files, prefix)) {
      append(sites, venv_sites(context, *scheme, prefix, *config));
      return sites;
    }
    const PythonHome own = scheme->environment(prefix, {});
    if (own.sites.empty()) continue;
    append(sites, user_sites(context, *scheme, own.python));
    append(sites, own.sites);
    return sites;
  }
  // With no environment to say which Python is meant, the one on PATH goes first, and then the newest.
  const Strings all = user_sites(context, *scheme, {});
  Strings ordered =
      all.size() > 1 ? scheme->user(scheme->installed_at(scheme->directory_on_path()).python) : Strings();
  for (const auto& site : all) add_once(ordered, site);
  append(sites, ordered);
  return sites;
}

Strings system_python_sites(Context& context) {
  const auto scheme = scheme_for(context);
  const std::string directory = scheme->directory_on_path();
  if (directory.empty()) return {};
  const auto config = read_config(context.files, parent_of(directory));
  return config ? venv_sites(context, *scheme, parent_of(directory), *config)
                : scheme->installed_at(directory).sites;
}

std::string venv_on_path(Context& context) {
  const std::string directory = scheme_for(context)->directory_on_path();
  return !directory.empty() && read_config(context.files, parent_of(directory)) ? parent_of(directory) : "";
}

}  // namespace nvfind

#include "search/python.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "search/roots.hpp"

namespace nvfind {
namespace {

constexpr std::size_t largest_config = 65536;
constexpr std::string_view any_python = "python<major>.<minor>*";

/// The directories `lib*/PYTHON/site-packages` of a prefix that exist, each once.
Strings sites_of(Files& files, const std::string& prefix, const std::string& python) {
  Strings sites;
  Strings seen;
  // Debian's Python has dist-packages, and keeps what pip installs under /usr/local.
  for (const auto& pattern :
       {cat("lib/", python, "/site-packages"), cat("lib64/", python, "/site-packages"),
        cat("local/lib/", python, "/dist-packages"), cat("lib/", python, "/dist-packages")}) {
    for (const auto& site : expand_below(files, prefix, pattern)) {
      if (!files.is_directory(site) || has(seen, files.real(site))) continue;
      seen.push_back(files.real(site));
      sites.push_back(site);
    }
  }
  return sites;
}

/// "python3.12": the name of the directory that a site lies in. conda has a link python3.1 beside it.
std::string python_of(Files& files, const std::string& site) { return name_of(files.real(parent_of(site))); }

Strings environment_sites(Files& files, const std::string& prefix, const std::string& version) {
  Strings sites;
  if (const Version wanted = Version::leading(version); wanted.parts.size() >= 2) {
    sites = sites_of(files, prefix, cat("python", wanted.parts[0], ".", wanted.parts[1]));
  }
  return sites.empty() ? sites_of(files, prefix, std::string(any_python)) : sites;
}

Strings base_sites(Files& files, const std::string& prefix, const std::string& python) {
  Strings sites = sites_of(files, prefix, python);
  if (prefix == files.enter("/usr")) {
    Strings local = sites_of(files, files.enter("/usr/local"), python);
    for (const auto& site : sites) add_once(local, site);
    append(local, sites_of(files, prefix, "python3"));
    return local;
  }
  return sites;
}

Strings user_sites(Context& context, const std::string& python) {
  const Environment& environment = context.environment;
  if (environment.get("PYTHONNOUSERSITE").value_or("0") != "0") return {};
  auto base = environment.get("PYTHONUSERBASE");
  if (const auto home = environment.get("HOME"); home && !base) base = join_path(*home, ".local");
  return base ? sites_of(context.files, context.files.enter(*base), python) : Strings();
}

std::map<std::string, std::string> parse_config(const std::string& text) {
  std::map<std::string, std::string> config;
  for (const auto& line : split(text, "\r\n")) {
    const auto equals = line.find('=');
    if (equals != std::string::npos)
      config[lower(trim(line.substr(0, equals)))] = trim(line.substr(equals + 1));
  }
  return config;
}

Strings venv_sites(Context& context, const std::string& prefix, std::map<std::string, std::string> config) {
  Files& files = context.files;
  Strings sites = environment_sites(files, prefix,
                                    config.contains("version") ? config["version"] : config["version_info"]);
  // site.py takes a missing key for true.
  const auto include_system = config.find("include-system-site-packages");
  if (include_system != config.end() && lower(include_system->second) != "true") return sites;
  const std::string python =
      sites.empty() ? std::string(any_python) : escape_wildcards(python_of(files, sites[0]));
  append(sites, user_sites(context, python));
  if (!config["home"].empty())
    append(sites, base_sites(files, parent_of(files.enter(config["home"])), python));
  return sites;
}

/// The real file of the first Python on PATH.
std::optional<std::string> python_on_path(Context& context) {
  for (const auto& directory : path_list(context, "PATH")) {
    const FileInfo& program = context.files.info(join_path(directory, "python3"));
    if (program.executable) return program.real;
  }
  return std::nullopt;
}

}  // namespace

Strings python_sites(Context& context, const Strings& environments) {
  Files& files = context.files;
  Strings sites = path_list(context, "PYTHONPATH");
  for (const auto& prefix : environments) {
    if (const auto config = files.read(join_path(prefix, "pyvenv.cfg"), largest_config)) {
      append(sites, venv_sites(context, prefix, parse_config(*config)));
      return sites;
    }
    const Strings own = environment_sites(files, prefix, {});
    if (own.empty()) continue;
    append(sites, user_sites(context, escape_wildcards(python_of(files, own[0]))));
    append(sites, own);
    return sites;
  }
  // With no environment to say which Python is meant, the one on PATH goes first, and then the newest.
  Strings user = user_sites(context, std::string(any_python));
  if (const auto program = user.size() > 1 ? python_on_path(context) : std::nullopt) {
    std::ranges::stable_partition(
        user, [&](const auto& site) { return python_of(files, site) == name_of(*program); });
  }
  append(sites, user);
  return sites;
}

Strings system_python_sites(Context& context) {
  const auto program = python_on_path(context);
  if (!program) return {};
  const std::string name = name_of(*program);
  return base_sites(context.files, parent_of(parent_of(*program)),
                    matches(any_python, name) ? escape_wildcards(name) : std::string(any_python));
}

}  // namespace nvfind

// Where Python keeps its packages on Linux.
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/pyenv.hpp"
#include "read/search/python_scheme.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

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

/// `home` is where the program was started, which may hold only a link to it. Python knows its prefix by the
/// standard library.
std::string base_prefix(Files& files, const std::string& venv, VenvConfig& config,
                        const std::string& python) {
  const std::string home = files.real(files.enter(config["home"]));
  const auto is_prefix = [&](const std::string& prefix) {
    return std::ranges::any_of(Strings{"lib/", "lib64/"}, [&](const std::string& folder) {
      const Strings landmarks = expand_below(files, prefix, cat(folder, python, "/os.py"));
      return !landmarks.empty() && files.exists(landmarks[0]);
    });
  };
  if (is_prefix(parent_of(home))) return parent_of(home);
  Strings programs = {join_path(venv, "bin/python"), join_path(home, unescape_wildcards(python))};
  for (const char* key : {"executable", "base-executable"}) {
    if (!config[key].empty()) programs.push_back(files.enter(config[key]));
  }
  for (const auto& program : programs) {
    std::string prefix = parent_of(parent_of(files.real(program)));
    if (files.is_file(program) && prefix != files.real(venv)) return prefix;
  }
  return parent_of(home);
}

class PosixScheme final : public PythonScheme {
 public:
  explicit PosixScheme(Context& context) : context_(context), files_(context.files) {}

  PythonHome environment(const std::string& prefix, const Version& version) override {
    Strings sites;
    if (version.parts.size() >= 2)
      sites = sites_of(files_, prefix, cat("python", version.parts[0], ".", version.parts[1]));
    if (sites.empty()) sites = sites_of(files_, prefix, std::string(any_python));
    return {sites, sites.empty() ? std::string(any_python) : escape_wildcards(python_of(files_, sites[0]))};
  }

  Strings base(const std::string& prefix, VenvConfig config, const std::string& python) override {
    return base_sites(files_, base_prefix(files_, prefix, config, python), python);
  }

  Strings user(const std::string& python) override {
    auto base = context_.environment.get("PYTHONUSERBASE");
    if (const auto home = context_.environment.home(); home && !base) base = join_path(*home, ".local");
    return base ? sites_of(files_, files_.enter(*base), python.empty() ? std::string(any_python) : python)
                : Strings();
  }

  std::string directory_on_path() override {
    for (const auto& directory : path_list(context_.target, "PATH")) {
      if (!files_.info(join_path(directory, "python3")).executable) continue;
      if (!has_pyenv_shims(files_, directory)) return directory;
      if (const std::string prefix = pyenv_prefix(context_, directory); !prefix.empty())
        return join_path(prefix, "bin");
    }
    return {};
  }

  PythonHome installed_at(const std::string& directory) override {
    if (directory.empty()) return {};
    const std::string program = files_.real(join_path(directory, "python3"));
    const std::string name = name_of(program);
    const std::string python =
        matches(any_python, name, Case::exact) ? escape_wildcards(name) : std::string(any_python);
    return {base_sites(files_, parent_of(parent_of(program)), python), python};
  }

 private:
  Context& context_;
  Files& files_;
};

}  // namespace

std::unique_ptr<PythonScheme> make_posix_scheme(Context& context) {
  return std::make_unique<PosixScheme>(context);
}

}  // namespace nvfind

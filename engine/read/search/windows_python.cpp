// Where Python keeps its packages on Windows.
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/pyenv.hpp"
#include "read/search/python_scheme.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

class WindowsScheme final : public PythonScheme {
 public:
  explicit WindowsScheme(Context& context) : context_(context), files_(context.files) {}

  PythonHome environment(const std::string& prefix, const Version& version) override {
    PythonHome home{sites_in(prefix), {}};
    if (version.parts.size() >= 2) return {home.sites, cat("Python", version.parts[0], version.parts[1])};
    // Beside python312.dll lies python3.dll, which sorts after it.
    const Strings libraries = expand_below(files_, prefix, "python3<version>.dll");
    if (!libraries.empty()) home.python = name_of(libraries[0]).substr(0, name_of(libraries[0]).find('.'));
    return home;
  }

  /// virtualenv also says where the prefix is, for a `home` that holds only a launcher.
  Strings base(const std::string& /*prefix*/, VenvConfig config, const std::string& /*python*/) override {
    const Strings sites = sites_in(files_.enter(config["home"]));
    return sites.empty() && !config["base-prefix"].empty() ? sites_in(files_.enter(config["base-prefix"]))
                                                           : sites;
  }

  Strings user(const std::string& python) override {
    auto base = context_.environment.get("PYTHONUSERBASE");
    if (const auto data = context_.environment.get("APPDATA"); data && !base) base = *data + "/Python";
    if (!base) return {};
    const std::string folder = cat(python.empty() ? "Python<version>" : python,
                                   context_.target.platform.arch == Arch::aarch64 ? "-arm64" : "");
    Strings sites = expand_below(files_, files_.enter(*base), folder + "/site-packages");
    std::erase_if(sites, [&](const std::string& site) { return !files_.is_directory(site); });
    return sites;
  }

  /// The Store's python.exe is only a shortcut, with no packages beside it.
  std::string directory_on_path() override {
    for (const auto& directory : path_list(context_.target, "PATH")) {
      if (has_pyenv_shims(files_, directory)) {
        if (std::string prefix = pyenv_prefix(context_, directory); !prefix.empty()) return prefix;
      }
      if (files_.exists(join_path(directory, "python.exe")) &&
          (!sites_in(directory).empty() || files_.is_file(join_path(parent_of(directory), "pyvenv.cfg"))))
        return directory;
    }
    return {};
  }

  PythonHome installed_at(const std::string& directory) override {
    return directory.empty() ? PythonHome() : environment(directory, {});
  }

 private:
  Strings sites_in(const std::string& prefix) {
    const std::string site = files_.descend(prefix, "Lib/site-packages");
    return files_.is_directory(site) ? Strings{site} : Strings();
  }

  Context& context_;
  Files& files_;
};

}  // namespace

std::unique_ptr<PythonScheme> make_windows_scheme(Context& context) {
  return std::make_unique<WindowsScheme>(context);
}

}  // namespace nvfind

// Whole paths are asked about here, a call each, and the search never needs the same answers.
#include "read/catalog/layers.hpp"

#include <ranges>

#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "read/catalog/updates.hpp"
#include "read/system/files.hpp"
#include "read/system/input_file.hpp"
#include "read/system/process.hpp"

namespace nvfind {
namespace {

constexpr std::string_view bundled_folder = "share/nvfind/catalog";

/// Where this machine keeps the settings of all its users.
std::string site_folder(const Environment& environment) {
  return Platform::host().is_windows() ? environment.get("ProgramData").value_or("C:/ProgramData") : "/etc";
}

std::optional<std::string> user_directory(const Environment& environment) {
  if (Platform::host().is_windows()) {
    const auto data = environment.get("APPDATA");
    return data ? std::optional(join_path(*data, "nvfind/catalog")) : std::nullopt;
  }
  // The XDG specification has a relative value ignored.
  if (const auto config = environment.get("XDG_CONFIG_HOME"); config && config->starts_with('/')) {
    return join_path(*config, "nvfind/catalog");
  }
  if (const auto home = environment.home()) return join_path(*home, ".config/nvfind/catalog");
  return std::nullopt;
}

class Stacker {
 public:
  explicit Stacker(const Environment& environment) {
    const Shipped shipped = find_shipped();
    layers_.stack = rank_updates(shipped.bundled, find_updates(shipped, environment, layers_.warnings));
  }

  /// A layer at a well-known place, where a file is easily put one folder too high.
  void push_configured(LayerRole role, const std::string& given) {
    const std::string directory = files_.enter(given);
    const std::string above = parent_of(directory);
    const DirectoryListing listing = disk::list(above);
    for (const auto& name : listing.names) {
      if (!identify(name)) continue;
      const std::string path = join_path(above, name);
      layers_.warnings.push_back(as_warning(cause<Why::catalog_misplaced>(path, directory),
                                            files_.exists(join_path(directory, name))
                                                ? Fix("merge it into " + join_path(directory, name))
                                                : step::move_into(path, directory)));
    }
    if (!listing.names.empty() || listing.problem) push(role, directory);
  }

  /// False if it is not a directory.
  bool push_named(LayerRole role, const std::string& given) {
    const std::string directory = files_.enter(given);
    return disk::look_through(directory).type == FileType::directory && push(role, directory);
  }

  void warn(Warning warning) { layers_.warnings.push_back(std::move(warning)); }
  Layers take() { return std::move(layers_); }

 private:
  bool push(LayerRole role, const std::string& directory) {
    const bool is_named = role == LayerRole::variable || role == LayerRole::option;
    if (!is_named && disk::look_through(directory).type == FileType::missing) return false;
    // A directory named twice counts once, at its higher place.
    std::erase_if(layers_.stack, [&](const Layer& lower) {
      return lower.role() != LayerRole::bundled && files_.real(lower.directory()) == files_.real(directory);
    });
    layers_.stack.push_back(Layer::open(role, directory));
    append(layers_.warnings, layers_.stack.back().warnings());
    return true;
  }

  Files files_;
  Layers layers_;
};

}  // namespace

std::optional<std::string> own_prefix() {
  for (const auto& module : process::modules()) {
    if (!module.holds_nvfind || module.path.empty()) continue;
    // A hard link lets anyone choose the directory that a set-uid program appears to be in.
    if (module.is_program && process::is_secure()) break;
    Files files;
    const bool is_resolved = module.is_program && !Platform::host().is_windows();
    const std::string directory =
        parent_of(is_resolved ? module.path : files.real(files.try_enter(module.path)));
    std::string prefix = parent_of(directory);
    if (name_of(directory) == Platform::host().multiarch()) prefix = parent_of(prefix);
    if (disk::look_through(join_path(prefix, bundled_folder)).type == FileType::directory) return prefix;
  }
  return std::nullopt;
}

Shipped find_shipped() {
  const auto prefix = own_prefix();
  Shipped shipped{prefix ? Layer::bundled(join_path(*prefix, bundled_folder)) : Layer::embedded(),
                  join_path(!prefix || *prefix == "/usr" ? "/" : *prefix, "var/lib/nvfind/catalog")};
  if (!prefix && Platform::host().is_windows())
    shipped.update_link = Files().enter(site_folder(Environment({})) + "/nvfind/update/catalog");
  return shipped;
}

std::optional<std::string> current_update(const std::string& link) {
  constexpr std::size_t longest_target = 256;
  const disk::Entry entry = disk::look(link);
  if (entry.type == FileType::missing) return std::nullopt;
  const std::string target =
      entry.type == FileType::regular ? InputFile(link).read(0, longest_target) : entry.link;
  if (target.empty()) return link;
  return root_length(target) > 0 ? target : join_path(parent_of(link), target);
}

std::vector<LayerInfo> describe_layers(const Layers& layers) {
  std::vector<LayerInfo> all;
  for (const Layer& layer : layers.stack) {
    const Version version = layer.version();
    all.push_back({std::string(to_string(layer.role())), layer.directory(),
                   version ? std::optional(version.text) : std::nullopt});
  }
  return all;
}

Layers find_layers(const Options& options, const Environment& environment) {
  Stacker stacker(environment);
  if (!options.isolated)
    stacker.push_configured(LayerRole::site, site_folder(environment) + "/nvfind/catalog");
  if (const auto directory = user_directory(environment))
    stacker.push_configured(LayerRole::user, *directory);
  const Strings listed = Platform::host().split_list(environment.get("NVFIND_CATALOG_PATH").value_or(""));
  for (const auto& directory : std::views::reverse(listed)) {
    if (stacker.push_named(LayerRole::variable, directory)) continue;
    stacker.warn(
        as_warning(cause<Why::catalog_path_useless>(directory),
                   "remove it from NVFIND_CATALOG_PATH, or name the directory that holds the YAML files"));
  }
  for (const auto& directory : std::views::reverse(options.catalogs)) {
    if (directory.empty() || stacker.push_named(LayerRole::option, directory)) continue;
    throw Error(cause<Why::bad_layer>(directory), "name the directory that holds the YAML files");
  }
  return stacker.take();
}

}  // namespace nvfind

#include "read/catalog/updates.hpp"

#include "base/path.hpp"
#include "read/catalog/yaml.hpp"
#include "read/system/files.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

std::optional<std::string> user_data_folder(const Environment& environment) {
  if (Platform::host().is_windows()) return environment.get("APPDATA");
  // The XDG specification has a relative value ignored.
  if (auto data = environment.get("XDG_DATA_HOME"); data && data->starts_with('/')) return data;
  const auto home = environment.home();
  return home ? std::optional(join_path(*home, ".local/share")) : std::nullopt;
}

bool knows_every_key(const Layer& layer) {
  CatalogProblems problems;
  for (const DocumentId& id : layer.documents()) {
    if (const auto file = layer.read(layer.paths(id.type, id.name).at(0), problems))
      read_document(file, id.type, problems);
  }
  return problems.empty();
}

/// The nvfind that an update is for, if this one cannot read it.
Version newer_reader(const Layer& update) {
  const auto note = InstallNote::read(update.directory());
  if (!note) return {};
  if (note->least) return is_newer_than_us(note->least) ? note->least : Version();
  // The release does not say what it needs, and only the nvfind that installed it has validated it.
  return is_newer_than_us(note->installer) && !knows_every_key(update) ? note->installer : Version();
}

}  // namespace

std::optional<std::string> update_link(UpdateScope scope, const Shipped& shipped,
                                       const Environment& environment) {
  if (scope == UpdateScope::own) return shipped.update_link;
  if (scope == UpdateScope::user) {
    const auto folder = user_data_folder(environment);
    return folder ? std::optional(Files().try_enter(*folder + "/nvfind/update/catalog")) : std::nullopt;
  }
  // Not the folder above, which 0.1.0 reads: that release cannot leave out an update that is too new for it.
  if (!Platform::host().is_windows()) return "/var/lib/nvfind/system/catalog";
  return Files().try_enter(Environment({}).get("ProgramData").value_or("C:/ProgramData") +
                           "/nvfind/system/catalog");
}

Version least_nvfind(const Layer& release) {
  CatalogProblems ignored;
  const auto file = release.read(join_path(release.directory(), least_nvfind_file), ignored);
  const NodePtr word = file ? parse_yaml(file, ignored) : nullptr;
  return word ? Version::whole(trim(word->text)) : Version();
}

bool is_newer_than_us(const Version& nvfind_version) {
  std::vector<unsigned> ours = Version::leading(NVFIND_VERSION).parts;
  ours.resize(std::max(ours.size(), nvfind_version.parts.size()));
  return ours < nvfind_version.parts;
}

std::optional<InstallNote> InstallNote::read(const std::string& directory) {
  constexpr std::size_t longest = 4096;
  const InputFile input(join_path(directory, file));
  if (input.problem()) return std::nullopt;
  std::map<std::string, std::string> values;
  for (const auto& line : split(input.read(0, longest), "\r\n")) {
    if (const Strings words = split(line, " "); words.size() == 2) values[words[0]] = words[1];
  }
  if (!values.contains("installer")) return std::nullopt;
  return InstallNote{values["replaced"], Version::whole(values["installer"]),
                     Version::whole(values["least"])};
}

std::string InstallNote::text() const {
  return cat("replaced ", replaced, "\nleast ", least.text, "\ninstaller ", installer.text, "\n");
}

std::vector<Update> find_updates(const Shipped& shipped, const Environment& environment,
                                 std::vector<Warning>& warnings) {
  std::vector<Update> updates;
  for (const UpdateScope scope : all_scopes) {
    const auto link = update_link(scope, shipped, environment);
    // Through the link's target, so that an update in mid-call cannot mix two releases.
    const auto directory = link && !link->empty() ? current_update(*link) : std::nullopt;
    const FileType type = directory ? disk::look_through(*directory).type : FileType::missing;
    // A process that has dropped its privileges often keeps the HOME of another user.
    if (!directory || type == FileType::missing ||
        (type == FileType::unreadable && scope == UpdateScope::user))
      continue;
    const Layer layer = Layer::open(LayerRole::update, *directory);
    if (const Version needed = newer_reader(layer)) {
      warnings.push_back(as_warning(cause<Why::update_too_new>(*directory, needed.text, NVFIND_VERSION),
                                    "upgrade this copy of nvfind"));
      continue;
    }
    append(warnings, layer.warnings());
    updates.push_back({scope, layer, layer.version()});
  }
  return updates;
}

std::vector<Layer> rank_updates(const Layer& bundled, std::vector<Update> updates) {
  if (updates.empty()) return {bundled};
  std::ranges::sort(updates, {}, [](const Update& each) { return std::tie(each.version.parts, each.scope); });
  const Version own = bundled.version();
  std::vector<Layer> stack;
  stack.reserve(updates.size() + 1);
  for (const Update& update : updates) stack.push_back(update.layer);
  const auto older =
      std::ranges::count_if(updates, [&](const Update& each) { return each.version.parts < own.parts; });
  stack.insert(stack.begin() + older, bundled);
  return stack;
}

}  // namespace nvfind

#include "admin/updates/update_store.hpp"

#include <boost/filesystem/operations.hpp>
#include <ranges>
#include <set>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/disk_path.hpp"
#include "read/system/durable.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_kept_releases = 5;

void copy_release(const Layer& release, const Version& version, const InstallNote& note,
                  const std::string& destination, durable::Readers readers) {
  std::set<std::string> folders = {destination, parent_of(destination)};
  durable::make_directories(destination, readers);
  durable::write_new(join_path(destination, "VERSION"), version.text + "\n", readers);
  for (const DocumentId& id : release.documents()) {
    const std::string path = release.paths(id.type, id.name).at(0);
    CatalogProblems problems;
    const auto file = release.read(path, problems);
    if (!file) throw BadCatalog(problems);
    const std::string copy = join_path(destination, below(path, release.directory()));
    durable::make_directories(parent_of(copy), readers);
    durable::write_new(copy, file->text, readers);
    folders.insert({parent_of(copy), parent_of(parent_of(copy))});
  }
  durable::write_new(join_path(destination, InstallNote::file), note.text(), readers);
  for (const auto& folder : folders) durable::sync_directory(folder);
}

/// It is renamed first, so that no rollback can come to a release that is half removed.
void discard_release(const std::string& directory) {
  const std::string doomed = join_path(parent_of(directory), ".removed");
  disk::remove_quietly(doomed);
  boost::system::error_code left_for_next_install;
  boost::filesystem::rename(disk::native(directory), disk::native(doomed), left_for_next_install);
  disk::remove_quietly(doomed);
}

LayerInfo describe_update(const std::string& directory) {
  return describe_layers({{Layer::open(LayerRole::update, directory)}, {}}).at(0);
}

std::string required_link(UpdateScope scope, const Options& options) {
  const Environment environment(options);
  const std::string link = update_link(scope, find_shipped(), environment).value_or("");
  if (link.empty())
    throw Error(cause<Why::no_user_directory>(Platform::host().is_windows() ? "APPDATA" : "HOME"));
  return link;
}

}  // namespace

UpdateStore::UpdateStore(UpdateScope scope, const Options& options)
    : scope_(scope),
      link_(required_link(scope, options)),
      releases_(join_path(parent_of(link_), "releases")) {}

std::map<unsigned, std::string> UpdateStore::numbered() const {
  std::map<unsigned, std::string> names;
  for (const auto& name : disk::list(releases_).names) {
    if (const Version number = Version::whole(name); number.parts.size() == 1) names[number.parts[0]] = name;
  }
  return names;
}

/// The current release's name, then that of the one that it replaced, and so on.
Strings UpdateStore::history() const {
  Strings names;
  std::string wanted = name_of(current_update(link_).value_or(""));
  bool takes_any = false;
  const auto all = numbered();
  for (const auto& [number, name] : std::views::reverse(all)) {
    if (name != wanted && !takes_any) continue;
    names.push_back(name);
    const auto note = InstallNote::read(join_path(releases_, name));
    // 0.1.0 noted nothing, and kept only the release that it replaced.
    takes_any = !note;
    wanted = note ? note->replaced : "";
  }
  return names;
}

std::vector<KeptRelease> UpdateStore::kept() const {
  const Strings reached = history();
  std::vector<KeptRelease> releases;
  const auto add = [&](const std::string& name, const char* state) {
    const LayerInfo layer = describe_update(join_path(releases_, name));
    releases.push_back({scope_, state, layer.directory, layer.version});
  };
  for (const auto& name : reached) add(name, name == reached[0] ? "current" : "previous");
  for (const auto& [number, name] : numbered()) {
    if (!has(reached, name) && InstallNote::read(join_path(releases_, name))) add(name, "withdrawn");
  }
  return releases;
}

void UpdateStore::install(const Layer& release, const Version& version) const {
  // The other scopes are for every user, whatever the umask of the one who installs.
  const auto readers = scope_ == UpdateScope::user ? durable::Readers::usual : durable::Readers::all;
  durable::make_directories(releases_, readers);
  const durable::DirectoryLock lock(releases_);
  const auto old = numbered();
  Strings staying = history();
  staying.resize(std::min(staying.size(), most_kept_releases - 1));
  const std::string next = cat(old.empty() ? 1 : old.rbegin()->first + 1);
  const InstallNote note{staying.empty() ? "" : staying[0], Version::leading(NVFIND_VERSION),
                         least_nvfind(release)};
  try {
    copy_release(release, version, note, join_path(releases_, next), readers);
  } catch (...) {
    disk::remove_quietly(join_path(releases_, next));
    throw;
  }
  durable::replace_link(link_, join_path(name_of(releases_), next));
  for (const auto& [number, name] : old) {
    if (!has(staying, name)) discard_release(join_path(releases_, name));
  }
}

/// The withdrawn release's files stay, since running programs read their catalog as they need it.
std::optional<RolledBack> UpdateStore::roll_back() const {
  if (!current_update(link_)) return std::nullopt;
  const durable::DirectoryLock lock(releases_);
  const auto current = current_update(link_);
  if (!current) return std::nullopt;
  const Strings reached = history();
  RolledBack result{scope_, describe_update(*current), {}};
  if (reached.size() < 2) {
    durable::remove_link(link_);
  } else {
    durable::replace_link(link_, join_path(name_of(releases_), reached[1]));
    result.restored = describe_update(join_path(releases_, reached[1]));
  }
  return result;
}

}  // namespace nvfind

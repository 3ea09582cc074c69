// A release is copied into a numbered directory of its own, and one rename then points the update's link at
// it.
#include <set>
#include <system_error>

#include "admin/validate.hpp"
#include "base/path.hpp"
#include "system/commands.hpp"
#include "system/durable.hpp"
#include "system/files.hpp"

namespace nvfind {
namespace {

void copy_release(const Layer& release, const Version& version, const std::string& destination) {
  std::set<std::string> folders = {destination, parent_of(destination)};
  durable::make_directories(destination);
  durable::write_new(join_path(destination, "VERSION"), version.text + "\n");
  for (const DocumentId& id : release.documents()) {
    const std::string path = release.paths(id.type, id.name).at(0);
    CatalogProblems problems;
    const auto file = release.read(path, problems);
    if (!file) throw BadCatalog(problems);
    const std::string copy = join_path(destination, below(path, release.directory()));
    durable::make_directories(parent_of(copy));
    durable::write_new(copy, file->text);
    folders.insert({parent_of(copy), parent_of(parent_of(copy))});
  }
  for (const auto& folder : folders) durable::sync_directory(folder);
}

void put_in_place(const Layer& release, const Version& version, const std::string& link) {
  const std::string releases = join_path(parent_of(link), "releases");
  durable::make_directories(releases);
  const durable::DirectoryLock lock(releases);
  Files files;
  const std::string previous = name_of(current_update(link).value_or(""));
  std::map<unsigned, std::string> numbered;
  for (const auto& name : files.list(releases).names) {
    if (const Version number = Version::whole(name); number.parts.size() == 1)
      numbered[number.parts[0]] = name;
  }
  const std::string next = cat(numbered.empty() ? 1 : numbered.rbegin()->first + 1);
  try {
    copy_release(release, version, join_path(releases, next));
  } catch (...) {
    disk::remove_quietly(join_path(releases, next));
    throw;
  }
  durable::replace_link(link, join_path(name_of(releases), next));
  // The previous one stays, since running programs read their catalog as they need it.
  for (const auto& [number, name] : numbered) {
    if (name != previous) disk::remove_quietly(join_path(releases, name));
  }
}

}  // namespace

Installed install_catalog(const std::string& directory) {
  Files files;
  const std::string source = files.enter(directory);
  if (directory.empty() || !files.is_directory(source)) throw Error(cause<Why::bad_release>(directory));
  const Shipped shipped = find_shipped();
  const Layers layers{{shipped.bundled, Layer::open(LayerRole::update, source)}, {}};
  const Layer& release = layers.stack[1];
  const Validation validation =
      validate_layers(layers, [](const Layer& layer) { return layer.role() == LayerRole::update; });
  if (!validation.problems.empty()) throw validation.error();
  if (validation.files == 0) throw Error(cause<Why::empty_release>(directory));

  const Version bundled = layers.stack[0].version();
  const Version own = release.version();
  const Version& version = own ? own : bundled;
  const std::string& link = shipped.update_link;
  const auto current = current_update(link);
  const Version previous = current ? Layer::open(LayerRole::update, *current).version() : Version();
  try {
    put_in_place(release, version, link);
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::cannot_install>(failure.what()),
                command::let_write(failure.code(), parent_of(link)));
  }

  Installed installed{{"update", link, version.text}, validation.warnings};
  if (!own) installed.warnings.push_back(as_warning(cause<Why::no_version_file>(directory, bundled.text)));
  if (version.parts < bundled.parts) {
    installed.warnings.push_back(as_warning(cause<Why::older_than_bundled>(version.text, bundled.text)));
  }
  if (version.parts < previous.parts)
    installed.warnings.push_back(as_warning(cause<Why::older_than_previous>(version.text, previous.text)));
  return installed;
}

}  // namespace nvfind

#include "admin/updates/release.hpp"

#include "read/system/files.hpp"
#include "read/validate/validate.hpp"

namespace nvfind {
namespace {

/// The files of an archive are named after it, since their temporary directory will be gone.
void name_after_archive(Validation& validation, const std::string& directory, const std::string& archive) {
  for (CatalogProblem& problem : validation.problems) {
    problem.file = replace_all(problem.file, directory, archive);
    problem.message = replace_all(problem.message, directory, archive);
  }
  for (Warning& warning : validation.warnings) {
    for (auto& [name, value] : warning.cause.facts) value = replace_all(value, directory, archive);
    warning = as_warning(warning.cause, warning.steps);
  }
}

}  // namespace

CatalogRelease::CatalogRelease(const std::string& given, const std::string& sha256, const Layer& bundled)
    : layer_(Layer::open(LayerRole::update, open(given, sha256))), version_(layer_.version()) {
  // First, since complaints about keys that we do not know would hide the cause.
  if (const Version least = least_nvfind(layer_); is_newer_than_us(least))
    throw Error(cause<Why::release_too_new>(given, least.text, NVFIND_VERSION), "upgrade nvfind");
  Validation validation = validate_layers({{bundled, layer_}, {}},
                                          [](const Layer& each) { return each.role() == LayerRole::update; });
  if (unpacked_) name_after_archive(validation, layer_.directory(), given);
  if (!validation.problems.empty()) throw validation.error();
  if (validation.files == 0) throw Error(cause<Why::empty_release>(given));
  warnings_ = std::move(validation.warnings);

  const Version usual = bundled.version();
  if (!version_) {
    version_ = usual;
    warnings_.push_back(as_warning(cause<Why::no_version_file>(given, usual.text)));
  } else if (version_.parts < usual.parts) {
    warnings_.push_back(as_warning(cause<Why::older_than_bundled>(version_.text, usual.text)));
  }
}

std::string CatalogRelease::open(const std::string& given, const std::string& sha256) {
  Files files;
  std::string path = files.enter(given);
  if (!given.empty() && files.is_file(path)) return unpacked_.emplace(path, given, sha256).directory();
  if (given.empty() || !files.is_directory(path)) throw Error(cause<Why::bad_release>(given));
  if (!sha256.empty())
    throw Error(cause<Why::bad_argument>(cat("--sha256 is for an archive, and ", given, " is a directory")));
  return path;
}

Layers CatalogRelease::in_place(UpdateScope scope, const Options& options) const {
  const Shipped shipped = find_shipped();
  Layers layers;
  std::vector<Update> updates = find_updates(shipped, Environment(options), layers.warnings);
  std::erase_if(updates, [&](const Update& update) { return update.scope == scope; });
  updates.push_back({scope, layer_, version_});
  layers.stack = rank_updates(shipped.bundled, std::move(updates));
  std::ranges::copy_if(find_layers(options).stack, std::back_inserter(layers.stack),
                       [](const Layer& each) { return !each.is_shipped(); });
  return layers;
}

}  // namespace nvfind

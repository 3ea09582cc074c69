#include "act/inventory/inventory.hpp"

#include "act/doctor/survey.hpp"
#include "act/inventory/recognise.hpp"
#include "base/path.hpp"
#include "read/search/sites.hpp"
#include "read/system/input_file.hpp"
#include "read/system/sha256.hpp"

namespace nvfind {
namespace {

/// `sources` has where to read each file.
void add_hashes(Inventory& inventory, const Strings& sources, const InventoryOptions& how) {
  std::uint64_t total = 0;
  std::uint64_t done = 0;
  for (const InventoryFile& file : inventory.files) total += file.size;
  const auto count = [&](std::size_t bytes) {
    done += bytes;
    if (how.progress) how.progress(done, total);
  };
  count(0);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const InputFile file(sources[i]);
    if (const std::string hash = file.problem() ? "" : sha256_of(file, count); !hash.empty()) {
      inventory.files[i].sha256 = hash;
    } else {
      inventory.warnings.push_back(as_warning(
          cause<Why::not_scanned>(sources[i], file.problem() ? file.problem() : cause<Why::cut_short>())));
    }
  }
}

class Stocktaker {
 public:
  explicit Stocktaker(Session& session) : context_(session.context) {}

  void add_found(const Surveyed& item) {
    if (item.subject.part->kind == Kind::headers) return;
    for (const Candidate* candidate : item.candidates) {
      if (candidate != item.winner && context_.files.read(candidate->real, 2) == "#!")
        continue;  // A wrapper.
      add_candidate(*candidate, candidate == item.winner);
      if (!candidate->is_wheel && !item.subject.part->driver &&
          !context_.installations.is_shared(candidate->installation))
        add_once(roots, candidate->installation);
      add_once(folders, candidate->real_directory);
    }
    for (const Look& look : item.looks()) {
      if (look.outcome == Outcome::refused && context_.files.is_file(look.path)) add(item.subject, look.path);
    }
  }

  /// Links are not followed, so each file is met once, and the tree is never left.
  void walk(const std::string& directory, bool with_folders) {
    const bool is_of_kernel = has(Strings{"/proc", "/sys", "/dev"}, context_.files.on_target(directory));
    if (is_of_kernel || (with_folders && !walked_.insert(directory).second)) return;
    DirectoryListing listing = disk::list(directory);
    if (listing.problem) add_once(warnings_, as_warning(cause<Why::not_scanned>(directory, listing.problem)));
    std::ranges::sort(listing.names);
    for (const auto& name : listing.names) {
      const std::string path = join_path(directory, name);
      const FileType type = disk::look(path).type;
      if (type == FileType::directory && with_folders) walk(path, true);
      if (type != FileType::regular || !recogniser_.may_matter(name) || files_.contains(path)) continue;
      // The folder of a file may hold a whole system's libraries, of which only the names are looked at.
      if (!with_folders && !context_.catalog.request_for_library(link_name_of(name))) continue;
      if (auto found = recogniser_.what_is(path); !found.empty()) files_[path] = std::move(found);
    }
  }

  Inventory finish(const InventoryOptions& how, const std::string& under) {
    Inventory inventory{{}, std::move(warnings_)};
    for (const auto& [path, found] : files_) {
      for (const InventoryFile& file : found) {
        if ((how.all || file.is_taken) && is_inside(path, under)) inventory.files.push_back(file);
      }
    }
    std::ranges::stable_sort(inventory.files, {}, [](const InventoryFile& file) { return lower(file.name); });
    Strings sources;
    for (const InventoryFile& file : inventory.files) sources.push_back(file.path);
    if (how.with_hashes) add_hashes(inventory, sources, how);
    return inventory;
  }

  Strings roots;    ///< The installations that have been met.
  Strings folders;  ///< Those of the files that have been met.

 private:
  void add_candidate(const Candidate& candidate, bool is_taken) {
    Strings paths = {candidate.found.path};
    for (const CompanionFile& companion : candidate.companions) paths.push_back(companion.path);
    for (const auto& path : paths) {
      InventoryFile& file = add(candidate.subject, path);
      file.is_taken = file.is_taken || is_taken;
      // A companion's own name may say less, or that it is of another release.
      if (candidate.version &&
          (path == paths[0] || candidate.version.text.starts_with(file.version.value_or(""))))
        file.version = candidate.version.text;
      if (candidate.cuda.text()) file.cuda = candidate.cuda.text();
      if (candidate.found.place.is_inside_package && !file.copy && !file.package) file.copy = "vendored";
    }
  }

  InventoryFile& add(Subject subject, const std::string& path) {
    std::vector<InventoryFile>& known = files_[context_.files.real(path)];
    return known.empty() ? known.emplace_back(recogniser_.describe(subject, path)) : known[0];
  }

  Context& context_;
  Recogniser recogniser_{context_};
  std::map<std::string, std::vector<InventoryFile>> files_;  ///< By real path.
  std::set<std::string> walked_;
  std::vector<Warning> warnings_;
};

}  // namespace

Inventory take_inventory(Options options, Catalog& catalog, const InventoryOptions& how) {
  options.this_process = false;
  Session session(options, catalog, {.depth = Depth::companions, .detail = Detail::survey});
  Context& context = session.context;
  Files& files = context.files;
  require_readable_options(context);
  const std::string under = how.under.empty() ? "" : files.enter(how.under);
  if (!under.empty() && !files.is_directory(under))
    throw Error(cause<Why::bad_path>(
        how.under, files.exists(under) ? cause<Why::not_directory>() : cause<Why::absent>()));

  Stocktaker stock(session);
  for (const Surveyed& item : take_survey(session)) {
    // An audit must not pass for whole if an entry was left out.
    const auto& error = item.attempt.error;
    if (error && (error->code() == ErrorCode::usage || error->code() == ErrorCode::bad_catalog))
      throw Error(*error);
    if (item.subject.entry != nullptr) stock.add_found(item);
  }
  if (!under.empty()) {
    stock.walk(files.real(under), true);
  } else if (how.all) {
    Strings trees = all_sites(context);
    append(trees, stock.roots);
    if (const std::string conda = active_conda(context); !conda.empty()) trees.push_back(conda);
    for (const auto& tree : trees) {
      if (files.is_directory(tree)) stock.walk(files.real(tree), true);
    }
    for (const auto& folder : stock.folders) stock.walk(folder, false);
  }
  return stock.finish(how, under.empty() ? "" : files.real(under));
}

Inventory inventory_of_bundle(const Options& options, Catalog& catalog, const Bundle& bundle,
                              const InventoryOptions& how) {
  Session session(options, catalog);
  Recogniser recogniser(session.context);
  Inventory inventory;
  Strings sources;
  for (const BundledFile& each : bundle.files) {
    if (!each.link.empty()) continue;
    const std::string source = session.context.files.real(each.source);
    auto found =
        recogniser.may_matter(name_of(source)) ? recogniser.what_is(source) : std::vector<InventoryFile>();
    if (found.empty() || found[0].copy == "static")
      found.insert(found.begin(), recogniser.describe_other(source));
    for (InventoryFile& file : found) {
      file.path = each.path;
      inventory.files.push_back(std::move(file));
      sources.push_back(bundle.written ? join_path(bundle.directory, each.path) : source);
    }
  }
  if (how.with_hashes) add_hashes(inventory, sources, how);
  return inventory;
}

}  // namespace nvfind

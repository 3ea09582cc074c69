#include "read/validate/validate.hpp"

#include <ranges>
#include <tuple>

#include "base/fault.hpp"
#include "base/path.hpp"
#include "read/catalog/catalog.hpp"
#include "read/catalog/chains.hpp"
#include "read/catalog/gpu_names.hpp"
#include "read/catalog/updates.hpp"
#include "read/system/files.hpp"
#include "read/validate/doubts.hpp"

namespace nvfind {
namespace {

bool is_for_people(const std::string& name) {
  const std::string capitals = upper(name);
  return capitals.ends_with(".MD") ||
         std::ranges::any_of(Strings{"README", "LICENSE", "NOTICE", "CHANGE"},
                             [&](const auto& start) { return capitals.starts_with(start); });
}

CatalogProblem never_read(const std::string& path, const std::string& relative) {
  std::string why = "an entry is NAME.yaml or NAME.yml, with only letters, digits and _ . + - in NAME";
  if (identify(name_of(relative))) why = "an entry lies at the top of its layer, or one folder down";
  if (relative.starts_with("search/"))
    why = "search/ holds order.yaml, rules.yaml, sources/NAME.yaml and layouts/NAME.yaml";
  return {path, 1, 1, "no layer would read this file: " + why, {}};
}

class Validator {
 public:
  explicit Validator(const Layers& layers) : layers_(layers), whole_(layers, Platform::host()) {}

  void check_layer(std::size_t index) {
    const Layer& layer = layers_.stack[index];
    // Its files are read over the layers below it alone, so that a higher file cannot hide their faults.
    const auto bundled = std::ranges::find(layers_.stack, LayerRole::bundled, &Layer::role);
    const auto top = std::max(layers_.stack.begin() + static_cast<std::ptrdiff_t>(index), bundled);
    for (const Platform platform : Platform::all()) {
      Catalog below({{layers_.stack.begin(), top + 1}, {}}, platform);
      for (const DocumentId& id : affected_by(layer, below))
        guarded([&](CatalogProblems& found) { check_document(below, id, found); });
    }
    for (const DocumentId& id : layer.documents()) {
      validation_.files += layer.paths(id.type, id.name).size();
      guarded([&](CatalogProblems& /*found*/) { check_use(layer, id); });
    }
    if (files_.is_directory(layer.directory())) check_folder(layer, {}, 0);
  }

  Validation finish() {
    CatalogProblems& problems = validation_.problems;
    append(problems, chains_.problems());
    std::ranges::sort(problems, {}, [](const CatalogProblem& each) {
      return std::tie(each.file, each.line, each.column, each.message);
    });
    problems.erase(std::ranges::unique(problems).begin(), problems.end());
    return std::move(validation_);
  }

 private:
  template <class Check>
  void guarded(Check check) {
    CatalogProblems found;
    try {
      check(found);
    } catch (const BadCatalog& failure) {
      append(found, failure.problems());
    }
    append(validation_.problems, found);
  }

  /// Its own documents; and all entries if it has a layout or replaces the rules, which any of them may use.
  static std::vector<DocumentId> affected_by(const Layer& layer, const Catalog& catalog) {
    std::vector<DocumentId> ids = layer.documents();
    const bool is_felt_by_all = std::ranges::any_of(ids, [&](const DocumentId& id) {
      CatalogProblems ignored;
      return id.type == Document::layout ||
             (id.type == Document::rules && catalog.merge(id.type, id.name, ignored).files.size() == 1);
    });
    for (const auto& name : is_felt_by_all ? catalog.names() : Strings()) {
      if (layer.paths(Document::entry, name).empty()) ids.push_back({Document::entry, name});
    }
    return ids;
  }

  static void check_machine(Catalog& catalog, CatalogProblems& found) {
    const NodePtr rules = catalog.merge(Document::rules, "rules", found).node;
    if (!rules) return;
    const Node& machine = (*rules)["machine"];
    const auto fault = fault_of([&] {
      stated_gpus(catalog, machine["gpus"].texts(), "'gpus'");
      stated_driver(machine["driver"].text, "'driver'");
    });
    if (fault && fault->code() == ErrorCode::usage)
      found.push_back(problem_at(machine.mark, to_string(fault->cause())));
  }

  static void check_document(Catalog& catalog, const DocumentId& id, CatalogProblems& found) {
    if (id.type == Document::entry) {
      catalog.read_entry(id.name, found);
    } else if (id.type == Document::source) {
      catalog.read_source(id.name, found);
    } else if (id.type == Document::rules) {
      catalog.rules();
      if (id.name == "rules.gpus") catalog.gpu_rules();
      if (id.name == "rules.programs") catalog.programs();
      if (id.name == "rules") check_machine(catalog, found);
    } else {
      std::ignore = catalog.merge(id.type, id.name, found);
    }
  }

  /// What a document says of others, or others of it, with all the layers in place.
  void check_use(const Layer& layer, const DocumentId& id) {
    warn_of_disabling(whole_, id, validation_.warnings);
    warn_of_dropped_keys(whole_, id, validation_.warnings);
    warn_of_idle_text(whole_, layer, id, validation_.warnings);
    if (id.type == Document::entry) {
      if (const Entry* entry = leniently(id.name)) {
        chains_.check(*entry);
        warn_of_idle_keys(whole_, *entry, validation_.warnings);
      }
    } else if (id.type == Document::order) {
      for (const SourceName& name : whole_.all_sources())
        guarded([&](CatalogProblems& /*found*/) { whole_.source(name); });
    } else if (id.type == Document::source) {
      bool listed = false;
      for (const SourceName& each : whole_.all_sources()) {
        if (lower(each.name) != lower(id.name)) continue;
        listed = true;
        if (each.fault) validation_.problems.push_back(*each.fault);
      }
      if (listed || layer.is_shipped() || whole_.source({id.name, {}}) == nullptr) return;
      validation_.problems.push_back({layer.paths(id.type, id.name).at(0),
                                      1,
                                      1,
                                      cat("search/order.yaml does not list '", id.name,
                                          "', so it is never searched; give it 'before' or 'after'"),
                                      {}});
    }
  }

  /// As much of an entry as can be read, so that one fault does not hide the next.
  const Entry* leniently(const std::string& name) {
    auto [known, is_new] = entries_.try_emplace(lower(name));
    std::optional<Entry>& entry = known->second;
    if (is_new) {
      CatalogProblems ignored;
      entry = whole_.read_entry(name, ignored);
      if (entry && entry->parts.empty()) entry.reset();
    }
    return entry ? &*entry : nullptr;
  }

  const Entry* follow(const Dependency& dependency) {
    const Entry* entry = leniently(dependency.name);
    if (bad_references_ >= most_problems) return entry;
    if (const auto problem = whole_.check_reference(dependency, entry)) {
      validation_.problems.push_back(*problem);
      ++bad_references_;
    }
    return entry;
  }

  void check_least_version(const Layer& layer, const std::string& path) {
    const Version least = least_nvfind(layer);
    if (least && !is_newer_than_us(least)) return;
    const std::string why =
        least ? to_string(cause<Why::release_too_new>(layer.directory(), least.text, NVFIND_VERSION))
              : "expected a version of nvfind, such as " NVFIND_VERSION;
    validation_.problems.push_back({path, 1, 1, why, {}});
  }

  void check_folder(const Layer& layer, const std::string& folder, int depth) {
    constexpr int deepest = 4;
    const std::string directory = join_path(layer.directory(), folder);
    const DirectoryListing& listing = files_.list(directory);
    if (listing.problem)
      validation_.problems.push_back({directory, 1, 1, "the directory " + to_string(listing.problem), {}});
    for (const auto& name : listing.names) {
      const std::string relative = folder.empty() ? name : join_path(folder, name);
      const std::string path = join_path(directory, name);
      if (is_leftover(name) || is_for_people(name) || identify(relative)) continue;
      if (relative == least_nvfind_file) {
        check_least_version(layer, path);
      } else if (relative == "VERSION") {
        if (!layer.version())
          validation_.problems.push_back({path, 1, 1, "expected a version such as 2027.1.0", {}});
      } else if (files_.is_directory(path) && depth < deepest) {
        check_folder(layer, relative, depth + 1);
      } else {
        validation_.problems.push_back(never_read(path, relative));
      }
    }
  }

  const Layers& layers_;
  Catalog whole_;
  Files files_;
  std::map<std::string, std::optional<Entry>> entries_;
  ChainCheck chains_{[this](const Dependency& dependency) { return follow(dependency); }};
  std::size_t bad_references_ = 0;
  Validation validation_;
};

/// The files of a path that is not a whole layer: one file, or the search folder or a folder of it.
void collect_files(Files& files, const std::string& path, Strings& loose) {
  if (!files.is_directory(path)) return loose.push_back(path);
  for (const auto& name : files.list(path).names) {
    if (!is_leftover(name) && !is_for_people(name)) collect_files(files, join_path(path, name), loose);
  }
}

}  // namespace

Validation validate_layers(const Layers& layers, const std::function<bool(const Layer&)>& chosen) {
  Validator validator(layers);
  for (std::size_t i = 0; i < layers.stack.size(); ++i) {
    if (chosen(layers.stack[i])) validator.check_layer(i);
  }
  return validator.finish();
}

Validation validate_catalog(const Strings& paths, const Options& options) {
  Layers layers = find_layers(options);
  Files files;
  Strings loose;
  for (const auto& given : std::views::reverse(paths)) {
    const std::string path = files.enter(given);
    if (!files.exists(path)) throw Error(cause<Why::bad_path>(given, cause<Why::absent>()));
    if (!files.is_directory(path) || name_of(path) == "search" || name_of(parent_of(path)) == "search") {
      collect_files(files, path, loose);
      // The search files name each other.
      for (const auto& search : {path, parent_of(path), parent_of(parent_of(path))}) {
        if (name_of(search) == "search")
          layers.stack.push_back(Layer::open(LayerRole::context, parent_of(search)));
      }
      continue;
    }
    std::erase_if(layers.stack, [&](const Layer& layer) {
      return layer.role() != LayerRole::bundled && files.real(layer.directory()) == files.real(path);
    });
    layers.stack.push_back(Layer::open(LayerRole::argument, path));
  }
  layers.stack.push_back(Layer::of_files(loose));
  Validation validation = validate_layers(
      layers, [&](const Layer& layer) { return paths.empty() || layer.role() == LayerRole::argument; });
  for (const auto& path : loose) {
    if (!identify(name_of(path))) validation.problems.push_back(never_read(path, name_of(path)));
  }
  if (paths.empty()) append(validation.warnings, layers.warnings);
  return validation;
}

Error Validation::error() const {
  Cause why =
      cause<Why::catalog_faults>(cat(problems.size(), problems.size() == 1 ? " problem" : " problems"));
  std::string message = to_string(why);
  // Each starts a line, as a compiler's do, so that editors can follow them.
  for (const CatalogProblem& problem : problems) {
    message += "\n" + to_string(problem);
    why.grounds.push_back(cause_of(problem));
  }
  return {message, why};
}

std::vector<LayerInfo> catalog_layers(const Options& options) {
  return describe_layers(find_layers(options));
}

}  // namespace nvfind

// Gives a set the shape of a toolkit, finds the tree's place, and says which variables lead to it.
#include "act/build/library_path.hpp"
#include "act/trees/growing_set.hpp"
#include "act/trees/own_directory.hpp"
#include "act/trees/stock_tree.hpp"
#include "act/trees/toolkit_set.hpp"
#include "act/trees/tree_aids.hpp"
#include "base/path.hpp"
#include "decide/check/host_compiler.hpp"
#include "decide/fixes/option_words.hpp"
#include "decide/plan/resolve.hpp"
#include "read/packages/manifest.hpp"

namespace nvfind {
namespace {

/// FNV-1a, since a tree's name must be the same from every build of nvfind.
std::string digest_of(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
  std::string digits;
  for (unsigned shift = 0; shift < 64; shift += 8) digits += hex_of(static_cast<char>(hash >> shift));
  return digits;
}

class ToolkitMaker {
 public:
  ToolkitMaker(Session& session, const ToolkitOptions& options)
      : session_(session),
        context_(session.context),
        options_(options),
        tree_(session),
        aids_(session, tree_.rules()) {}

  [[nodiscard]] const TreeRules& rules() const { return tree_.rules(); }

  Toolkit make(ToolkitSet set, const Requests& requests) {
    toolkit_.left_out = std::move(set.left_out);
    toolkit_.missing = std::move(set.missing);
    toolkit_.warnings = std::move(set.warnings);
    for (const File& file : set.plan.files) add(file);
    for (const File& file : set.plan.system_libraries) {
      if (file.preload && !file.driver) tree_.add(file);
    }
    choose_host_compiler(set.plan);
    toolkit_.directory =
        options_.directory.empty() && !options_.copy && aids_.can_do_without_files() ? stock_root() : "";
    if (toolkit_.directory.empty()) {
      for (const Subject driver : set.drivers) tree_.add_stub(driver);
      DirectoryContents contents{tree_.finish(options_.copy), version_files()};
      aids_.add_files(contents, toolkit_);
      put_in_place(contents, requests);
    } else {
      toolkit_.state = ToolkitState::stock;
      add_variables();
    }
    return std::move(toolkit_);
  }

 private:
  void add(const File& file) {
    if (file.driver) return;
    toolkit_.files.push_back(file);
    toolkit_.files.back().needs.clear();
    const std::string path = tree_.add(file);
    aids_.note(file, path);
    if (file.kind == Kind::program && file.name == rules().compiler) compiler_ = path;
    if (!has(rules().core, file.request)) return;
    if (file.cuda.value_or("").size() > toolkit_.cuda.value_or("").size() || path == compiler_)
      toolkit_.cuda = file.cuda;
    core_.emplace_back(file.kind == Kind::headers ? join_path(path, below(file.stamp.path, file.path))
                                                  : join_path(parent_of(path), link_name_of(name_of(path))),
                       file.stamp.path);
  }

  void choose_host_compiler(const Plan& plan) {
    Strings include_directories;
    std::string compiler;
    for (const File& file : plan.files) {
      if (file.kind == Kind::headers) include_directories.push_back(file.path);
      if (file.kind == Kind::program && file.name == rules().compiler) compiler = file.path;
    }
    if (compiler.empty()) return;
    HostCompiler host = host_compiler_for(session_, compiler, include_directories);
    toolkit_.variables = std::move(host.variables);
    append(toolkit_.warnings, host.warnings);
  }

  /// The installation that has the whole set in it, and the core where builds look; empty if there is none.
  std::string stock_root() {
    Files& files = context_.files;
    if (core_.size() < rules().core.size()) return {};
    for (std::string root = parent_of(files.real(core_[0].second)); root != parent_of(root);
         root = parent_of(root)) {
      const auto is_in_place = [&](const auto& each) {
        return files.same_file(files.descend(root, tree_.stock_name(each.first)), each.second);
      };
      const auto is_in_it = [&](const File& file) {
        return file.role == Role::system || is_inside(files.real(file.stamp.path), root);
      };
      if (!has(context_.catalog.rules().shared_roots, files.on_target(root)) &&
          std::ranges::all_of(core_, is_in_place) && std::ranges::all_of(toolkit_.files, is_in_it))
        return root;
    }
    return {};
  }

  std::map<std::string, std::string> version_files() {
    const SearchRules& search = context_.catalog.rules();
    std::map<std::string, std::string> versions;
    for (const File& file : toolkit_.files) {
      const auto subject = subject_of(context_.catalog, file);
      const auto package = subject ? package_for(subject->part->conda, {}) : std::nullopt;
      if (package && file.release && !file.release->ends_with('*'))
        versions.emplace(replace_all(*package, "-", "_"), *file.release);
    }
    // CMake takes only a version of three numbers, and without a compiler it looks for the older file.
    const std::vector<unsigned> cuda = Version::leading(toolkit_.cuda.value_or("")).parts;
    if (cuda.size() == 2) versions[search.manifest_key] = cat(cuda[0], ".", cuda[1], ".0");
    std::map<std::string, std::string> texts = {{search.manifest_file, manifest_text(versions)}};
    if (compiler_.empty() && cuda.size() == 2)
      texts[search.version_text] = cat("CUDA Version ", versions[search.manifest_key], "\n");
    return texts;
  }

  [[nodiscard]] Strings command_for(const Requests& requests) const {
    Strings words = {"toolkit"};
    for (const Request& request : requests) words.push_back(request.text());
    const Options& given = context_.options;
    append(words, search_words(given));
    if (!given.target.empty()) append(words, {"--target", given.target});
    if (!given.plan.empty()) append(words, {"--plan", disk::absolute(given.plan)});
    if (!given.sysroot.empty()) append(words, {"--sysroot", disk::absolute(given.sysroot)});
    if (options_.copy) words.emplace_back("--copy");
    return words;
  }

  std::string place_in_cache(const std::string& shape) {
    const std::string cache = toolkit_cache(context_.options);
    if (cache.empty())
      throw Error(cause<Why::no_cache_directory>(Platform::host().is_windows() ? "LOCALAPPDATA" : "HOME"),
                  "name a directory for it");
    return join_path(cache, cat("cuda-", toolkit_.cuda.value_or("any"), "-", digest_of(shape)));
  }

  void put_in_place(const DirectoryContents& contents, const Requests& requests) {
    std::string shape;
    for (const BundledFile& file : contents.files)
      shape += cat(file.path, "\n", file.source, "\n", file.link, "\n");
    for (const auto& [path, text] : contents.texts) shape += text;
    for (const auto& [path, text] : contents.scripts) shape += text;
    // A link follows its file, and a copy does not.
    std::string times;
    for (const BundledFile& file : contents.files) {
      if (file.link.empty() || Platform::host().is_windows())
        times += cat(context_.files.info(file.source).modified, " ");
    }
    const OwnDirectory place(options_.directory.empty() ? place_in_cache(shape) : options_.directory,
                             toolkit_manifest);
    toolkit_.directory = place.path();
    add_variables();
    const std::string digest = digest_of(shape + times);
    const auto is_current = [&] {
      const Manifest old = place.manifest();
      return old.digest == digest && place.is_whole(old);
    };
    toolkit_.contents = contents.files;
    toolkit_.state = ToolkitState::reused;
    if (is_current()) return;
    place.require_replaceable();
    for (const BundledFile& file : contents.files) {
      if (file.link == file.source && is_inside(file.source, place.path()))
        throw Error(cause<Why::tree_of_itself>(place.path(), file.source),
                    "name a new directory, or ask for a copy");
    }
    const auto manifest = [&](const std::vector<Written>& written) {
      return text_of({written, digest, command_for(requests)});
    };
    if (options_.dry_run) toolkit_.state = ToolkitState::planned;
    if (!options_.dry_run && place.replace(contents, manifest, options_, is_current))
      toolkit_.state = ToolkitState::written;
  }

  /// The compiler looks for its parts beside the path that it is called by, and CMake gives the tree no run
  /// path.
  void add_variables() {
    const Platform target = context_.target.platform;
    const std::string& root = toolkit_.directory;
    for (const auto& name : rules().root_variables) toolkit_.variables[name] = root;
    if (!compiler_.empty()) toolkit_.compiler = join_path(root, compiler_);
    for (const auto& name : compiler_.empty() ? Strings() : rules().compiler_variables)
      toolkit_.variables[name] = join_path(root, compiler_);
    toolkit_.settings = {{"PATH", {join_path(root, rules().dirs.at(Kind::program))}}};
    const std::string libraries = join_path(root, tree_.stock_name(rules().dirs.at(Kind::library)));
    if (target.library_path_variable() != "PATH")
      toolkit_.settings.push_back({target.library_path_variable(), {}});
    add_once(toolkit_.settings.back().directories, libraries);
    aids_.add_variables(toolkit_, libraries);
    for (const auto& [name, value] : toolkit_.variables)
      toolkit_.script += to_string(step::set(name, value, target)) + "\n";
    for (const Setting& setting : toolkit_.settings) {
      require_listable(root, PathList::variable(setting.variable, target));
      toolkit_.script += to_string(step::prepend(
                             setting.variable, join(setting.directories, target.list_separator()), target)) +
                         "\n";
    }
  }

  Session& session_;
  Context& context_;
  const ToolkitOptions& options_;
  StockTree tree_;
  TreeAids aids_;
  Toolkit toolkit_;
  std::string compiler_;
  std::vector<std::pair<std::string, std::string>> core_;  ///< Where builds look for each, and its file.
};

}  // namespace

std::string_view to_string(ToolkitState state) {
  constexpr std::array<std::string_view, 4> names = {"written", "reused", "stock", "planned"};
  return names.at(static_cast<std::size_t>(state));
}

std::string toolkit_cache(const Options& options) {
  // `isolated` is about the search.
  const Environment environment({.environment = options.environment});
  std::optional<std::string> cache =
      environment.get(Platform::host().is_windows() ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
  if (const auto home = environment.get("HOME"); home && (!cache || root_length(*cache) == 0))
    cache = join_path(*home, ".cache");
  return cache ? join_path(*cache, "nvfind/toolkits") : "";
}

Toolkit make_toolkit(Session& session, const Resolve& resolve, const Requests& requests,
                     const ToolkitOptions& options) {
  require_readable_options(session.context);
  ToolkitMaker maker(session, options);
  return maker.make(choose_toolkit_set(session, resolve, maker.rules(), requests), requests);
}

}  // namespace nvfind

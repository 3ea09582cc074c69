#include "admin/author/draft_writer.hpp"

#include "admin/author/draft_text.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/imports.hpp"
#include "decide/inspect/links.hpp"
#include "decide/inspect/undeclared.hpp"
#include "read/binary/strings.hpp"
#include "read/system/input_file.hpp"

namespace nvfind::draft {
namespace {

/// A wheel's name ends in -cu12 or the like, and its namesakes for other majors are as good.
std::string for_any_major(const std::string& wheel) {
  const auto dash = wheel.rfind("-cu");
  return dash != std::string::npos && Version::whole(wheel.substr(dash + 3))
             ? wheel.substr(0, dash) + "-cu<major>"
             : wheel;
}

class DraftWriter {
 public:
  DraftWriter(Context& context, Sketcher& sketcher, const Sketch& sketch, const std::vector<Sketch>& batch)
      : context_(context),
        sketcher_(sketcher),
        sketch_(sketch),
        batch_(batch),
        package_(package_of(sketch.paths.begin()->first)) {
    if (is_shipped_entry(context.catalog, sketch.name)) lower_ = context.catalog.find(sketch.name);
  }

  CatalogText run() {
    Fields fields;
    if (lower_ != nullptr) put(fields, "extends", scalar("true"));
    if (sketcher_.is_sites_own(sketch_)) put(fields, "roots", list_of_texts({as_pattern(sketch_.root)}));
    if (lower_ == nullptr) {
      if (is_apart_from_cuda()) put(fields, "cuda", scalar("any"));
      if (is_wheel()) put(fields, "wheel", scalar(as_pattern(below(sketch_.root, site()))));
      put(fields, "packages", packages(package_));
    }
    for (const auto& [kind, paths] : sketch_.paths) put(fields, to_string(kind), map(section(kind, paths)));

    CatalogText text =
        text_of(sketch_.name, Document::entry,
                lower_ != nullptr ? "# It adds to the bundled entry what that lacks of these files.\n" : "",
                fields, sketch_.paths.begin()->second);
    text.warnings = std::move(warnings_);
    return text;
  }

 private:
  [[nodiscard]] const PackageRecord* package_of(Kind kind) const {
    const std::string& path = sketch_.paths.at(kind)[0];
    return sketcher_.owners.of(kind == Kind::headers ? join_path(path, sketch_.marker) : path);
  }
  [[nodiscard]] const std::string& site() const { return package_->base; }
  [[nodiscard]] bool is_wheel() const {
    return package_ != nullptr && package_->packaging == Packaging::wheel &&
           is_inside(sketch_.root, site()) && sketch_.root != site();
  }
  [[nodiscard]] const Part* lower_part(Kind kind) const {
    return lower_ != nullptr ? lower_->part(kind) : nullptr;
  }

  /// Otherwise it would be taken to be for the CUDA of whichever tree it lies in.
  [[nodiscard]] bool is_apart_from_cuda() const {
    const auto is_of_cuda = [&](const std::string& name) {
      const auto other = library_for_need(context_.catalog, name);
      return other && !other->entry->any_cuda;
    };
    const auto has_to_do_with_it = [&](const Collected& library) {
      const InputFile file(context_.files.real(library.path));
      const Majors around = sketcher_.installations.cuda_of(sketch_.root).majors;
      return std::ranges::any_of(library.info.needed, is_of_cuda) ||
             (around.known() && CudaVersion::from(number_in(name_of(library.path))).majors == around) ||
             !context_.binaries.gpu_code(library.path, context_.catalog.gpu_rules().empty_below).empty() ||
             has_text(file, "NVIDIA") ||
             std::ranges::any_of(library_names_in(file, library.info.abi.is_windows), is_of_cuda);
    };
    const bool is_built_for_one = package_ != nullptr && (package_->name.starts_with("nvidia") ||
                                                          for_any_major(package_->name) != package_->name);
    return !sketch_.libraries.empty() && !is_built_for_one &&
           std::ranges::none_of(sketch_.libraries, has_to_do_with_it);
  }

  static NodePtr packages(const PackageRecord* record) {
    Fields fields;
    if (record != nullptr && record->packaging == Packaging::wheel)
      put(fields, "pypi", scalar(for_any_major(record->name)));
    if (record != nullptr && record->packaging == Packaging::conda)
      put(fields, "conda", scalar(record->name));
    return map(fields);
  }

  Fields section(Kind kind, const Strings& paths) {
    Fields fields;
    const Part* known = lower_part(kind);
    if (kind != Kind::headers) {
      put(fields, context_.target.platform.os_name(), file_names(known, paths));
    } else if (known != nullptr) {
      return fields;
    } else {
      put(fields, "marker", scalar(sketch_.marker));
      if (!sketch_.version_macros.empty())
        put(fields, "version",
            map({{"file", {}, scalar(sketch_.version_header)},
                 {"macros", {}, list_of_texts(sketch_.version_macros)}}));
    }
    if (kind == Kind::library) {
      put(fields, "requires", needs(known));
      put(fields, "companions", companions(known));
      if (known == nullptr) put(fields, "symbols", list_of_texts(symbol_prefixes(paths[0])));
    }
    put(fields, "dirs", directories(kind, kind == Kind::headers ? paths[0] : parent_of(paths[0])));
    const PackageRecord* own = package_of(kind);
    if (known == nullptr && own != nullptr &&
        (lower_ != nullptr || package_ == nullptr || own->name != package_->name))
      put(fields, "packages", packages(own));
    return fields;
  }

  NodePtr file_names(const Part* known, const Strings& paths) const {
    Fields items;
    Strings seen;
    for (const auto& path : paths) {
      if (has(seen, name_of(path)) || (known != nullptr && known->declared(name_of(path)) != nullptr))
        continue;
      seen.push_back(name_of(path));
      const auto major =
          known != nullptr ? major_to_declare(sketcher_.installations, {lower_, known}, path) : std::nullopt;
      const NodePtr name = scalar(name_of(path));
      items.push_back({{}, {}, major ? map({{"file", {}, name}, {"cuda", {}, scalar(cat(*major))}}) : name});
    }
    return list(items);
  }

  /// A DLL needs none, since its users name it for each import.
  [[nodiscard]] Strings symbol_prefixes(const std::string& library) const {
    Strings prefixes = {sketch_.name, sketch_.name + "_"};
    std::erase_if(prefixes, [&](const std::string& prefix) {
      const auto has_it = [&](const auto& each) { return longest_prefix(each.first, {prefix}) > 0; };
      return is_dll_name(library) || std::ranges::none_of(context_.binaries.symbols(library).exports, has_it);
    });
    return prefixes;
  }

  /// For each entry that is needed, the names of the libraries that need it.
  std::vector<std::pair<std::string, Strings>> needed_entries() {
    std::vector<std::pair<std::string, Strings>> entries;
    for (const Collected& library : sketch_.libraries) {
      for (const auto& needed : library.info.needed) {
        const std::string entry = entry_for_need(context_, batch_, needed);
        if (entry.empty() && !is_runtime(context_, needed) &&
            !context_.loader.reach(needed, {{library.path, &library.info}}))
          add_once(warnings_, as_warning(cause<Why::need_in_no_entry>(library.path, needed),
                                         "make an entry for that library too"));
        if (entry.empty() || entry == sketch_.name) continue;
        auto known = std::ranges::find(entries, entry, &std::pair<std::string, Strings>::first);
        if (known == entries.end()) known = entries.insert(known, {entry, {}});
        add_once(known->second, name_of(library.path));
      }
    }
    return entries;
  }

  NodePtr needs(const Part* known) {
    Fields items;
    for (const auto& need : needed_entries()) {
      const Strings& users = need.second;
      const auto covers_it = [&](const Dependency& each) {
        return same_text(each.name, need.first, Case::folded) &&
               (each.when.file_names.empty() || has(each.when.file_names, users[0]));
      };
      if (known != nullptr && std::ranges::any_of(known->dependencies, covers_it)) continue;
      // The entry's other releases have other needs.
      const bool is_for_all = known == nullptr && users.size() == sketch_.libraries.size();
      const NodePtr name = scalar(need.first);
      items.push_back(
          {{}, {}, is_for_all ? name : map({{"name", {}, name}, {"for", {}, list_of_texts(users)}})});
    }
    return list(items);
  }

  NodePtr companions(const Part* known) const {
    Fields items;
    for (const auto& path : sketch_.companions) {
      if (known != nullptr && known->has_companion(name_of(path))) continue;
      const NodePtr name = scalar(name_of(path));
      const bool is_for_all = known == nullptr && sketch_.libraries.size() == 1;
      items.push_back(
          {{}, {}, is_for_all ? name : map({{"file", {}, name}, {"optional", {}, scalar("true")}})});
    }
    Fields by_platform;
    put(by_platform, context_.target.platform.os_name(), list(items));
    return map(by_platform);
  }

  /// Nothing if the search looks there already.
  [[nodiscard]] NodePtr directories(Kind kind, const std::string& directory) const {
    const Part* known = lower_part(kind);
    const Part& part = known != nullptr ? *known : *sketcher_.plain_entry().part(kind);
    const std::string relative = below(directory, is_wheel() ? site() : sketch_.root);
    std::vector<Named> usual =
        part.directories(is_wheel() ? Strings{"wheel"} : Strings{"conda", "product", "root"});
    if (is_wheel() && lower_ == nullptr) {
      usual = sketcher_.plain_entry().part(kind)->directories({"wheel"});
      for (Named& each : usual)
        each.name = replace_all(each.name, Sketcher::plain_wheel, below(sketch_.root, site()));
    }
    const auto is_it = [&](const Named& each) { return matches(each.name, relative, part.letter_case); };
    if (relative.empty() || std::ranges::any_of(usual, is_it)) return map({});
    const NodePtr here =
        map({{std::string(context_.target.platform.os_name()), {}, scalar(as_pattern(relative))}});
    return map({{is_wheel() ? "wheel" : "root", {}, here}});
  }

  Context& context_;
  Sketcher& sketcher_;
  const Sketch& sketch_;
  const std::vector<Sketch>& batch_;
  const PackageRecord* package_;
  const Entry* lower_ = nullptr;
  std::vector<Warning> warnings_;
};

}  // namespace

std::string entry_for_need(Context& context, const std::vector<Sketch>& batch, const std::string& needed) {
  if (const auto subject = library_for_need(context.catalog, needed)) return subject->entry->name;
  for (const Sketch& other : batch) {
    const auto is_it = [&](const Collected& library) {
      return same_library_name(name_of(library.path), needed);
    };
    if (std::ranges::any_of(other.libraries, is_it)) return other.name;
  }
  return {};
}

CatalogText write_entry(Context& context, Sketcher& sketcher, const Sketch& sketch,
                        const std::vector<Sketch>& batch) {
  if (!is_name(sketch.name)) throw Error(cause<Why::bad_entry_name>(sketch.name));
  return DraftWriter(context, sketcher, sketch, batch).run();
}

}  // namespace nvfind::draft

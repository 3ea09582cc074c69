#include "admin/author/major_writer.hpp"

#include <ranges>
#include <span>

#include "admin/author/draft_text.hpp"
#include "admin/author/draft_writer.hpp"
#include "base/path.hpp"

namespace nvfind::draft {
namespace {

/// `value` under these keys, each inside the one before.
NodePtr nested(const Strings& keys, NodePtr value) {
  for (const auto& key : std::views::reverse(keys)) value = map({{key, {}, value}});
  return value;
}

class MajorWriter {
 public:
  MajorWriter(Context& context, PackageOwners& owners, unsigned major, const std::vector<Sketch>& batch)
      : context_(context), owners_(owners), major_(major), batch_(batch) {}

  std::vector<CatalogText> run(std::span<const MajorFile> files) {
    for (const MajorFile& file : files) ++users_[place_of(file)];
    while (!files.empty()) {
      const auto end = std::ranges::find_if(
          files, [&](const MajorFile& each) { return each.subject != files[0].subject; });
      const auto count = static_cast<std::size_t>(end - files.begin());
      if (files[0].info != nullptr) add_line(files.first(count));
      add_directory(files[0]);
      add_package(files[0]);
      files = files.subspan(count);
    }
    std::vector<CatalogText> texts;
    for (auto& [name, file] : written_) {
      Fields fields = file.node->fields;
      fields.insert(fields.begin(), {"extends", {}, scalar("true")});
      texts.push_back(text_of(name, has(name, '/') ? Document::layout : Document::entry,
                              cat("# What CUDA ", major_, " adds.\n"), fields, file.sources));
    }
    return texts;
  }

  Strings companions;  ///< Their paths.

 private:
  struct Written {
    NodePtr node = map({});
    Strings sources;
  };

  void add(const std::string& name, const Strings& keys, const NodePtr& item, const MajorFile& source) {
    Written& file = written_[name];
    file.node = extend(nested(keys, item), file.node);
    add_once(file.sources, source.path);
  }

  [[nodiscard]] NodePtr for_major(const char* key, const std::string& value) const {
    return list({{{}, {}, map({{key, {}, scalar(value)}, {"cuda", {}, scalar(cat(major_))}})}});
  }

  [[nodiscard]] Node merged(const Entry& entry) const {
    CatalogProblems ignored;
    return *context_.catalog.merge(Document::entry, entry.name, ignored).node;
  }

  [[nodiscard]] bool holds_now(const Condition& when, const Strings& names) const {
    return when.cuda.meets(Majors::only(major_)) &&
           (when.file_names.empty() || has(when.file_names, names[0]));
  }

  /// Files do not tell what is opened by name, so what held for the major before is kept.
  [[nodiscard]] bool held_until_now(const Condition& when) const {
    const std::vector<unsigned> earlier = context_.catalog.rules().known_majors(~Majors::from(major_));
    return !earlier.empty() && when.file_names.empty() && when.cuda.meets(Majors::only(earlier[0])) &&
           !when.cuda.meets(Majors::only(major_));
  }

  Fields needs_of(std::span<const MajorFile> libraries, const Strings& names) {
    const auto [entry, part] = libraries[0].subject;
    std::map<std::string, Strings> by_key;
    for (const auto& needed : libraries[0].info->needed) {
      const std::string other = entry_for_need(context_, batch_, needed);
      const auto covers_it = [&](const Dependency& each) {
        return same_text(each.name, other, Case::folded) && holds_now(each.when, names);
      };
      if (!other.empty() && other != entry->name && !part->has_companion(needed) &&
          std::ranges::none_of(part->dependencies, covers_it))
        add_once(by_key["requires"], other);
    }
    for (const auto& [key, earlier] :
         {std::pair{"optional", &part->dependencies}, {"opens", &part->opened}}) {
      for (const Dependency& each : *earlier) {
        if (held_until_now(each.when) && !has(by_key["requires"], each.name))
          add_once(by_key[key], each.name);
      }
    }
    Fields fields;
    for (const char* key : {"requires", "optional", "opens"}) put(fields, key, list_of_texts(by_key[key]));
    Fields beside;
    for (const auto& path : companions_of(context_, {libraries[0].path, *libraries[0].info}, entry->name)) {
      companions.push_back(context_.files.real(path));
      if (!part->has_companion(name_of(path)))
        beside.push_back(
            {{}, {}, map({{"file", {}, scalar(name_of(path))}, {"optional", {}, scalar("true")}})});
    }
    if (!beside.empty()) put(fields, "companions", nested({system_}, list(beside)));
    return fields;
  }

  void add_line(std::span<const MajorFile> libraries) {
    const auto [entry, part] = libraries[0].subject;
    Strings names;
    for (const MajorFile& library : libraries) add_once(names, name_of(library.path));
    sort_newest_first(names, context_.letter_case);
    const auto is_declared = [&, own = part](const std::string& name) {
      return own->declared(name) != nullptr;
    };
    const auto serves_it = [&, own = part](const std::string& name) {
      return is_declared(name) && own->majors_of(name).meets(Majors::only(major_));
    };
    const Fields needs = needs_of(libraries, names);
    if (needs.empty() && std::ranges::all_of(names, serves_it)) return;
    Fields line;
    // A library that is numbered in its own way may have its new name for other majors too.
    if (part->files[0].cuda.known() || is_declared(names[0])) put(line, "cuda", scalar(cat(major_)));
    put(line, system_, names.size() == 1 ? scalar(names[0]) : list_of_texts(names));
    append(line, needs);
    add(entry->name, {"releases"}, list({{{}, {}, map(line)}}), libraries[0]);
  }

  [[nodiscard]] Strings place_of(const MajorFile& file) const {
    return {merged(*file.subject.entry)["layout"].text, std::string(to_string(file.subject.part->kind)),
            file.tree, file.relative};
  }

  /// A directory that several entries of a family share is said once, in its layout.
  void add_directory(const MajorFile& file) {
    if (file.tree.empty()) return;
    const Strings place = place_of(file);
    const NodePtr item = for_major("dir", as_pattern(file.relative));
    if (place[0].empty() || users_[place] == 1)
      return add(file.subject.entry->name, {place[1], "dirs", file.tree, system_}, item, file);
    add("search/layouts/" + place[0], {place[1], file.tree, system_}, item, file);
  }

  void add_package(const MajorFile& file) {
    const PackageRecord* record = owners_.of(file.path);
    if (record == nullptr) return;
    const auto [entry, part] = file.subject;
    const bool is_wheel = record->packaging == Packaging::wheel;
    Installations& installations = context_.installations;
    // conda's packages are many, and any of those listed tells the version.
    if (is_wheel ? package_for(part->pypi, major_) == record->name
                 : bool(installations
                            .package(file.subject, installations.origin(file.subject, file.directory, {}), {},
                                     file.path)
                            .version))
      return;
    const std::string kind(to_string(part->kind));
    const std::string index = is_wheel ? "pypi" : "conda";
    const Node node = merged(*entry);
    NodePtr items = for_major("name", record->name);
    if (node[kind]["packages"][index]) return add(entry->name, {kind, "packages", index}, items, file);
    const auto [first, is_new] = entry_packages_.try_emplace(entry->name + " " + index, record->name);
    if (is_new) return add(entry->name, {"packages", index}, items, file);
    if (first->second == record->name) return;
    // A kind's own list stands in place of the entry's.
    if (const Node& inherited = node["packages"][index])
      items = extend(std::make_shared<Node>(inherited), items);
    add(entry->name, {kind, "packages", index}, items, file);
  }

  Context& context_;
  PackageOwners& owners_;
  unsigned major_;
  const std::vector<Sketch>& batch_;
  const std::string system_{context_.target.platform.os_name()};
  std::map<Strings, std::size_t> users_;
  std::map<std::string, std::string> entry_packages_;
  std::map<std::string, Written> written_;
};

}  // namespace

std::vector<CatalogText> write_major(Context& context, PackageOwners& owners,
                                     const std::vector<MajorFile>& files, unsigned major,
                                     std::vector<Sketch>& sketches) {
  const auto first_path = [](const Sketch& sketch) { return sketch.paths.begin()->second[0]; };
  std::erase_if(sketches, [&](const Sketch& sketch) {
    const auto is_neighbour = [&](const MajorFile& file) {
      return context.files.same_file(file.directory, parent_of(first_path(sketch)));
    };
    const auto is_its = [&](const MajorFile& file) {
      return same_text(file.subject.entry->name, sketch.name, Case::folded);
    };
    const bool has_own_package = owners.of(first_path(sketch)) != nullptr &&
                                 owners.of(first_path(sketch))->packaging == Packaging::wheel;
    // With a dot in its name, it is another build of a known library.
    return has(sketch.name, '.') || std::ranges::any_of(files, is_its) ||
           (!has_own_package && std::ranges::none_of(files, is_neighbour));
  });
  MajorWriter writer(context, owners, major, sketches);
  std::vector<CatalogText> texts = writer.run(files);
  std::erase_if(sketches, [&](const Sketch& sketch) {
    return has(writer.companions, context.files.real(first_path(sketch)));
  });
  return texts;
}

}  // namespace nvfind::draft

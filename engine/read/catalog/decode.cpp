#include "read/catalog/decode.hpp"

#include <unordered_map>

#include "read/catalog/encoding.hpp"
#include "read/catalog/format.hpp"
#include "read/catalog/request.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_expansions = 10'000;
constexpr std::size_t most_names = 10'000;

/// The items of a by-platform map that apply to `platform`.
std::vector<NodePtr> items_on(const Node& scoped, Platform platform) {
  std::vector<NodePtr> items;
  for (const Field& scope : scoped.fields) {
    if (!platform.in_scope(scope.key)) continue;
    for (const Field& item : scope.value->fields) items.push_back(item.value);
  }
  return items;
}

unsigned number_of(const std::string& text) { return Version::whole(text).parts.at(0); }

/// "13+" is 13 and each later major that the catalog knows.
Majors majors_in_word(const std::string& word, Majors known) {
  const unsigned first = Version::leading(word).parts.at(0);
  return Majors::only(first) | (word.ends_with('+') ? known & Majors::from(first) : Majors::none());
}

Majors majors_of(const Node& list, Majors known = Majors::none()) {
  Majors majors = list.fields.empty() ? Majors() : Majors::none();
  for (const auto& text : list.texts()) majors = majors | majors_in_word(text, known);
  return majors;
}

/// An item that a higher layer repeats keeps its new place, and serves the majors of both. If it names none
/// there, what the lower layer says still holds.
template <class Item, class Identity, class MajorsOf>
std::vector<Item> without_repeats(std::vector<Item> items, Identity identity, MajorsOf majors) {
  if (items.size() < 2) return items;
  std::vector<Item> kept;
  kept.reserve(items.size());
  std::unordered_map<std::string, std::size_t> places;
  for (Item& item : items) {
    const auto [place, is_new] = places.try_emplace(identity(item), kept.size());
    if (is_new) {
      kept.push_back(std::move(item));
      continue;
    }
    Majors& first = majors(kept[place->second]);
    first = first.known() ? first | majors(item) : majors(item);
  }
  return kept;
}

std::vector<Named> without_repeats(std::vector<Named> names) {
  return without_repeats(
      std::move(names), [](const Named& each) { return each.name; },
      [](Named& each) -> Majors& { return each.cuda; });
}

/// For dependencies and companions. One that holds for every major is never narrowed.
template <class Item, class Identity>
std::vector<Item> with_joined_majors(std::vector<Item> items, Identity identity) {
  if (std::ranges::count_if(items, [](const Item& each) { return each.when.cuda.known(); }) < 2) return items;
  return without_repeats(
      std::move(items),
      [&](const Item& each) {
        return cat(identity(each), each.optional ? "?" : "/", each.when.cuda.known() ? "+" : "/",
                   join(each.when.file_names, "/"));
      },
      [](Item& each) -> Majors& { return each.when.cuda; });
}

/// What the placeholder <13+> stands for, newest first; nothing for any other name.
Strings majors_from(const std::string& name, Majors known) {
  const Version first = Version::leading(name);
  if (first.parts.size() != 1 || name != first.text + "+" || !Majors::only(first.parts[0]).known()) return {};
  const Majors majors = majors_in_word(name, known);
  Strings texts;
  for (unsigned major = Majors::limit - 1; major > 0; --major) {
    if (majors.meets(Majors::only(major))) texts.push_back(cat(major));
  }
  return texts;
}

Strings each_with_each(const Strings& starts, const Strings& ends) {
  Strings joined;
  for (const auto& start : starts) {
    for (const auto& end : ends) joined.push_back(start + end);
  }
  return joined;
}

/// One text for each combination of the placeholders' values; none if one has no value on this platform.
Strings fill(const Node& pattern, const Placeholders& placeholders, Majors majors,
             CatalogProblems& problems) {
  if (!has(pattern.text, '<')) return {pattern.text};
  Strings filled = {""};
  std::string_view rest = pattern.text;
  while (!rest.empty()) {
    const auto open = rest.find('<');
    const auto close = rest.find('>', open);
    Strings values = {std::string(rest.substr(0, close == std::string::npos ? close : open))};
    if (open == 0 && close != std::string::npos) {
      const std::string name(rest.substr(1, close - 1));
      const auto known = placeholders.find(name);
      values = known != placeholders.end() ? known->second : majors_from(name, majors);
      const bool is_defined = known != placeholders.end() || !values.empty();
      if (!is_defined) values = {cat("<", name, ">")};
      if (!is_defined && !has(Strings{"version", "cuda", "major", "minor", "prefix", "NAME"}, name)) {
        if (problems.size() < most_problems)
          problems.push_back(problem_at(
              pattern.mark, cat("unknown placeholder <", name, ">; search/rules.yaml does not define it")));
        return {};
      }
      rest.remove_prefix(close + 1);
    } else {
      rest.remove_prefix(values[0].size());
    }
    if (filled.size() * values.size() > most_expansions) {
      problems.push_back(problem_at(pattern.mark, "the placeholders give more than 10,000 directories"));
      return {};
    }
    filled = each_with_each(filled, values);
  }
  return filled;
}

/// A pattern as it is typed for Windows, with `\` and `%NAME%`, in the one spelling that the search reads.
std::string respell(std::string pattern, Platform platform) {
  if (!platform.is_windows()) return pattern;
  std::ranges::replace(pattern, '\\', '/');
  for (auto open = pattern.find('%'); open != std::string::npos; open = pattern.find('%', open + 1)) {
    const auto close = pattern.find('%', open + 1);
    if (close == std::string::npos) break;
    const std::string name = pattern.substr(open + 1, close - open - 1);
    if (!name.empty() && std::ranges::all_of(name, is_word_char))
      pattern.replace(open, name.size() + 2, cat("${", name, "}"));
  }
  return pattern;
}

Strings texts_on(const Node& scoped, Platform platform) {
  Strings texts;
  for (const NodePtr& item : items_on(scoped, platform)) texts.push_back(item->text);
  return texts;
}

std::string first_on(const Node& scoped, Platform platform) {
  const Strings texts = texts_on(scoped, platform);
  return texts.empty() ? "" : texts[0];
}

/// Reads the parts of a file in which placeholders count.
struct Reader {
  Platform platform;
  const Placeholders& placeholders;
  Majors known;
  CatalogProblems& problems;

  [[nodiscard]] Condition condition(const Node& node) const {
    return {node["for"].texts(), majors_of(node["cuda"], known)};
  }

  [[nodiscard]] std::vector<Named> directories(const Node& scoped) const {
    std::vector<Named> all;
    for (const NodePtr& item : items_on(scoped, platform)) {
      for (auto& name : fill((*item)["dir"], placeholders, known, problems)) {
        all.push_back({respell(std::move(name), platform), majors_of((*item)["cuda"], known), item->mark});
      }
    }
    const bool names_majors = std::ranges::any_of(all, [](const Named& each) { return each.cuda.known(); });
    return names_majors ? without_repeats(std::move(all)) : std::move(all);
  }

  [[nodiscard]] TreeDirs trees(const Node& node) const {
    TreeDirs all;
    for (const Field& tree : node.fields) all[tree.key] = directories(*tree.value);
    return all;
  }

  [[nodiscard]] std::vector<Root> roots(const Node& scoped) const {
    std::vector<Root> all;
    for (const NodePtr& item : items_on(scoped, platform)) {
      for (auto& pattern : fill(*item, placeholders, known, problems))
        all.push_back({respell(std::move(pattern), platform), item->mark});
    }
    return all;
  }
};

std::vector<Named> files_of(const Node& section, Platform platform) {
  std::vector<Named> files;
  for (const auto& marker : section["marker"].texts()) files.push_back({marker, {}});
  for (const NodePtr& item : items_on(section, platform))
    files.push_back({(*item)["file"].text, majors_of((*item)["cuda"])});
  return without_repeats(std::move(files));
}

std::vector<PackageName> packages_of(const Node& entry, const Node& section, std::string_view index,
                                     Majors known) {
  const Node& own = section["packages"][index];
  std::vector<PackageName> packages;
  for (const Field& item : (own ? own : entry["packages"][index]).fields) {
    const Node& node = *item.value;
    packages.push_back({{node["name"].text, majors_of(node["cuda"], known)},
                        node["since"] ? number_of(node["since"].text) : 0,
                        node["versions"] ? Range::parse(node["versions"].text) : Range()});
  }
  return packages;
}

/// Puts each shorter name just before the one that it is made of.
void add_plain_wheels(const Node& rule, Majors known, std::vector<PackageName>& wheels) {
  const std::string& end = rule["without"].text;
  for (auto each = wheels.begin(); rule && each != wheels.end(); ++each) {
    if (!each->name.ends_with(end)) continue;
    const PackageName plain{
        {each->name.substr(0, each->name.size() - end.size()), each->cuda & majors_of(rule["cuda"], known)}};
    if (plain.cuda != Majors::none()) each = wheels.insert(each, plain) + 1;
  }
}

LazyRules lazy_rules_of(const Node& node) {
  const auto statuses = [&](std::string_view key) {
    std::vector<LazyStatus> all;
    for (const Field& item : node[key].fields)
      all.push_back({number_of((*item.value)["value"].text), (*item.value)["for"].texts()});
    return all;
  };
  return {statuses("absent"),           statuses("too_old"),
          node["reasons"].texts(),      node["reasons_by_pointer"].texts(),
          node["harmless"].texts(),     node["no_status"].texts(),
          node["no_status_beside"].text};
}

bool passes_gate(const Node& node, Platform platform) {
  const Strings gate = node["platforms"].texts();
  return gate.empty() ||
         std::ranges::any_of(gate, [&](const auto& scope) { return platform.in_scope(scope); });
}

void read_library_keys(const Node& section, const Reader& reader, Part& part) {
  const Platform platform = reader.platform;
  for (const std::string_view key : {"requires", "optional", "opens"}) {
    for (const Field& item : section[key].fields) {
      const Node& node = *item.value;
      (key == "opens" ? part.opened : part.dependencies)
          .push_back({.name = node["name"].text,
                      .optional = key != "requires",
                      .together = node["together"].is_true(),
                      .when = reader.condition(node),
                      .mark = node["name"].mark});
    }
  }
  for (const NodePtr& item : items_on(section["companions"], platform)) {
    part.companions.push_back({(*item)["file"].text, (*item)["optional"].is_true(), reader.condition(*item),
                               (*item)["late"].is_true()});
  }
  for (auto* list : {&part.dependencies, &part.opened})
    *list = with_joined_majors(std::move(*list),
                               [](const Dependency& each) { return each.name + (each.together ? "/" : ""); });
  part.companions = with_joined_majors(
      std::move(part.companions), [](const Companion& each) { return each.file + (each.late ? "/" : ""); });
  part.symbols = section["symbols"].texts();
  if (section["lazy"]) part.lazy = std::make_shared<LazyRules>(lazy_rules_of(section["lazy"]));
  part.opens_versioned = section["opens_versioned"].is_true();
  part.deepbind = has(section["load"].texts(), "deepbind") && !platform.is_windows();
  part.dll_directory =
      platform.is_windows() && (has(section["load"].texts(), "dll-directory") || !part.companions.empty());
}

Part read_part(Kind kind, const Node& entry, const std::vector<NodePtr>& layouts, const Reader& reader,
               Platform machine) {
  const Node& section = entry[to_string(kind)];
  Part part;
  part.kind = kind;
  bool has_names = false;
  for (const Platform other : Platform::all()) {
    if (section["marker"].fields.empty() && items_on(section, other).empty()) continue;
    has_names = true;
    if (passes_gate(entry, other) && passes_gate(section, other)) part.platforms.push_back(other.name());
  }
  if (!has_names) {
    const std::string_view missing =
        kind == Kind::headers ? "no 'marker'" : "no file names, such as 'linux: [...]'";
    reader.problems.push_back(problem_at(section.mark, cat("'", to_string(kind), "' has ", missing)));
  }
  part.available = has(part.platforms, reader.platform.name());
  part.files = files_of(section, reader.platform);
  part.letter_case = reader.platform.letter_case();
  // A program is started, not loaded, so it follows the machine and not the process.
  const Reader places{kind == Kind::program ? machine : reader.platform, reader.placeholders, reader.known,
                      reader.problems};
  part.dirs.push_back(places.trees(section["dirs"]));
  for (const NodePtr& layout : layouts) part.dirs.push_back(places.trees((*layout)[to_string(kind)]));
  if (reader.platform.is_windows()) part.registry_key = section["registry"].text;
  part.pypi = packages_of(entry, section, "pypi", reader.known);
  for (const NodePtr& layout : layouts) add_plain_wheels((*layout)["plain_wheels"], reader.known, part.pypi);
  part.conda = packages_of(entry, section, "conda", reader.known);
  part.driver = section["driver"].is_true();
  part.capability = section["capability"].text;
  part.version_header = section["version"]["file"].text;
  part.version_macros = section["version"]["macros"].texts();
  part.place = reader.directories(section["place"]);
  part.beside = texts_on(section["beside"], reader.platform);
  for (const Field& item : section["uses"].fields) part.uses.push_back({item.value->text, item.mark});
  part.own_headers = section["files"].texts();
  read_library_keys(section, reader, part);
  // Each name is tried in each place, and what is learnt of it is kept.
  if (part.files.size() + part.companions.size() > most_names)
    reader.problems.push_back(problem_at(section.mark, "more file names than the limit of 10,000"));
  return part;
}

std::vector<Ban> bans_of(const Node& list, const Reader& reader) {
  std::vector<Ban> bans;
  for (const Field& item : list.fields) {
    const Node& node = *item.value;
    Ban ban{node["version"] ? Range::parse(node["version"].text) : Range(),
            {},
            std::string(trim(node["reason"].text)),
            node.mark};
    for (const Field& root : node["under"].fields) {
      for (auto& pattern : fill(*root.value, reader.placeholders, reader.known, reader.problems))
        ban.under.push_back({respell(std::move(pattern), reader.platform), root.mark});
    }
    if (!ban.versions && node["under"].fields.empty())
      reader.problems.push_back(problem_at(node.mark, "say what is refused, with 'version' or 'under'"));
    // Its directories may all be another platform's.
    if (node["under"].fields.empty() || !ban.under.empty()) bans.push_back(std::move(ban));
  }
  return bans;
}

void add_relations(const Node& list, Majors known, Entry& entry, CatalogProblems& problems) {
  for (const Field& item : list.fields) {
    const Node& node = *item.value;
    if (bool(node["same"]) == bool(node["not_older"])) {
      problems.push_back(problem_at(node.mark, "a relation has either 'same' or 'not_older'"));
      continue;
    }
    const Request own = Request::parse(cat(node["kind"].text, ":", entry.name));
    const Request other = Request::parse(replace_all(node["with"].text, "<NAME>", entry.name));
    entry.relations.push_back({.kind = own.kind.value_or(Kind::library),
                               .other = other.name,
                               .other_kind = other.kind,
                               .parts = number_of(node[node["same"] ? "same" : "not_older"].text),
                               .may_be_newer = bool(node["not_older"]),
                               .leads = node["leads"].is_true(),
                               .cuda = majors_of(node["cuda"], known),
                               .reason = std::string(trim(node["reason"].text)),
                               .mark = node.mark});
  }
}

}  // namespace

Entry Decoder::entry(const std::string& name, const Node& node, const std::vector<NodePtr>& layouts,
                     Placeholders placeholders) const {
  Strings wheels;
  for (const Field& item : node["wheel"].fields) {
    for (const auto& wheel : fill(*item.value, placeholders, known, problems))
      wheels.emplace_back(trim(wheel, "/"));
  }
  append(placeholders["wheel"], wheels);
  const Reader reader{platform, placeholders, known, problems};
  Entry entry;
  entry.name = name;
  entry.description = trim(node["description"].text);
  entry.reason = trim(node["reason"].text);
  entry.toolkit =
      std::ranges::any_of(layouts, [](const NodePtr& layout) { return (*layout)["toolkit"].is_true(); });
  entry.any_cuda = has(node["cuda"].texts(), "any");
  if (!entry.any_cuda) entry.cuda = majors_of(node["cuda"]);
  entry.numbered_as_cuda = node["numbered_as_cuda"].is_true();
  for (const Field& row : node["released"].fields)
    entry.released[number_of(row.key)] = Range::parse(row.value->text);
  entry.numbered_as_file = node["numbered_as_file"].is_true();
  entry.major_in_name = entry.numbered_as_file || node["major_in_name"].is_true();
  entry.numbered_apart = node["numbered_apart"].is_true();
  entry.aliases = node["aliases"].texts();
  entry.misencoded = encoding_warning(node);
  entry.bans = bans_of(node["refuse"], reader);
  add_relations(node["relations"], known, entry, problems);
  for (const NodePtr& layout : layouts) add_relations((*layout)["relations"], known, entry, problems);
  entry.roots = reader.roots(node["roots"]);
  entry.preferred_roots = reader.roots(node["preferred_roots"]);
  for (Named& root : reader.directories(node["system_roots"]))
    entry.system_roots.push_back({std::move(root.name), root.mark});
  for (const Kind kind : all_kinds) {
    if (node[to_string(kind)]) entry.parts.push_back(read_part(kind, node, layouts, reader, machine));
  }
  if (entry.parts.empty()) {
    problems.push_back(
        problem_at(node.mark,
                   "the entry has no library, program, static, bitcode or headers; to add to a "
                   "lower layer's entry, say 'extends: true'"));
  }
  return entry;
}

Source Decoder::source(const std::string& name, const Node& node, const Placeholders& placeholders) const {
  const Reader reader{platform, placeholders, known, problems};
  Source source;
  source.name = name;
  source.found_via = node["found_via"] ? node["found_via"].text : name;
  if (node["from"])
    source.from = static_cast<Mechanism>(std::ranges::find(mechanism_names, node["from"].text) -
                                         mechanism_names.begin());
  source.roots = reader.roots(node["roots"]);
  source.except = reader.roots(node["except"]);
  source.variables = texts_on(node["variables"], platform);
  source.path_lists = node["path_lists"].texts();
  source.only_first = node["only_first"].is_true();
  source.when = node["when"].texts();
  source.unless = node["unless"].texts();
  source.marker = first_on(node["marker"], platform);
  source.anchor_libraries = node["anchor"]["library"].texts();
  source.anchor_programs = node["anchor"]["program"].texts();
  source.anchor_dirs = reader.directories(node["anchor"]["dirs"]);
  std::ranges::copy_if(all_kinds, std::back_inserter(source.kinds),
                       [&](Kind kind) { return has(node["kinds"].texts(), to_string(kind)); });
  source.trees = node["trees"] ? node["trees"].texts() : Strings{"root"};
  for (const Kind kind : all_kinds) source.dirs[kind] = reader.directories(node["dirs"][to_string(kind)]);
  if (source.from == Mechanism::roots && !node["roots"] && !node["variables"] && !node["path_lists"]) {
    problems.push_back(
        problem_at(node.mark, "the source has no 'roots'; to add to a lower layer's, say 'extends: true'"));
  }
  return source;
}

TreeRules Decoder::tree(const Node& node, const Placeholders& placeholders) const {
  TreeRules tree{.core = node["core"].texts(),
                 .compiler = node["compiler"].text,
                 .expected = node["expected"].texts(),
                 .except = node["except"].texts(),
                 .dirs = {},
                 .stubs = first_on(node["stubs"], platform),
                 .library_link = first_on(node["library_link"], platform),
                 .not_headers = node["not_headers"].texts(),
                 .unlinked = node["unlinked"].texts(),
                 .root_variables = node["root_variables"].texts(),
                 .compiler_variables = node["compiler_variables"].texts(),
                 .conda_package = {node["conda"]["name"].text, majors_of(node["conda"]["cuda"])},
                 .in_conda_package = node["conda"]["has"].texts()};
  for (const Kind kind : all_kinds) {
    const auto dirs =
        Reader{platform, placeholders, known, problems}.directories(node["dirs"][to_string(kind)]);
    tree.dirs[kind] = dirs.empty() ? "" : dirs[0].name;
  }
  return tree;
}

CompilerNeed Decoder::compiler_need(const Node& node, const Placeholders& placeholders) const {
  const auto filled = [&](const Node& list) {
    Strings all;
    for (const Field& item : list.fields) append(all, fill(*item.value, placeholders, known, problems));
    return all;
  };
  CompilerNeed need{.request = node["request"].text,
                    .is_linked = node["linked"].is_true(),
                    .in_site = filled(node["in_site"]),
                    .in_conda = filled(node["in_conda"]),
                    .on_path = node["on_path"].is_true(),
                    .beside_compiler = node["beside_nvcc"].text,
                    .variable = node["variable"].text,
                    .value = node["value"].text};
  for (const Field& item : node["in_roots"].fields) need.in_roots.push_back({item.value->text, item.mark});
  try {
    if (node["versions"]) need.versions = Range::parse(node["versions"].text);
  } catch (const BadRange& fault) {
    problems.push_back(problem_at(node["versions"].mark, cat("this is no range: expected ", fault.what())));
  }
  return need;
}

ProgramRules Decoder::programs(const Node& node, const Placeholders& placeholders) const {
  ProgramRules rules{{}, node["frozen"]["markers"].texts(), node["frozen"]["folders"].texts(), {}};
  for (const Field& field : node["frameworks"].fields) {
    const Node& own = *field.value;
    rules.frameworks.push_back({.name = field.key,
                                .packages = own["packages"].texts(),
                                .cuda_files = own["cuda_files"].texts(),
                                .cuda_build = own["cuda_build"].text,
                                .refuses_other_compiler = own["refuses_other_nvcc"].is_true(),
                                .loads_wheels = own["loads_wheels"]["libraries"].texts(),
                                .always_loads_wheels = own["loads_wheels"]["when"].text == "always",
                                .optional = own["optional"].texts()});
    for (const Field& item : own["compiles_with"].fields)
      rules.frameworks.back().compiles_with.push_back(compiler_need(*item.value, placeholders));
  }
  for (const Field& field : node["static_copies"].fields) {
    rules.static_copies.push_back({field.key, (*field.value)["texts"].texts()});
    for (const Field& major : (*field.value)["majors"].fields)
      rules.static_copies.back().majors[number_of(major.key)] = major.value->text;
  }
  return rules;
}

SearchRules Decoder::rules(const Node& node) const {
  SearchRules rules;
  if (platform.os == Os::gnu_linux) rules.placeholders["multiarch"] = {platform.multiarch()};
  rules.placeholders.try_emplace("multiarch");
  for (const Field& field : node["placeholders"].fields)
    append(rules.placeholders[field.key], texts_on(*field.value, platform));
  for (const Field& field : node["linked_roots"].fields)
    rules.linked_roots.emplace_back(field.key, field.value->texts());
  rules.shared_roots = node["shared_roots"].texts();
  if (!platform.is_windows())
    rules.stub_dirs = node["stub_dirs"].texts();  // Windows links with import libraries.
  rules.stub_texts = node["stub_texts"].texts();
  rules.module_variable = node["modules"]["variable"].text;
  rules.module_names = node["modules"]["names"].texts();
  rules.common_headers = node["common_headers"].texts();
  rules.toolkit_variables = node["toolkit_variables"].texts();
  if (node["prefer_cuda"]) rules.prefer_cuda = Majors::only(number_of(node["prefer_cuda"].text));
  rules.site_gpus = node["machine"]["gpus"].texts();
  rules.site_driver = node["machine"]["driver"].text;
  rules.runtime = texts_on(node["runtime"], platform);

  const Node& driver = node["driver"];
  rules.driver_entry = driver["entry"].text;
  if (!platform.is_windows()) rules.driver_module = driver["module"].text;
  rules.driver_stub_function = driver["stub"]["function"].text;
  if (const Node& result = driver["stub"]["returns"]) rules.driver_stub_result = number_of(result.text);
  rules.compat_dirs = driver["compat_dirs"].texts();
  rules.driver_capabilities = driver["capabilities"].text;
  for (const Field& field : driver["minimum"].fields) {
    rules.minimum_driver[number_of(field.key)] =
        field.value->text == to_fill ? 0 : number_of(field.value->text);
    rules.majors = rules.majors | Majors::only(number_of(field.key));
  }
  rules.majors = rules.majors | known;

  const Node& versions = node["versions"];
  rules.conda_metadata = first_on(versions["conda_metadata"], platform);
  rules.conda_packages = versions["conda_packages"].texts();
  rules.wheel_metadata = versions["wheel_metadata"].text;
  if (!platform.is_windows()) rules.dpkg_metadata = versions["dpkg_metadata"].text;
  rules.manifest_file = versions["manifest"]["file"].text;
  rules.manifest_key = versions["manifest"]["key"].text;
  rules.version_text = versions["text"].text;
  for (const Field& item : versions["header"]["files"].fields) {
    append(rules.version_headers, fill(*item.value, rules.placeholders, known, problems));
  }
  rules.version_macro = versions["header"]["macro"].text;
  rules.version_directories = versions["directories"].texts();
  return rules;
}

}  // namespace nvfind

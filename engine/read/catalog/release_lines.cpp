#include "read/catalog/release_lines.hpp"

#include <map>

#include "base/version.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_release_lines = 64;
constexpr std::size_t most_names_in_line = 64;

using KeyPath = std::vector<std::string_view>;

NodePtr node_at(const Mark& mark, Node::Type type, std::vector<Field> fields) {
  return std::make_shared<Node>(Node{type, mark, {}, std::move(fields)});
}

Majors majors_in(const Node& line) {
  Majors majors = line["cuda"].fields.empty() ? Majors() : Majors::none();
  for (const Field& item : line["cuda"].fields)
    majors = majors | Majors::only(Version::whole(item.value->text).parts.at(0));
  return majors;
}

/// The item with this key too, unless it says so itself or the list is empty.
Node limited(Node item, const char* key, const std::vector<Field>& list) {
  if (!item[key] && !list.empty())
    item.fields.push_back({key, item.mark, node_at(item.mark, Node::Type::list, list)});
  return item;
}

/// Equal for items that differ only in their majors.
std::string but_for_majors(const Node& item) {
  std::string text = item.text;
  for (const Field& field : item.fields) {
    if (field.key != "cuda") text += cat(field.key, "{", but_for_majors(*field.value), "\n");
  }
  return text;
}

/// An item that several lines have serves the majors of all; a line that names none stands for any.
void join_majors(Node& item, const Node& twin) {
  const auto own = std::ranges::find(item.fields, "cuda", &Field::key);
  if (own == item.fields.end()) return;
  if (twin["cuda"]) {
    own->value = extend(own->value, std::make_shared<Node>(twin["cuda"]));
  } else {
    item.fields.erase(own);
  }
}

/// Builds the long form of all the lines, as a document of its own.
class LineExpander {
 public:
  explicit LineExpander(const Node& lines)
      : lines_(lines), top_(std::make_shared<Node>(Node{Node::Type::map, lines.mark, {}, {}})) {}

  NodePtr run() {
    for (const Field& line : lines_.fields) add_names(*line.value);
    for (const Field& line : lines_.fields) add_needs(*line.value);
    return top_;
  }

 private:
  void add_names(const Node& line) {
    const auto add_each = [&](const KeyPath& path, const char* key) {
      for (const Field& name : line[path.back()].fields) {
        const Node item{Node::Type::map, name.mark, {}, {{key, name.mark, name.value}}};
        add(path, limited(item, "cuda", line["cuda"].fields));
      }
    };
    add_each({"packages", "pypi"}, "name");
    add_each({"library", "linux"}, "file");
    add_each({"library", "windows"}, "file");
  }

  void add_needs(const Node& line) {
    const auto add_each = [&](const KeyPath& path, const Node& list, const std::string& scope) {
      const std::vector<Field> names = names_that_tell(line, scope);
      for (const Field& item : list.fields)
        add(path, limited(limited(*item.value, "for", names), "cuda", line["cuda"].fields));
    };
    for (const std::string_view key : {"requires", "optional", "opens"})
      add_each({"library", key}, line[key], "all");
    for (const Field& scope : line["companions"].fields)
      add_each({"library", "companions", scope.key}, *scope.value, scope.key);
  }

  /// The line's names in this scope; none if its majors already tell it from the other lines.
  [[nodiscard]] std::vector<Field> names_that_tell(const Node& line, const std::string& scope) const {
    const auto shares_major = [&](const Field& other) {
      return other.value.get() != &line && majors_in(*other.value).meets(majors_in(line));
    };
    std::vector<Field> names;
    if (majors_in(line).known() && std::ranges::none_of(lines_.fields, shares_major)) return names;
    for (const char* system : {"linux", "windows"}) {
      if (scope == "all" || scope.starts_with(system)) append(names, line[system].fields);
    }
    return names;
  }

  void add(const KeyPath& path, const Node& item) {
    Node* list = top_.get();
    std::string place;
    for (const std::string_view& key : path) {
      place += cat(key, "/");
      list = &child(*list, place, key,
                    {&key == &path.back() ? Node::Type::list : Node::Type::map, item.mark, {}, {}});
    }
    join_majors(child(*list, cat(place, " ", but_for_majors(item)), {}, item), item);
  }

  /// The node at `place`, which starts as `fresh`.
  Node& child(Node& parent, const std::string& place, std::string_view key, const Node& fresh) {
    std::shared_ptr<Node>& node = made_[place];
    if (!node) {
      node = std::make_shared<Node>(fresh);
      parent.fields.push_back({std::string(key), fresh.mark, node});
    }
    return *node;
  }

  const Node& lines_;
  std::shared_ptr<Node> top_;
  std::map<std::string, std::shared_ptr<Node>> made_;
};

std::string_view fault_of_line(const Node& line) {
  const std::size_t names = line["linux"].fields.size() + line["windows"].fields.size();
  if (names == 0) return "a release line needs its library's name, under 'linux' or 'windows'";
  if (names > most_names_in_line) return "more names in a release line than the limit of 64";
  for (const Field& scope : line["companions"].fields) {
    if (scope.key != "all" && line[scope.key.substr(0, scope.key.find('-'))].fields.empty())
      return "this line has companions for a system on which it has no library";
  }
  return line["pypi"] && line["cuda"].fields.empty()
             ? "a wheel is chosen by the CUDA major, so this line needs 'cuda'"
             : "";
}

}  // namespace

NodePtr expand_releases(const Node& entry, CatalogProblems& problems) {
  Node lines = entry["releases"];
  if (lines.fields.size() > most_release_lines) {
    problems.push_back(problem_at(lines.mark, "more release lines than the limit of 64"));
    lines.fields.clear();
  }
  std::erase_if(lines.fields, [&](const Field& line) {
    const std::string_view fault = fault_of_line(*line.value);
    if (!fault.empty()) problems.push_back(problem_at(line.value->mark, std::string(fault)));
    return !fault.empty();
  });
  const NodePtr expanded = LineExpander(lines).run();

  auto whole = std::make_shared<Node>(entry);
  const auto position = [&](std::string_view key) {
    return std::ranges::find(whole->fields, key, &Field::key);
  };
  for (const Field& part : expanded->fields) {
    const auto own = position(part.key);
    if (own == whole->fields.end()) {
      whole->fields.insert(position("releases"), part);
    } else if (part.key == "library" && own < position("releases")) {
      own->value = extend(part.value, own->value);
    } else {
      own->value = extend(own->value, part.value);
    }
  }
  whole->fields.erase(position("releases"));
  return whole;
}

}  // namespace nvfind

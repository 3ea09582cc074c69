#include "read/catalog/format_parts.hpp"

#include "base/version.hpp"
#include "read/catalog/format.hpp"

namespace nvfind {

bool is_name(std::string_view text) {
  const auto allowed = [](char c) { return is_word_char(c) || c == '-' || c == '.' || c == '+'; };
  return !text.empty() && is_word_char(text[0]) && std::ranges::all_of(text, allowed);
}

namespace format {
namespace {

bool is_line(std::string_view text) { return !text.empty() && std::ranges::none_of(text, is_control); }

bool is_number(std::string_view text) { return Version::whole(text).parts.size() == 1; }

bool is_major(std::string_view text) {
  return is_number(text) && text[0] != '0' && Majors::only(Version::whole(text).parts[0]).known();
}

/// Commas and spaces are refused because they mean a list that lacks its brackets.
bool is_file_name(std::string_view text) {
  return is_line(text) && text.find_first_of("/\\, ") == std::string::npos;
}

bool is_relative_path(std::string_view text) {
  return is_line(text) && !has(std::string_view("/$~"), text[0]);
}

bool is_subject(std::string_view text) {
  const auto colon = text.find(':');
  const std::string_view name = text.substr(colon + 1);
  const auto is_its_kind = [&](Kind kind) { return to_string(kind) == text.substr(0, colon); };
  return (is_name(name) || name == "<NAME>") &&
         (colon == std::string::npos || std::ranges::any_of(all_kinds, is_its_kind));
}

bool is_root(std::string_view text) {
  for (auto at = text.find("${"); at != std::string::npos; at = text.find("${", at + 2)) {
    const auto end = text.find('}', at);
    if (end == std::string::npos || end == at + 2) return false;
    if (!std::ranges::all_of(text.substr(at + 2, end - at - 2), is_word_char)) return false;
  }
  return is_line(text) && text.find(", ") == std::string::npos;
}

}  // namespace

Shape text(std::string_view name, std::string_view expected, bool (*accepts)(std::string_view),
           std::string_view regex) {
  Shape shape;
  shape.name = name;
  shape.expected = expected;
  shape.accepts = accepts;
  shape.regex = regex;
  return shape;
}

Shape choice(std::string_view name, std::string_view expected, std::vector<std::string_view> choices) {
  Shape shape = text(name, expected, nullptr, {});
  shape.choices = std::move(choices);
  return shape;
}

Shape list_of(const Shape& item) {
  Shape shape;
  shape.form = Shape::Form::list;
  shape.item = &item;
  return shape;
}

Shape table_of(const Shape& key, const Shape& item) {
  Shape shape = list_of(item);
  shape.form = Shape::Form::table;
  shape.expected = "a map";
  shape.key_shape = &key;
  return shape;
}

Shape record(std::string_view name, std::vector<Key> keys, std::string_view shorthand) {
  Shape shape;
  shape.form = Shape::Form::record;
  shape.name = name;
  shape.expected = shorthand.empty() ? "a map of 'key: value' lines" : "a value";
  shape.keys = std::move(keys);
  shape.shorthand = shorthand;
  return shape;
}

Shape by_platform(std::string_view name, const Shape& list, const std::vector<Key>& more) {
  std::vector<Key> keys = {
      {"all", &list, "On every platform."},
      {"linux", &list, "On Linux."},
      {"windows", &list, "On Windows."},
      {"linux-x86_64", &list, "On Linux for x86-64."},
      {"linux-aarch64", &list, "On Linux for 64-bit Arm."},
      {"windows-x86_64", &list, "On Windows for x86-64."},
      {"windows-aarch64", &list, "On Windows for 64-bit Arm."},
  };
  append(keys, more);
  return record(name, std::move(keys), "all");
}

Parts::Parts()
    : flag(text("flag", "true or false", nullptr, {})),
      prose(text({}, "text", nullptr, {})),
      number(text("number", "a whole number", is_number, "^[0-9]+$")),
      major(text("major", "a CUDA major such as 12", is_major, "^([1-9]|[1-5][0-9]|6[0-3])$")),
      name(text("name", "a name (a list needs [a, b])", is_name, "^[A-Za-z0-9_][A-Za-z0-9_.+-]*$")),
      file_name(text("file-name", "a file name without a directory (a list needs [a, b])", is_file_name,
                     R"(^[^/\\, \x00-\x1f]+$)")),
      relative_path(
          text("relative-path", "a relative path", is_relative_path, R"(^[^/$~\x00-\x1f][^\x00-\x1f]*$)")),
      root(text("root", "a directory such as /opt/x, $VAR/x or '~/x' (a list needs [a, b])", is_root,
                R"(^(?!.*, )(?!.*\$\{(?![A-Za-z0-9_]+\}))[^\x00-\x1f]+$)")),
      number_to_fill(text(
          "number-to-fill", "a whole number",
          [](std::string_view word) { return is_number(word) || word == to_fill; }, "^([0-9]+|TODO)$")),
      major_onward(text(
          "major-onward", "a CUDA major such as 12, or 13+",
          [](std::string_view word) {
            return is_major(word.substr(0, word.size() - (word.ends_with('+') ? 1 : 0)));
          },
          R"(^([1-9]|[1-5][0-9]|6[0-3])\+?$)")),
      majors_onward(list_of(major_onward)),
      majors(list_of(major)),
      names(list_of(name)),
      file_names(list_of(file_name)),
      relative_paths(list_of(relative_path)),
      roots(list_of(root)),
      scoped_roots(by_platform("roots", roots)),
      directory(record("directory",
                       {{"dir", &relative_path, "A directory under the root. It may hold wildcards.", true},
                        {"cuda", &majors_onward, "The CUDA majors whose files are kept there."}},
                       "dir")),
      directories(list_of(directory)),
      scoped_directories(by_platform("directories", directories)),
      trees(record("trees", {{"wheel", &scoped_directories, "Under a site-packages directory."},
                             {"conda", &scoped_directories, "Under a conda environment."},
                             {"product", &scoped_directories, "Under the entry's own roots."},
                             {"root", &scoped_directories, "Under a toolkit or any other prefix."},
                             {"system", &scoped_directories,
                              "Under / on Linux, and under Program Files on Windows."}})),
      kind(choice("kind", "a kind", {"library", "program", "static", "bitcode", "headers"})),
      subject(text("subject", "[KIND:]NAME", is_subject,
                   "^((library|program|static|bitcode|headers):)?([A-Za-z0-9_][A-Za-z0-9_.+-]*|<NAME>)$")),
      subjects(list_of(subject)),
      parts_compared(text(
          "parts", "how many numbers to compare, from 1 to 4",
          [](std::string_view word) { return word.size() == 1 && word >= "1" && word <= "4"; }, "^[1-4]$")),
      relation(record(
          "relation",
          {{"kind", &kind, "The kind of this entry that it is about.", true},
           {"with", &subject, "The other, as [KIND:]NAME; <NAME> is this entry.", true},
           {"same", &parts_compared, "The versions agree in this many numbers."},
           {"not_older", &parts_compared, "In this many numbers, this version is no lower than the other."},
           {"leads", &flag, "To mend it, the other is replaced, and not this."},
           {"cuda", &majors_onward, "It holds only for these CUDA majors."},
           {"reason", &prose, "What goes wrong otherwise."}})),
      relations(list_of(relation)) {
  flag.form = Shape::Form::flag;
}

Shape Parts::document(std::vector<Key> keys) const {
  keys.insert(keys.begin(),
              {{"format", &number, "The format that the file is written in. A newer one is refused."},
               {"extends", &flag, "Merge with the lower layers' file of this name, instead of replacing it."},
               {"description", &prose, "One line for people."}});
  return record({}, std::move(keys));
}

std::vector<Key> Parts::kind_keys(const Shape& value, std::string_view description) {
  std::vector<Key> keys;
  keys.reserve(all_kinds.size());
  for (const Kind kind : all_kinds) keys.push_back({to_string(kind), &value, description});
  return keys;
}

const Parts& parts() {
  static const auto& all = *new Parts();
  return all;
}

}  // namespace format
}  // namespace nvfind

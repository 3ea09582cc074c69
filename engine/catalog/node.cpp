#include "catalog/node.hpp"

#include <nvfind/error.hpp>

namespace nvfind {
namespace {

constexpr std::size_t longest_shown = 160;

std::string line_of(std::string_view text, int number) {
  for (int line = 1; line < number; ++line) {
    const auto end = text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  std::string line(text.substr(0, std::min(text.find('\n'), 2 * longest_shown)));
  std::erase_if(line, [](char c) { return c == '\0' || c == '\r'; });
  return line.substr(0, longest_shown);
}

bool same_content(const Node& a, const Node& b) {
  return a.type == b.type && a.text == b.text &&
         std::ranges::equal(a.fields, b.fields, [](const Field& x, const Field& y) {
           return x.key == y.key && same_content(*x.value, *y.value);
         });
}

}  // namespace

const Node& Node::operator[](std::string_view key) const {
  static const Node absent;
  const auto found = std::ranges::find(fields, key, &Field::key);
  return found == fields.end() ? absent : *found->value;
}

Strings Node::texts() const {
  Strings all;
  all.reserve(fields.size());
  for (const Field& item : fields) all.push_back(item.value->text);
  return all;
}

CatalogProblem problem_at(const Mark& mark, std::string message) {
  return {mark.file->path, mark.line, mark.column, std::move(message), line_of(mark.file->text, mark.line)};
}

std::string to_string(const CatalogProblem& problem) {
  Strings lines;
  if (!problem.text.empty()) {
    const std::string text = replace_all(problem.text, "\t", " ");
    const auto column = static_cast<std::size_t>(problem.column - 1);
    lines.push_back(text);
    if (column <= text.size())
      lines.push_back(std::string(printable(text.substr(0, column)).size(), ' ') + "^");
  }
  return paragraph(cat(problem.file, ":", problem.line, ":", problem.column, ": ", problem.message), lines);
}

void throw_bad_catalog(const Problems& problems) {
  std::string message = to_string(problems.at(0));
  if (problems.size() > 1)
    message += cat("\n  and ", problems.size() - 1, " more; `nvfind catalog validate` lists all");
  throw Error(ErrorCode::bad_catalog, message);
}

NodePtr extend(const NodePtr& lower, const NodePtr& upper) {
  if (upper->type == Node::Type::scalar) return upper;
  auto merged = std::make_shared<Node>(*upper);
  for (const Field& old : lower->fields) {
    const auto twin = std::ranges::find_if(upper->fields, [&](const Field& field) {
      return upper->type == Node::Type::map ? field.key == old.key : same_content(*field.value, *old.value);
    });
    if (twin == upper->fields.end()) {
      merged->fields.push_back(old);
    } else if (upper->type == Node::Type::map) {
      merged->fields[static_cast<std::size_t>(twin - upper->fields.begin())].value =
          extend(old.value, twin->value);
    }
  }
  return merged;
}

}  // namespace nvfind

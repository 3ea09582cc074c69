#include "read/catalog/node.hpp"

#include <map>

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
  const std::size_t after_mark = number == 1 ? line.find_first_not_of("\xEF\xBB\xBF\xFF\xFE") : 0;
  return line.substr(std::min(after_mark, line.size()), longest_shown);
}

/// Equal for equal content. No scalar of a sound file holds a NUL.
std::string fingerprint(const Node& node) {
  std::string text = node.text;
  for (const Field& field : node.fields)
    text += cat(field.key, "{", fingerprint(*field.value), std::string(1, '\0'));
  return text;
}

Cause summary(const CatalogProblems& problems) {
  Cause first = cause_of(problems.at(0));
  if (problems.size() > 1) first.grounds.push_back(cause<Why::more_problems>(problems.size() - 1));
  return first;
}

}  // namespace

const Node& Node::operator[](std::string_view key) const {
  static const auto& absent = *new Node();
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

Cause cause_of(const CatalogProblem& problem) {
  Cause why = cause<Why::catalog_fault>(problem.file, problem.line, problem.column, problem.message);
  if (!problem.text.empty()) {
    const std::string text = replace_all(problem.text, "\t", " ");
    const auto column = static_cast<std::size_t>(problem.column - 1);
    why.grounds.push_back(cause<Why::quoted_line>(text));
    if (column <= text.size())
      why.grounds.push_back(
          cause<Why::quoted_line>(std::string(printable(text.substr(0, column)).size(), ' ') + "^"));
  }
  return why;
}

std::string to_string(const CatalogProblem& problem) { return Error(cause_of(problem)).what(); }

BadCatalog::BadCatalog(CatalogProblems problems)
    : Error(summary(problems)), problems_(std::make_shared<const CatalogProblems>(std::move(problems))) {}

NodePtr extend(const NodePtr& lower, const NodePtr& upper) {
  if (upper->type == Node::Type::scalar) return upper;
  const bool is_map = upper->type == Node::Type::map;
  const auto identity = [&](const Field& field) { return is_map ? field.key : fingerprint(*field.value); };
  auto merged = std::make_shared<Node>(*upper);
  std::map<std::string, std::size_t> index;
  for (std::size_t i = 0; i < upper->fields.size(); ++i) index.emplace(identity(upper->fields[i]), i);
  for (const Field& old : lower->fields) {
    const auto twin = index.find(identity(old));
    if (twin == index.end()) {
      merged->fields.push_back(old);
    } else if (is_map) {
      NodePtr& value = merged->fields[twin->second].value;
      value = extend(old.value, value);
    }
  }
  return merged;
}

}  // namespace nvfind

#include "read/catalog/request.hpp"

#include "base/causes.hpp"
#include "read/catalog/format.hpp"

namespace nvfind {
namespace {

Kind parse_kind(const std::string& word, const std::string& request) {
  Strings known;
  for (const Kind kind : all_kinds) {
    if (to_string(kind) == lower(word)) return kind;
    known.emplace_back(to_string(kind));
  }
  throw Error(cause<Why::unknown_kind>(word, request, join(nearest(word, known), " or "), join(known, ", ")));
}

}  // namespace

Request Request::parse(const std::string& text) {
  const std::size_t range_at = std::min(text.find_first_of("<>=!~(,"), text.size());
  std::string head(trim(std::string_view(text).substr(0, range_at)));
  // A loader's message has a colon after the file's name.
  if (head.ends_with(':') && has(head, '.')) head.pop_back();
  const auto colon = head.find(':');
  Request request{{}, std::string(trim(std::string_view(head).substr(colon + 1)))};
  if (colon != std::string::npos) request.kind = parse_kind(std::string(trim(head.substr(0, colon))), text);
  if (request.name.empty()) throw Error(cause<Why::no_name>(text));
  // A space that no sign follows starts a range that lacks one.
  const auto space = request.name.find_first_of(" \t");
  const std::size_t start = space == std::string::npos ? range_at : text.find(request.name) + space;
  try {
    if (start < text.size()) request.range = Range::parse(std::string_view(text).substr(start));
  } catch (const BadRange& fault) {
    const std::size_t at = start + fault.offset;
    throw Error(cause<Why::bad_range>(
        text, at + 1, fault.what(), cause<Why::quoted_line>(text),
        cause<Why::quoted_line>(std::string(printable(text.substr(0, at)).size(), ' ') + "^")));
  }
  return request;
}

std::string Request::text() const {
  if (!file_name.empty()) return file_name + range.text();
  return cat(kind ? cat(to_string(*kind), ":") : "", name, range.text());
}

std::string Request::key() const { return lower(text()); }

Requests parse_requests(const Strings& texts) {
  Requests requests;
  for (const auto& text : texts) requests.push_back(Request::parse(text));
  return requests;
}

}  // namespace nvfind

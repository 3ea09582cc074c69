#include "catalog/request.hpp"

#include "base/causes.hpp"
#include "catalog/format.hpp"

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
  const auto colon = text.find(':');
  Request request{{}, text.substr(colon + 1)};
  if (colon != std::string::npos) request.kind = parse_kind(text.substr(0, colon), text);
  if (request.name.empty()) throw Error(cause<Why::no_name>(text));
  return request;
}

std::string Request::text() const { return kind ? cat(to_string(*kind), ":", name) : name; }

std::string Request::key() const { return lower(text()); }

Requests parse_requests(const Strings& texts) {
  Requests requests;
  for (const auto& text : texts) requests.push_back(Request::parse(text));
  return requests;
}

}  // namespace nvfind

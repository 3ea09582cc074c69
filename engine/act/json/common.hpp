// What the writers of JSON share.
#pragma once

#include <nlohmann/json.hpp>

#include <nvfind/catalog.hpp>
#include <nvfind/plan.hpp>

namespace nvfind::json {

using Json = nlohmann::ordered_json;

constexpr int format = 1;

/// A warning's `message` ends in this and its fix.
constexpr std::string_view before_fix = "; fix: ";

inline Json or_null(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }
inline Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

template <class Item, class Convert>
Json array_of(const std::vector<Item>& items, Convert convert) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(convert(item));
  return array;
}

/// The text of an object with `format` and these members.
std::string document_of(const Json& fields);

/// The reverse. Throws `std::invalid_argument` or the library's own exception.
Json parse_object(const std::string& text);

/// JSON is Unicode, so a path that is not UTF-8 has its bytes beside it, in hexadecimal.
void put_path(Json& object, const std::string& key, const std::string& path);

/// Adds `cause`, `facts` and `grounds` to an object.
Json with_cause(Json object, const Cause& cause);

Json of_steps(const std::vector<FixStep>& steps);
/// The reverse. A step whose action this release does not know is left to a person.
Fix steps_from(const Json& array);

Json of_warnings(const std::vector<Warning>& warnings);
Json of_problem(const Problem& problem);
Json of_layer(const LayerInfo& layer);
Json of_result(const Result& result);
Json of_plan(const Plan& plan);

}  // namespace nvfind::json

#include "read/packages/json_lists.hpp"

#include <nlohmann/json.hpp>

namespace nvfind {
namespace {

class ListTaker : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit ListTaker(const Strings& keys) : keys_(keys) {}

  bool key(std::string& name) override {
    key_ = depth_ == 1 && has(keys_, name) ? name : "";
    return true;
  }
  bool string(std::string& item) override {
    if (!key_.empty() && depth_ == 2) items_.push_back(std::move(item));
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return ++depth_ > 0; }
  bool start_array(std::size_t /*size*/) override { return ++depth_ > 0; }
  bool end_object() override { return --depth_ > 0; }
  bool end_array() override {
    if (--depth_ == 1 && !key_.empty()) lists[key_] = std::exchange(items_, {});
    return lists.size() < keys_.size();
  }
  bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }

  std::map<std::string, Strings> lists;

 private:
  const Strings& keys_;
  int depth_ = 0;
  std::string key_;
  Strings items_;
};

}  // namespace

std::map<std::string, Strings> json_lists(std::string_view text, const Strings& keys) {
  ListTaker taker(keys);
  nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &taker);
  return std::move(taker.lists);
}

std::string json_text(std::string_view text, const std::string& key) {
  using Json = nlohmann::json;
  const auto keeps = [&](int depth, Json::parse_event_t event, const Json& value) {
    return event != Json::parse_event_t::key || (depth == 1 && value == key);
  };
  const Json object = Json::parse(text, keeps, false);
  return object.contains(key) && object.at(key).is_string() ? object.at(key).get<std::string>() : "";
}

}  // namespace nvfind

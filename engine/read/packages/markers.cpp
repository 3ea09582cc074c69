#include "read/packages/markers.hpp"

#include <map>

#include "read/packages/requirements.hpp"

namespace nvfind {
namespace {

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }

/// Words, signs, brackets and quoted values. A value keeps its first quote. None if the text is too long.
Strings marker_tokens(std::string_view text) {
  constexpr std::size_t most_tokens = 256;
  constexpr std::string_view signs = "=!<>~";
  Strings tokens;
  while (!(text = trim(text)).empty()) {
    const auto is_in_word = [](char c) { return is_word_char(c) || c == '.'; };
    std::size_t end = 1;
    if (is_quote(text[0])) end = text.find(text[0], 1);
    if (has(signs, text[0])) end = std::min(text.find_first_not_of(signs), text.size());
    if (is_in_word(text[0]))
      end = static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_word) - text.begin());
    if (end == std::string::npos || tokens.size() == most_tokens) return {};
    tokens.emplace_back(text.substr(0, end));
    text.remove_prefix(end + (is_quote(text[0]) ? 1 : 0));
  }
  return tokens;
}

class MarkerReader {
 public:
  MarkerReader(std::string_view text, Platform platform, const std::string& extra)
      : tokens_(marker_tokens(text)) {
    const bool windows = platform.is_windows();
    const std::string machine_on_windows = platform.arch == Arch::aarch64 ? "ARM64" : "AMD64";
    variables_ = {{"extra", extra},
                  {"os_name", windows ? "nt" : "posix"},
                  {"platform_machine", windows ? machine_on_windows : std::string(platform.arch_name())},
                  {"platform_system", windows ? "Windows" : "Linux"},
                  {"sys_platform", windows ? "win32" : "linux"}};
  }

  Verdict whole() {
    const Verdict verdict = any();
    return is_malformed_ || at_ < tokens_.size() ? Verdict::no : verdict;
  }

 private:
  bool skip(std::string_view token) {
    const bool is_there = at_ < tokens_.size() && tokens_[at_] == token;
    at_ += is_there ? 1 : 0;
    return is_there;
  }

  std::string next() {
    is_malformed_ = is_malformed_ || at_ == tokens_.size();
    return is_malformed_ ? " " : tokens_[at_++];
  }

  Verdict any() {
    Verdict verdict = all();
    while (skip("or")) verdict = std::max(verdict, all());
    return verdict;
  }

  Verdict all() {
    Verdict verdict = one();
    while (skip("and")) verdict = std::min(verdict, one());
    return verdict;
  }

  [[nodiscard]] std::optional<std::string> value_of(const std::string& token, bool is_extra) const {
    if (is_quote(token[0])) return is_extra ? package_key(token.substr(1)) : token.substr(1);
    const auto known = variables_.find(replace_all(token, ".", "_"));
    return known == variables_.end() ? std::nullopt : std::optional(known->second);
  }

  Verdict one() {
    if (skip("(")) {
      const Verdict inner = any();
      is_malformed_ = !skip(")") || is_malformed_;
      return inner;
    }
    const std::string first = next();
    const bool is_negated = skip("not");
    const std::string sign = next();
    const std::string second = next();
    const bool is_extra = first == "extra" || second == "extra";
    const auto left = value_of(first, is_extra);
    const auto right = value_of(second, is_extra);
    if (!left || !right || !has(Strings{"==", "===", "!=", "in"}, sign)) return Verdict::perhaps;
    const bool is_met = sign == "in" ? right->find(*left) != std::string::npos : left == right;
    return is_met != (is_negated || sign == "!=") ? Verdict::yes : Verdict::no;
  }

  Strings tokens_;
  std::map<std::string, std::string> variables_;
  std::size_t at_ = 0;
  bool is_malformed_ = false;
};

}  // namespace

Verdict marker_holds(std::string_view marker, Platform platform, const std::string& extra) {
  return MarkerReader(marker, platform, extra).whole();
}

Strings marker_values(std::string_view marker) {
  Strings values;
  for (const auto& token : marker_tokens(marker)) {
    if (is_quote(token[0])) add_once(values, package_key(token.substr(1)));
  }
  return values;
}

}  // namespace nvfind

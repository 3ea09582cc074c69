#include "base/wildcard.hpp"

#include <array>
#include <set>
#include <utility>

#include "base/path.hpp"
#include "base/version.hpp"

namespace nvfind {
namespace {

// No path or variable can hold a NUL, and a backslash is a separator on Windows.
constexpr char escape = '\0';
constexpr std::array<std::string_view, 4> number_tokens = {"<version>", "<cuda>", "<major>", "<minor>"};

constexpr bool is_special(char c) { return c == '*' || c == '?' || c == '<' || c == escape; }

std::string_view number_token_at(std::string_view pattern) {
  if (!pattern.starts_with('<')) return {};
  for (const auto token : number_tokens) {
    if (pattern.starts_with(token)) return token;
  }
  return {};
}

struct Matcher {
  Case letter_case;
  std::string* version;
  // Remainders that are known to fail; without them, many stars would take exponential time.
  std::set<std::pair<std::size_t, std::size_t>> failed;

  bool match(std::string_view pattern, std::string_view text) {
    while (!pattern.empty()) {
      if (pattern[0] == '*') return match_star(pattern.substr(1), text);
      if (const auto token = number_token_at(pattern); !token.empty())
        return match_number(token, pattern, text);
      const bool any = pattern[0] == '?';
      if (pattern[0] == escape && pattern.size() > 1) pattern.remove_prefix(1);
      if (text.empty() || (!any && !same_letter(pattern[0], text[0], letter_case))) return false;
      pattern.remove_prefix(1);
      text.remove_prefix(1);
    }
    return text.empty();
  }

  bool match_star(std::string_view rest, std::string_view text) {
    while (rest.starts_with('*')) rest.remove_prefix(1);
    if (rest.empty()) return true;
    for (; !text.empty() && failed.emplace(rest.size(), text.size()).second; text.remove_prefix(1)) {
      if (match(rest, text)) return true;
    }
    return false;
  }

  bool match_number(std::string_view token, std::string_view pattern, std::string_view text) {
    std::string number = Version::leading(text).text;
    const std::string_view rest = pattern.substr(token.size());
    if (token == "<major>" || token == "<minor>") number = number.substr(0, number.find('.'));
    // In "124" for `<major><minor>`, the last digit is the minor.
    if (rest.starts_with("<minor>") && !number.empty()) number.pop_back();
    if (number.empty() || !match(rest, text.substr(number.size()))) return false;
    if (version != nullptr && token != "<minor>") *version = number;
    return true;
  }
};

}  // namespace

std::string escape_wildcards(std::string_view text) {
  std::string pattern;
  for (const char c : text) {
    if (c == '*' || c == '?' || c == '<') pattern += escape;
    pattern += c;
  }
  return pattern;
}

std::string unescape_wildcards(std::string_view pattern) {
  std::string text(pattern);
  std::erase(text, escape);
  return text;
}

bool has_wildcards(std::string_view pattern) {
  if (std::ranges::none_of(pattern, is_special)) return false;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == escape) {
      ++i;
    } else if (pattern[i] == '*' || pattern[i] == '?' || !number_token_at(pattern.substr(i)).empty()) {
      return true;
    }
  }
  return false;
}

bool matches(std::string_view pattern, std::string_view text, Case letter_case, std::string* version) {
  // Most differ in the plain start that most patterns have.
  std::size_t plain = 0;
  for (; plain < pattern.size() && !is_special(pattern[plain]); ++plain) {
    if (plain == text.size() || !same_letter(pattern[plain], text[plain], letter_case)) return false;
  }
  if (plain == pattern.size()) return plain == text.size();
  return Matcher{letter_case, version, {}}.match(pattern.substr(plain), text.substr(plain));
}

std::optional<std::string> strip_tail(std::string_view path, std::string_view pattern, Case letter_case,
                                      std::string* version) {
  while (!pattern.empty()) {
    const std::string_view part = pattern.substr(pattern.rfind('/') + 1);
    pattern.remove_suffix(std::min(part.size() + 1, pattern.size()));
    if (part.empty() || part == ".") continue;
    if (path.size() <= root_length(path) || !matches(part, name_view(path), letter_case, version))
      return std::nullopt;
    path = parent_view(path);
  }
  return std::string(path);
}

}  // namespace nvfind

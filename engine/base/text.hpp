// String helpers. Case is ASCII case: names in the catalog and in variables are ASCII.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nvfind/text.hpp>

namespace nvfind {

using Strings = std::vector<std::string>;

inline void append_text(std::string& out, std::string_view part) { out += part; }
template <std::integral Number>
void append_text(std::string& out, Number part) {
  out += std::to_string(part);
}

template <class... Parts>
std::string cat(const Parts&... parts) {
  std::string out;
  (append_text(out, parts), ...);
  return out;
}

template <class Range, class Value>
bool has(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class T>
void add_once(std::vector<T>& list, const T& value) {
  if (!has(list, value)) list.push_back(value);
}

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_word_char(char c) { return is_digit(c) || is_letter(c) || c == '_'; }
constexpr bool is_control(char c) { return static_cast<unsigned char>(c) < ' '; }

enum class Case { exact, folded };

constexpr bool same_letter(char a, char b, Case letter_case) {
  constexpr char case_bit = 'a' - 'A';
  return a == b || (letter_case == Case::folded && is_letter(a) && (a ^ b) == case_bit);
}

constexpr bool same_text(std::string_view a, std::string_view b, Case letter_case) {
  return std::ranges::equal(a, b, [=](char x, char y) { return same_letter(x, y, letter_case); });
}

/// FNV-1a, and the same for any letter case.
constexpr std::uint32_t folded_hash(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ (static_cast<unsigned char>(c) | 0x20U)) * 16777619U;
  return hash;
}

/// Two digits.
std::string hex_of(char byte);

std::string lower(std::string_view text);
std::string upper(std::string_view text);
std::string_view trim(std::string_view text, std::string_view junk = " \t\r\n");
std::string replace_all(std::string text, std::string_view from, std::string_view to);

/// The non-empty pieces between any of the separators.
Strings split(std::string_view text, std::string_view separators);
std::string join(const Strings& parts, std::string_view separator);

/// Sorts in descending order, with runs of digits compared as numbers: v9.10 before v9.9.
void sort_newest_first(Strings& names, Case letter_case);

/// Counts insertions, deletions, changes and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Up to three of `known` that `word` may be a misspelling of, best first.
Strings nearest(std::string_view word, const Strings& known);

inline std::string first_line(std::string_view text) { return std::string(text.substr(0, text.find('\n'))); }

/// An error's text: a headline, then indented lines. Each is made printable.
std::string paragraph(std::string_view headline, const Strings& lines);

}  // namespace nvfind

#include "base/text.hpp"

#include <numeric>
#include <utility>

namespace nvfind {
namespace {

std::string_view take_number(std::string_view& text) {
  const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
  std::string_view digits = text.substr(0, length);
  text.remove_prefix(length);
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

int compare_naturally(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const auto x = take_number(a);
      const auto y = take_number(b);
      if (x.size() != y.size()) return x.size() < y.size() ? -1 : 1;
      if (x != y) return x.compare(y);
    } else {
      if (a[0] != b[0]) return a.compare(b);
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.compare(b);
}

std::string shift_case(std::string_view text, char from, char to) {
  std::string out(text);
  for (char& c : out) {
    if (c >= from && c <= from + ('z' - 'a')) c = static_cast<char>(c - from + to);
  }
  return out;
}

}  // namespace

std::string hex_of(char byte) {
  constexpr std::string_view digits = "0123456789abcdef";
  const auto value = static_cast<unsigned char>(byte);
  return {digits[value >> 4U], digits[value & 0xFU]};
}

std::string lower(std::string_view text) { return shift_case(text, 'A', 'a'); }
std::string upper(std::string_view text) { return shift_case(text, 'a', 'A'); }

std::string_view trim(std::string_view text, std::string_view junk) {
  const auto first = text.find_first_not_of(junk);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(junk) - first + 1);
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Strings split(std::string_view text, std::string_view separators) {
  Strings parts;
  while (!text.empty()) {
    const auto end = std::min(
        separators.size() == 1 ? text.find(separators[0]) : text.find_first_of(separators), text.size());
    if (end > 0) parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string out;
  for (const auto& part : parts) {
    if (&part != parts.data()) out += separator;
    out += part;
  }
  return out;
}

std::string join_some(const Strings& parts, std::size_t most) {
  if (parts.size() <= most) return join(parts, ", ");
  const Strings shown(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(most));
  return cat(join(shown, ", "), " and ", parts.size() - most, " more");
}

void sort_newest_first(Strings& names, Case letter_case) {
  std::ranges::sort(names, [=](const std::string& a, const std::string& b) {
    const int order =
        letter_case == Case::exact ? compare_naturally(a, b) : compare_naturally(lower(a), lower(b));
    return order != 0 ? order > 0 : a > b;
  });
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> before(b.size() + 1);
  std::vector<std::size_t> above(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(above.begin(), above.end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], before[j - 2] + 1);
    }
    std::swap(before, above);
    std::swap(above, row);
  }
  return above[b.size()];
}

Strings nearest(std::string_view word, const Strings& known) {
  constexpr std::size_t longest_compared = 64;
  const std::string wanted = lower(word.substr(0, longest_compared));
  const std::size_t tolerance = std::max<std::size_t>(1, wanted.size() / 3);
  std::vector<std::pair<std::size_t, std::string>> ranked;
  for (const auto& name : known) {
    const std::string other = lower(name);
    const std::size_t distance = edit_distance(wanted, other);
    const bool overlaps =
        std::min(wanted.size(), other.size()) >= 3 &&
        (other.find(wanted) != std::string::npos || wanted.find(other) != std::string::npos);
    if (distance <= tolerance || overlaps) ranked.emplace_back(distance, name);
  }
  std::ranges::sort(ranked);
  Strings best;
  for (const auto& [distance, name] : ranked) {
    if (best.size() < 3 && distance <= ranked[0].first + 1) best.push_back(name);
  }
  return best;
}

std::string did_you_mean(std::string_view word, const Strings& known) {
  const Strings names = nearest(word, known);
  return names.empty() ? "" : cat("; did you mean ", join(names, " or "), "?");
}

std::string paragraph(std::string_view headline, const Strings& lines) {
  std::string out = printable(headline);
  for (const auto& line : lines) out += "\n  " + printable(line);
  return out;
}

std::string printable(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U; };
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  // U+0080 to U+009F are controls too.
  const auto starts_c1 = [&](std::size_t i) { return byte(i) == 0xC2 && (byte(i + 1) & 0xE0U) == 0x80; };
  std::string out;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (byte(i) < 0x20 || byte(i) == 0x7F || starts_c1(i) || (i > 0 && starts_c1(i - 1))) {
      out += "\\x" + hex_of(text[i]);
    } else {
      out += text[i];
    }
  }
  return out;
}

std::string shell_quote(std::string_view text) {
  const auto plain = [](char c) {
    return is_word_char(c) || has(std::string_view("/.-+:,@%"), c) || (c & 0x80) != 0;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  return cat("'", replace_all(std::string(text), "'", "'\\''"), "'");
}

std::string powershell_quote(std::string_view text) {
  std::string doubled(text);
  // PowerShell takes the typographic single quotes for quotes too.
  for (const std::string_view quote : {"'", "\u2018", "\u2019", "\u201a", "\u201b"})
    doubled = replace_all(doubled, quote, cat(quote, quote));
  return cat("'", doubled, "'");
}

std::string with_tilde(std::string_view text, std::string_view home) {
  home = home.substr(0, home.find_last_not_of("/\\") + 1);
  std::string shorter(text);
  constexpr std::string_view around = " \n:;,=()'\"`";
  for (auto at = shorter.find(home); !home.empty() && at != std::string::npos;
       at = shorter.find(home, at + 1)) {
    const char next = shorter[at + home.size()];
    if ((at == 0 || has(around, shorter[at - 1])) &&
        (next == '\0' || next == '/' || next == '\\' || has(around, next)))
      shorter.replace(at, home.size(), "~");
  }
  return shorter;
}

}  // namespace nvfind

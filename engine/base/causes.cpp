#include "base/causes.hpp"

namespace nvfind {
namespace {

/// An identifier with `-` for `_`. It ends in a NUL.
struct Dashed {
  constexpr explicit Dashed(std::string_view name) {
    std::ranges::replace_copy(name, text.begin(), '_', '-');
  }
  std::array<char, 32> text{};
};

constexpr std::array<Dashed, cause_rows.size()> cause_names = {
    Dashed("none"),
#define NVFIND_CAUSE(name, counts_as, wording) Dashed(#name),
#include <nvfind/causes.def>
#undef NVFIND_CAUSE
};

#define NVFIND_NAME(name) Dashed(#name),
constexpr std::array warning_names = {NVFIND_WARNING_CODES(NVFIND_NAME)};
#undef NVFIND_NAME

const CauseRow& row_of(Why code) { return cause_rows.at(static_cast<std::size_t>(code)); }

class Worder {
 public:
  explicit Worder(bool in_one_line) : in_one_line_(in_one_line) {}

  void put(const Cause& cause) {
    const std::string_view wording = row_of(cause.code).wording;
    put(cause, wording);
    const std::size_t inline_grounds = wording.find("{because}") != std::string_view::npos ? 1 : 0;
    for (std::size_t i = inline_grounds; i < cause.grounds.size() && !in_one_line_; ++i) {
      lines.emplace_back();
      put(cause.grounds[i]);
    }
  }

  Strings lines = {""};

 private:
  void put(const Cause& cause, std::string_view rest) {
    constexpr std::string_view openers = "{<|\n";
    constexpr std::string_view closers = "}>|\n";
    while (!rest.empty()) {
      const auto open = rest.find_first_of(openers);
      lines.back() += rest.substr(0, open);
      if (open == std::string_view::npos || (in_one_line_ && rest[open] == '\n')) return;
      const char mark = rest[open];
      const auto close = mark == '\n' ? open : rest.find(closers[openers.find(mark)], open + 1);
      put_marked(cause, mark, rest.substr(open + 1, close - open - 1));
      rest.remove_prefix(close + 1);
    }
  }

  void put_marked(const Cause& cause, char mark, std::string_view inner) {
    if (mark == '{' && inner == "because") {
      if (!cause.grounds.empty()) put(cause.grounds[0]);
    } else if (mark == '{') {
      lines.back() += cause.fact(inner);
    } else if (mark == '<') {
      bool is_known = true;
      each_fact(inner, [&](std::string_view name) { is_known = is_known && !cause.fact(name).empty(); });
      if (is_known) put(cause, inner);
    } else if (in_one_line_) {
      lines.back() += inner;
    } else {
      lines.emplace_back();
    }
  }

  bool in_one_line_;
};

}  // namespace

std::string_view to_string(CauseCode code) {
  return cause_names.at(static_cast<std::size_t>(code)).text.data();
}

std::string_view to_string(WarningCode code) {
  return warning_names.at(static_cast<std::size_t>(code)).text.data();
}

Why cause_named(std::string_view name) {
  const auto* found =
      std::ranges::find(cause_names, name, [](const Dashed& each) { return each.text.data(); });
  return found == cause_names.end() ? Why::none : static_cast<Why>(found - cause_names.begin());
}

std::string Cause::fact(std::string_view name) const {
  const auto found = std::ranges::find(facts, name, &std::pair<std::string, std::string>::first);
  return found == facts.end() ? "" : found->second;
}

void CauseParts::add(std::string_view fact) { cause_.facts.emplace_back("", fact); }

void CauseParts::add(const Mention& file) {
  for (const auto& fact : {file.path, file.cuda, file.via}) add(fact);
}

void CauseParts::add(const Cause& ground) { cause_.grounds.push_back(ground); }
void CauseParts::add(const std::vector<Cause>& grounds) { append(cause_.grounds, grounds); }

Cause CauseParts::finish(Why code) {
  cause_.code = code;
  std::size_t next = 0;
  each_fact(row_of(code).wording, [&](std::string_view name) { cause_.facts.at(next++).first = name; });
  std::erase_if(cause_.facts, [](const auto& fact) { return fact.second.empty(); });
  return std::move(cause_);
}

CountsAs counts_as(const Cause& cause) {
  const CountsAs own = row_of(cause.code).counts_as;
  return own == CountsAs(Aside::frame) && !cause.grounds.empty() ? counts_as(cause.grounds[0]) : own;
}

std::string code_of(const Cause& cause) {
  const CountsAs code = counts_as(cause);
  if (const auto* flaw = std::get_if<Flaw>(&code)) return std::string(to_string(*flaw));
  if (const auto* error = std::get_if<ErrorCode>(&code)) return std::string(to_string(*error));
  const auto* warning = std::get_if<WarningCode>(&code);
  return warning != nullptr ? std::string(to_string(*warning)) : "";
}

Flaw flaw_of(const Cause& cause) {
  const CountsAs code = counts_as(cause);
  return std::holds_alternative<Flaw>(code) ? std::get<Flaw>(code) : Flaw::none;
}

std::string to_string(const Cause& cause) {
  Worder worder(true);
  worder.put(cause);
  return std::move(worder.lines[0]);
}

Strings lines_of(const Cause& cause) {
  Worder worder(false);
  worder.put(cause);
  return std::move(worder.lines);
}

Cause without_hints(Cause cause) {
  std::erase_if(cause.grounds,
                [](const Cause& ground) { return counts_as(ground) == CountsAs(Aside::hint); });
  return cause;
}

Warning as_warning(Cause cause, Fix fix) {
  return {code_of(cause), to_string(cause), to_string(fix), std::move(cause), std::move(fix)};
}

}  // namespace nvfind

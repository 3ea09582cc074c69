#include "read/search/roots.hpp"

#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/root_variable.hpp"

namespace nvfind {
namespace {

constexpr std::size_t most_matches = 10'000;

struct Piece {
  std::string text;
  bool is_variable = false;
};

std::vector<Piece> parse(std::string_view pattern) {
  std::vector<Piece> pieces;
  while (!pattern.empty()) {
    const bool braced = pattern.starts_with("${");
    const std::string_view after = pattern.substr(braced ? 2 : 1);
    const auto length =
        static_cast<std::size_t>(std::ranges::find_if_not(after, is_word_char) - after.begin());
    if (pattern[0] == '$' && length > 0) {
      pieces.push_back({std::string(after.substr(0, length)), true});
      pattern = after.substr(std::min(length + (braced ? 1 : 0), after.size()));
    } else {
      pieces.push_back({std::string(pattern.substr(0, pattern.find('$', 1)))});
      pattern.remove_prefix(pieces.back().text.size());
    }
  }
  return pieces;
}

[[noreturn]] void throw_too_many(const std::string& pattern, const Mark& origin) {
  const Cause why = cause<Why::too_many_matches>(pattern);
  if (origin.file) throw BadCatalog({problem_at(origin, to_string(why))});
  throw Error(why);
}

Strings matching_names(Files& files, const std::string& directory, const std::string& pattern) {
  Strings names;
  for (const auto& name : files.list(directory).names) {
    if (name.starts_with('.') == pattern.starts_with('.') && matches(pattern, name, files.letter_case()))
      names.push_back(name);
  }
  sort_newest_first(names, files.letter_case());
  return names;
}

/// None unless the search is for the running program.
Strings program_prefixes(Context& context) {
  if (!context.options.program_prefixes.empty()) return context.options.program_prefixes;
  const std::string program = process::program_path();
  if (program.empty() || !context.options.this_process || process::is_secure()) return {};
  const std::string prefix = prefix_of(program);
  return is_inside(prefix, context.files.root()) ? Strings{context.files.on_target(prefix)} : Strings();
}

/// What `~` or `<prefix>` at the start of a pattern stands for, as literal text. None if it has no value.
Strings fill_start(Context& context, std::string& pattern, Expansion& expansion) {
  const bool home = pattern == "~" || pattern.starts_with("~/");
  if (!home && !pattern.starts_with("<prefix>")) return {""};
  Strings starts = home ? Strings() : program_prefixes(context);
  if (const auto directory = context.environment.home(); home && directory) starts = {*directory};
  if (starts.empty())
    expansion.why_none = home ? cause<Why::variable_unset>(context.environment.home_variable())
                              : cause<Why::program_outside>();
  pattern = "/." + pattern.substr(std::min(pattern.find('/'), pattern.size()));
  std::ranges::transform(starts, starts.begin(), escape_wildcards);
  return starts;
}

/// The pattern with its start and its variables filled in: more than one if a variable held a list.
Strings fill_in(Context& context, std::string pattern, Expansion& expansion) {
  Strings starts = fill_start(context, pattern, expansion);
  if (starts.empty()) return {};
  const std::vector<Piece> pieces = parse(pattern);
  std::string rest;
  for (const Piece& piece : pieces) {
    const auto value = piece.is_variable ? context.environment.get(piece.text) : piece.text;
    if (!value) {
      expansion.why_none = cause<Why::variable_unset>(piece.text);
      return {};
    }
    if (&piece == pieces.data() && piece.is_variable) {
      expansion.variable = piece.text;
      const bool is_directory = pieces.size() == 1 || pieces[1].text.starts_with('/');
      starts = is_directory ? read_root_variable(context, piece.text, *value, expansion.warnings)
                            : Strings{*value};
      std::ranges::transform(starts, starts.begin(), escape_wildcards);
    } else {
      rest += piece.is_variable ? escape_wildcards(*value) : *value;
    }
  }
  for (auto& start : starts) start += rest;
  return starts;
}

}  // namespace

Strings expand_below(Files& files, const std::string& directory, const std::string& pattern,
                     const Mark& origin) {
  if (!has_wildcards(pattern)) {
    Strings one(1);
    one[0] = has(pattern, '\0') ? files.descend(directory, unescape_wildcards(pattern))
                                : files.descend(directory, pattern);
    return one;
  }
  Strings paths = {directory};
  for (const auto& part : split(pattern, "/")) {
    Strings deeper;
    for (const auto& path : paths) {
      const Strings names =
          has_wildcards(part) ? matching_names(files, path, part) : Strings{unescape_wildcards(part)};
      for (const auto& name : names) deeper.push_back(files.descend(path, name));
      if (deeper.size() > most_matches)
        throw_too_many(join_path(files.on_target(directory), unescape_wildcards(pattern)), origin);
    }
    paths = std::move(deeper);
  }
  return paths;
}

const Expansion& expand_root(Context& context, const Root& root) {
  if (const auto known = context.seen.expansions.find(root.pattern); known != context.seen.expansions.end())
    return known->second;
  Expansion expansion;
  const Strings patterns = fill_in(context, root.pattern, expansion);
  expansion.unset = patterns.empty();
  Files& files = context.files;
  for (const auto& typed : patterns) {
    const std::string pattern = files.with_slashes(typed);
    if (!files.is_absolute(pattern) && process::is_secure()) continue;
    // Up to the first part with a wildcard it is a plain path, with whatever drive or share that may have.
    std::size_t plain = pattern.size();
    while (has_wildcards(pattern.substr(0, plain))) plain = plain < 2 ? 0 : pattern.rfind('/', plain - 2) + 1;
    const std::string start = files.enter(unescape_wildcards(pattern.substr(0, plain)));
    append(expansion.directories, expand_below(files, start, pattern.substr(plain), root.mark));
  }
  if (expansion.directories.empty() && !expansion.why_none)
    expansion.why_none = cause<Why::no_match>(root.pattern);
  return context.seen.expansions[root.pattern] = std::move(expansion);
}

std::string prefix_of(const std::string& program) {
  const Case letter_case = Platform::host().letter_case();
  // A program inside a wheel belongs to the wheel's environment.
  for (const char* site : {"lib*/python*/site-packages/*/bin/*", "Lib/site-packages/*/bin/*"}) {
    if (const auto environment = strip_tail(program, site, letter_case)) return *environment;
  }
  if (!Platform::host().is_windows()) return parent_of(parent_of(program));
  // On Windows it may lie in the prefix itself, and conda has a second prefix in the first.
  std::string prefix = parent_of(program);
  for (const char* folder : {"bin", "Scripts", "Library"})
    prefix = strip_tail(prefix, folder, letter_case).value_or(prefix);
  return prefix;
}

Strings variables_in(const std::string& pattern) {
  Strings names;
  for (const Piece& piece : parse(pattern)) {
    if (piece.is_variable) names.push_back(piece.text);
  }
  return names;
}

Strings path_list(Target& target, const std::string& variable) {
  Strings paths;
  const std::string value = target.environment.get(variable).value_or("");
  const bool only_absolute = variable == "PATH" && target.platform.is_windows();
  for (const auto& element : target.platform.split_list(value)) {
    if (only_absolute && !target.files.is_absolute(element)) continue;
    if (const std::string path = target.files.try_enter(element); !path.empty()) add_once(paths, path);
  }
  return paths;
}

std::string variable_spelling(const std::string& entry_name) {
  std::string name = upper(entry_name);
  std::ranges::replace_if(name, [](char c) { return !is_word_char(c); }, '_');
  return name;
}

}  // namespace nvfind

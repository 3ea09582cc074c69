#include "search/roots.hpp"

#include <nvfind/error.hpp>

#include "base/path.hpp"
#include "base/wildcard.hpp"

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
  const std::string message =
      cat("the pattern ", unescape_wildcards(pattern), " has more matches than the limit of 10,000");
  if (origin.file) throw_bad_catalog({problem_at(origin, message)});
  throw Error(ErrorCode::bad_catalog, printable(message));
}

Strings matching_names(Files& files, const std::string& directory, const std::string& pattern) {
  Strings names;
  for (const auto& name : files.list(directory).names) {
    if (name.starts_with('.') == pattern.starts_with('.') && matches(pattern, name)) names.push_back(name);
  }
  sort_newest_first(names);
  return names;
}

/// The prefix that the running program lies in, if the search is for it.
std::optional<std::string> program_prefix(Context& context) {
  const std::string program = process::program_path();
  if (program.empty() || !context.options.this_process || process::is_secure()) return std::nullopt;
  const std::string prefix = parent_of(parent_of(program));
  if (!is_inside(prefix, context.files.root())) return std::nullopt;
  return context.files.on_target(prefix);
}

/// The values of the first piece of a pattern, where it stands for a directory; the others are plain text.
Strings leading_values(Context& context, const Piece& piece, std::string_view next, Expansion& expansion) {
  const auto value = context.environment.get(piece.text);
  if (!value) return {};
  expansion.variable = piece.text;
  if (!next.empty() && !next.starts_with('/')) return {*value};
  return read_root_variable(context, piece.text, *value, expansion.warnings);
}

/// The pattern with `~`, `<prefix>` and variables filled in: more than one if a variable held a list.
Strings fill_in(Context& context, std::string pattern, Expansion& expansion) {
  Strings starts = {""};
  if (pattern == "~" || pattern.starts_with("~/") || pattern.starts_with("<prefix>")) {
    const bool home = pattern[0] == '~';
    const auto start = home ? context.environment.get("HOME") : program_prefix(context);
    if (!start) {
      expansion.why_none = home ? "HOME is not set" : "the running program is not part of the target";
      return {};
    }
    starts = {escape_wildcards(*start)};
    pattern = "/." + pattern.substr(std::min(pattern.find('/'), pattern.size()));
  }
  const std::vector<Piece> pieces = parse(pattern);
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    const auto value = piece.is_variable ? context.environment.get(piece.text) : piece.text;
    if (!value) {
      expansion.why_none = piece.text + " is not set";
      return {};
    }
    if (i == 0 && piece.is_variable) {
      starts = leading_values(context, piece, pieces.size() > 1 ? pieces[1].text : "", expansion);
      for (auto& start : starts) start = escape_wildcards(start);
    } else {
      for (auto& start : starts) start += piece.is_variable ? escape_wildcards(*value) : *value;
    }
  }
  return starts;
}

}  // namespace

Strings expand_below(Files& files, const std::string& directory, const std::string& pattern,
                     const Mark& origin) {
  if (!has_wildcards(pattern)) return {files.descend(directory, unescape_wildcards(pattern))};
  Strings paths = {directory};
  for (const auto& part : split(pattern, "/")) {
    Strings deeper;
    for (const auto& path : paths) {
      const Strings names =
          has_wildcards(part) ? matching_names(files, path, part) : Strings{unescape_wildcards(part)};
      for (const auto& name : names) deeper.push_back(files.descend(path, name));
      if (deeper.size() > most_matches) throw_too_many(pattern, origin);
    }
    paths = std::move(deeper);
  }
  return paths;
}

Expansion expand_root(Context& context, const Root& root) {
  Expansion expansion;
  const Strings patterns = fill_in(context, root.pattern, expansion);
  expansion.unset = patterns.empty();
  for (const auto& pattern : patterns) {
    const bool absolute = pattern.starts_with('/');
    if (!absolute && process::is_secure()) continue;
    const std::string start = context.files.enter(absolute ? "/" : ".");
    append(expansion.directories, expand_below(context.files, start, pattern, root.mark));
  }
  if (expansion.directories.empty() && expansion.why_none.empty())
    expansion.why_none = "nothing matches " + root.pattern;
  return expansion;
}

Strings read_root_variable(Context& context, const std::string& name, const std::string& value,
                           std::vector<Warning>& warnings) {
  Files& files = context.files;
  const auto is_there = [&](const std::string& path) {
    return files.is_directory(files.enter(path)) ||
           files.info(files.enter(path)).type == FileType::unreadable;
  };
  const Strings typed = is_there(value) ? Strings{value} : split(value, ":;");
  Strings meant;
  std::string fault = typed.size() > 1 ? "is a list, not one directory" : "has stray characters";
  for (const auto& element : typed) {
    std::string path(is_there(element) ? element : trim(element, " \t\r\n\"'"));
    if (const auto home = context.environment.get("HOME"); home && path.starts_with("~/"))
      path = *home + path.substr(1);
    if (path.empty()) continue;
    // The path of the compiler, or of its directory, in place of the root.
    std::string directory = files.enter(path);
    if (files.is_file(directory) && name_of(parent_of(directory)) == "bin") directory = parent_of(directory);
    if (!files.is_directory(directory)) continue;
    const bool is_subdirectory = has(Strings{"bin", "lib", "lib64", "include"}, name_of(directory)) &&
                                 !files.is_directory(join_path(directory, "lib")) &&
                                 !files.is_directory(join_path(directory, "include"));
    if (is_subdirectory) fault = cat("ends in ", name_of(directory), ", below the root");
    meant.push_back(is_subdirectory ? files.on_target(parent_of(directory)) : path);
    // A site's own root may hold its files directly.
    if (is_subdirectory) meant.push_back(files.on_target(directory));
  }
  if (meant == Strings{value} || (meant.empty() && is_there(value))) return {value};
  const std::string head = cat(name, "=", shell_quote(value), " ");
  if (meant.empty()) {
    const std::string& problem = files.info(files.enter(value)).problem;
    warnings.push_back(
        {"bad-variable", head + (problem.empty() ? "is not a directory" : problem), "unset " + name});
    return {value};
  }
  warnings.push_back({"bad-variable", cat(head, fault, "; read as ", meant[0]),
                      cat("export ", name, "=", shell_quote(meant[0]))});
  return meant;
}

Strings variables_in(const std::string& pattern) {
  Strings names;
  for (const Piece& piece : parse(pattern)) {
    if (piece.is_variable) names.push_back(piece.text);
  }
  return names;
}

Strings path_list(Context& context, const std::string& variable) {
  Strings paths;
  const std::string value = context.environment.get(variable).value_or("");
  for (const auto& element : split(value, context.target.platform.list_separator())) {
    add_once(paths, context.files.enter(element));
  }
  return paths;
}

std::string variable_spelling(const std::string& entry_name) {
  std::string name = upper(entry_name);
  std::ranges::replace_if(name, [](char c) { return !is_word_char(c); }, '_');
  return name;
}

}  // namespace nvfind

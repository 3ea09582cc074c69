#include "read/search/root_variable.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

bool is_there(Files& files, const std::string& path) {
  const FileType type = files.info(files.enter(path)).type;
  return type == FileType::directory || type == FileType::unreadable;
}

/// Without the quotes, line ends and `~` that a shell would have dealt with.
std::string as_a_shell_reads(Context& context, const std::string& text) {
  if (is_there(context.files, text)) return text;
  const std::string path(trim(text, " \t\r\n\"'"));
  const auto home = context.environment.home();
  return home && context.files.with_slashes(path).starts_with("~/") ? *home + path.substr(1) : path;
}

/// The folder of a root that `path` names in place of the root: bin, say, or a program or a folder in it.
/// Otherwise empty.
std::string folder_below_root(Files& files, const std::string& path) {
  const auto is_named = [&](const std::string& directory, const Strings& names) {
    return has(names, files.letter_case() == Case::folded ? lower(name_of(directory)) : name_of(directory));
  };
  std::string directory = files.enter(path);
  const bool is_in_bin = files.is_file(directory) || is_named(directory, {"x64", "arm64"});
  if (is_in_bin && is_named(parent_of(directory), {"bin"})) directory = parent_of(directory);
  const bool is_folder =
      is_named(directory, {"bin", "lib", "lib64", "include"}) && files.is_directory(directory);
  const auto holds = [&](const char* name) { return files.is_directory(join_path(directory, name)); };
  return is_folder && !holds("lib") && !holds("include") ? files.on_target(directory) : "";
}

}  // namespace

Strings read_root_variable(Context& context, const std::string& name, const std::string& value,
                           std::vector<Warning>& warnings) {
  Files& files = context.files;
  const Strings typed = is_there(files, value)
                            ? Strings{value}
                            : split(value, context.target.platform.is_windows() ? ";" : ":;");
  Strings meant;
  Cause fault = typed.size() > 1 ? cause<Why::is_list>() : cause<Why::stray_characters>();
  for (const auto& element : typed) {
    const std::string path = as_a_shell_reads(context, element);
    if (path.empty()) continue;
    if (const std::string folder = folder_below_root(files, path); !folder.empty()) {
      fault = cause<Why::below_root>(name_of(folder));
      append(meant, {parent_of(folder), folder});  // A site's own root may hold its files directly.
    } else if (is_there(files, path)) {
      meant.push_back(path);
    }
  }
  if (meant == Strings{value}) return meant;
  const std::string shown = Platform::host().is_windows() ? powershell_quote(value) : shell_quote(value);
  if (meant.empty()) {
    const Cause& problem = files.info(files.enter(value)).problem;
    warnings.push_back(
        as_warning(cause<Why::variable_useless>(name, shown, problem ? problem : cause<Why::not_directory>()),
                   step::unset(name)));
    return {value};
  }
  warnings.push_back(
      as_warning(cause<Why::variable_mended>(name, shown, meant[0], fault), step::set(name, meant[0])));
  return meant;
}

}  // namespace nvfind

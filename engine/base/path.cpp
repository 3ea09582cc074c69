#include "base/path.hpp"

namespace nvfind {
namespace {

constexpr std::string_view dll_extension = ".dll";

}  // namespace

char separator_of(std::string_view path) {
  return path.starts_with("\\\\") || (has_drive(path) && path.substr(2).starts_with('\\')) ? '\\' : '/';
}

std::size_t root_length(std::string_view path) {
  if (separator_of(path) == '/') return path.starts_with('/') ? 1 : 0;
  if (has_drive(path)) return 3;
  const auto after_server = path.find('\\', 2);
  const auto after_share =
      after_server == std::string::npos ? after_server : path.find('\\', after_server + 1);
  return after_share == std::string::npos ? path.size() : after_share + 1;
}

std::string join_path(std::string_view directory, std::string_view name) {
  if (name.empty() || name == ".") return std::string(directory);
  const char separator = separator_of(directory);
  const std::size_t start = directory.size() + (directory.ends_with(separator) ? 0 : 1);
  std::string path(start + name.size(), separator);
  std::ranges::copy(directory, path.begin());
  std::ranges::copy(name, path.end() - std::ssize(name));
  if (separator != '/') std::replace(path.end() - std::ssize(name), path.end(), '/', separator);
  return path;
}

std::string_view parent_view(std::string_view path) {
  const auto last = path.rfind(separator_of(path));
  if (last == std::string_view::npos) return {};
  return path.substr(0, std::max(last, root_length(path)));
}

std::string_view name_view(std::string_view path) {
  return path.substr(std::max(path.rfind(separator_of(path)) + 1, root_length(path)));
}

bool is_inside(std::string_view path, std::string_view directory) {
  if (!path.starts_with(directory)) return false;
  const char separator = separator_of(path);
  return directory.empty() || path.size() == directory.size() || directory.ends_with(separator) ||
         path[directory.size()] == separator;
}

std::string below(std::string_view path, std::string_view directory) {
  const char separator = separator_of(path);
  const std::string_view rest = trim(path.substr(directory.size()), {&separator, 1});
  const bool is_plain = separator == '/' && rest.find("//") == std::string_view::npos;
  return is_plain ? std::string(rest) : join(split(rest, {&separator, 1}), "/");
}

bool is_dll_name(std::string_view file_name) {
  return file_name.size() > dll_extension.size() &&
         same_text(file_name.substr(file_name.size() - dll_extension.size()), dll_extension, Case::folded);
}

bool same_library_name(std::string_view a, std::string_view b) {
  return same_text(a, b, is_dll_name(a) ? Case::folded : Case::exact);
}

bool has_library(const Strings& names, std::string_view name) {
  return std::ranges::any_of(names, [&](const std::string& other) { return same_library_name(other, name); });
}

std::string link_name_of(std::string_view file_name) {
  const auto at = file_name.find(".so.");
  return std::string(at == std::string_view::npos ? file_name : file_name.substr(0, at + 3));
}

std::string stem_of(std::string_view file_name) {
  if (is_dll_name(file_name)) {
    file_name.remove_suffix(dll_extension.size());
    const auto last = file_name.find_last_not_of("0123456789_.");
    return std::string(last == std::string_view::npos ? file_name : file_name.substr(0, last + 1));
  }
  if (file_name.starts_with("lib")) file_name.remove_prefix(3);
  return std::string(file_name.substr(0, file_name.find(".so")));
}

Version version_after_link_name(const std::string& file_name) {
  return Version::whole(file_name.substr(std::min(link_name_of(file_name).size() + 1, file_name.size())));
}

Version number_in(const std::string& file_name) {
  return is_dll_name(file_name) ? Version::leading(file_name.substr(file_name.rfind('_') + 1))
                                : version_after_link_name(file_name);
}

std::string name_before_renaming(std::string file_name) {
  constexpr std::size_t shortest_hash = 8;
  while (true) {
    const auto end = is_dll_name(file_name) ? file_name.rfind('.') : file_name.find(".so");
    const auto dash = file_name.rfind('-', end);
    if (end == std::string::npos || dash == std::string::npos || end - dash <= shortest_hash ||
        file_name.find_first_not_of("0123456789abcdef", dash + 1) != end)
      return file_name;
    file_name.erase(dash, end - dash);
  }
}

}  // namespace nvfind

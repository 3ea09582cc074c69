// A scan, in the words of each packaging tool.
#include <nvfind/error.hpp>
#include <nvfind/packaging.hpp>

#include "act/build/library_path.hpp"
#include "base/path.hpp"

namespace nvfind {
namespace {

/// The names that the scanned files need, and those that these need in turn.
Strings names_of(const Scan& scan, bool only_drivers) {
  Strings names;
  for (const Need& need : scan.needs) {
    if (need.driver || !(only_drivers || need.shipped)) add_once(names, need.file_name);
    for (const File& file : need.files) {
      const bool is_nvidias = file.role != Role::system && !need.shipped;
      if (file.driver || (is_nvidias && !only_drivers)) add_once(names, asked_name(file));
    }
  }
  return names;
}

/// A field of each need that a package has to supply.
Strings supplied(const Scan& scan, std::optional<std::string> Need::* field, std::string_view what) {
  Strings values;
  for (const Need& need : scan.needs) {
    if (need.driver || need.shipped) continue;
    const std::optional<std::string>& value = need.*field;
    if (!value) {
      for (const Warning& warning : scan.warnings) {
        if (has_code(warning, WarningCode::mixed_majors))
          throw Error(cause<Why::scan_is_mixed>(warning.cause));
      }
      throw Error(
          cause<Why::no_package>(what, need.file_name),
          need.cuda ? "name it in the entry of " + need.name : "say which CUDA it is for, with --cuda");
    }
    add_once(values, *value);
  }
  return values;
}

std::string for_auditwheel(const Scan& scan) {
  Strings words;
  for (const auto& name : names_of(scan, false)) append(words, {"--exclude", name});
  return command_words(words) + "\n";
}

std::string for_rpath(const Scan& scan, unsigned depth) {
  constexpr unsigned deepest = 64;
  if (depth > deepest) throw Error(cause<Why::too_deep>(deepest));
  Strings directories = supplied(scan, &Need::wheel_directory, "wheel");
  for (auto& directory : directories) {
    require_listable(directory, PathList::run_path());
    directory = cat("$ORIGIN/", replace_all(std::string(depth, '.'), ".", "../"), directory);
  }
  return join(directories, ":") + "\n";
}

/// delvewheel copies the DLLs in, and splits its lists as the machine that it runs on does.
std::string for_delvewheel(const Scan& scan) {
  Strings directories;
  Strings late;
  for (const Need& need : scan.needs) {
    if (!need.path && !need.driver && !need.shipped) throw Error(cause<Why::nothing_to_copy>(need.file_name));
    for (const File& file : need.files) {
      if (file.driver) continue;
      require_listable(parent_of(file.path), PathList::variable("--add-path", Platform::host()));
      add_once(directories, parent_of(file.path));
      // It sees only import tables, which may lack a declared dependency too.
      if (file.role != Role::requested) add_once(late, asked_name(file));
    }
  }
  Strings words;
  for (const auto& [option, values] :
       {std::pair{"--add-path", directories}, {"--include", late}, {"--exclude", names_of(scan, true)}}) {
    if (!values.empty()) append(words, {option, join(values, Platform::host().list_separator())});
  }
  return command_words(words) + "\n";
}

std::string yaml_list(const std::string& indent, const std::string& key, const Strings& items) {
  std::string text = cat(indent, key, items.empty() ? ": []\n" : ":\n");
  for (const auto& item : items) text += cat(indent, "  - '", replace_all(item, "'", "''"), "'\n");
  return text;
}

std::string for_conda(const Scan& scan, bool is_rattler) {
  Strings packages = supplied(scan, &Need::conda, "conda package");
  if (scan.cuda_package && scan.cuda && !packages.empty())
    packages.push_back(cat(*scan.cuda_package, " ", *scan.cuda, ".*"));
  Strings allowed = names_of(scan, true);
  for (auto& name : allowed) name.insert(0, "*");
  return cat("requirements:\n", yaml_list("  ", "run", packages), "build:\n",
             is_rattler ? "  dynamic_linking:\n" + yaml_list("    ", "missing_dso_allowlist", allowed)
                        : yaml_list("  ", "missing_dso_whitelist", allowed));
}

}  // namespace

Strings scan_formats() { return {"auditwheel", "rpath", "delvewheel", "pip", "conda", "rattler"}; }

std::string format_scan(const Scan& scan, std::string_view format, unsigned depth) {
  const bool is_windows = Platform::parse(scan.target).value_or(Platform::host()).is_windows();
  if (!scan.files.empty() &&
      (is_windows ? format == "auditwheel" || format == "rpath" : format == "delvewheel"))
    throw Error(cause<Why::format_of_other_target>(format, scan.target));
  if (format == "auditwheel") return for_auditwheel(scan);
  if (format == "rpath") return for_rpath(scan, depth);
  if (format == "delvewheel") return for_delvewheel(scan);
  if (format == "conda" || format == "rattler") return for_conda(scan, format == "rattler");
  if (format != "pip") throw Error(cause<Why::unknown_format>(format, join(scan_formats(), ", ")));
  std::string lines;
  for (const auto& requirement : supplied(scan, &Need::pypi, "wheel")) lines += requirement + "\n";
  return lines;
}

}  // namespace nvfind

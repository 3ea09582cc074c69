#include "base/fix.hpp"

#include <utility>

namespace nvfind::step {

FixStep for_shell(FixStep step, Platform shell) {
  step.is_for_powershell = shell.is_windows();
  return step;
}

FixStep set(const std::string& variable, const std::string& value, Platform shell) {
  return for_shell({.action = Action::set, .variable = variable, .value = value}, shell);
}

FixStep unset(const std::string& variable) {
  return for_shell({.action = Action::unset, .variable = variable});
}

FixStep prepend(const std::string& variable, const std::string& elements, Platform shell) {
  return for_shell({.action = Action::prepend, .variable = variable, .path = elements}, shell);
}

FixStep take_off(const std::string& variable, const std::string& directory, const std::string& rest) {
  return for_shell({.action = Action::take_off, .variable = variable, .value = rest, .path = directory});
}

FixStep remove(const std::string& path) { return for_shell({.action = Action::remove, .path = path}); }

FixStep remove_tree(const std::string& path) {
  return for_shell({.action = Action::remove, .mode = "tree", .path = path});
}

FixStep under_nvfind(Strings options, const std::string& gives) {
  return {.action = Action::run, .path = gives, .words = std::move(options)};
}

FixStep command(Strings words) { return for_shell({.action = Action::command, .words = std::move(words)}); }

FixStep let_all_read(const std::string& path, bool is_directory) {
  if (Platform::host().is_windows())
    return command({"icacls", path, "/grant", "*S-1-5-32-545:RX"});  // Users.
  return command({"chmod", is_directory ? "a+rx" : "a+r", path});
}

Fix move_into(const std::string& path, const std::string& directory) {
  if (Platform::host().is_windows())
    return both(command({"mkdir", "-Force", directory}),
                command({"Move-Item", "-LiteralPath", path, directory}));
  return both(command({"mkdir", "-p", directory}), command({"mv", path, directory}));
}

Fix let_write(const std::error_code& failure, const std::string& directory) {
  if (failure == std::errc::permission_denied || failure == std::errc::operation_not_permitted)
    return "run it as a user who may write to " + directory;
  if (failure == std::errc::read_only_file_system) return cat("mount ", directory, " for writing");
  if (failure == std::errc::no_space_on_device) return "make room on the disk that holds " + directory;
  return failure == std::errc::file_too_large ? "raise the limit on the size of files, with `ulimit -f`" : "";
}

Fix either(Fix first, const Fix& other) {
  if (first.empty()) return other;
  for (FixStep step : other) {
    const std::vector<FixStep> further = std::exchange(step.alternatives, {});
    first.back().alternatives.push_back(std::move(step));
    append(first.back().alternatives, further);
  }
  return first;
}

Fix both(Fix first, const Fix& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace nvfind::step

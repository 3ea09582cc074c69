#include "read/system/commands.hpp"

namespace nvfind::command {
namespace {

bool in_powershell() { return Platform::host().is_windows(); }

}  // namespace

std::string word(const std::string& text) {
  const auto plain = [](char c) { return is_word_char(c) || c == '-'; };
  if (!in_powershell()) return shell_quote(text);
  return text.starts_with("--") && std::ranges::all_of(text, plain) ? text : powershell_quote(text);
}

std::string set(const std::string& variable, const std::string& value, Platform shell) {
  return shell.is_windows() ? cat("$env:", variable, " = ", powershell_quote(value))
                            : cat("export ", variable, "=", shell_quote(value));
}

std::string unset(const std::string& variable) {
  return (in_powershell() ? "Remove-Item Env:" : "unset ") + variable;
}

std::string prepend(const std::string& variable, const std::string& elements, Platform shell) {
  if (shell.is_windows())
    return cat("$env:", variable, " = ", powershell_quote(elements + ";"), " + $env:", variable);
  return cat("export ", variable, "=", shell_quote(elements), "\"${", variable, ":+:$", variable, "}\"");
}

std::string remove(const std::string& path) {
  return (in_powershell() ? "Remove-Item -LiteralPath " : "rm ") + word(path);
}

std::string remove_tree(const std::string& path) {
  return (in_powershell() ? "Remove-Item -Recurse -LiteralPath " : "rm -r ") + word(path);
}

std::string move_into(const std::string& path, const std::string& directory) {
  if (in_powershell())
    return cat("mkdir -Force ", word(directory), "; Move-Item -LiteralPath ", word(path), " ",
               word(directory));
  return cat("mkdir -p ", word(directory), " && mv ", word(path), " ", word(directory));
}

std::string let_all_read(const std::string& path, bool is_directory) {
  if (in_powershell()) return cat("icacls ", word(path), " /grant '*S-1-5-32-545:RX'");  // The group Users.
  return (is_directory ? "chmod a+rx " : "chmod a+r ") + word(path);
}

std::string let_write(const std::error_code& failure, const std::string& directory) {
  if (failure == std::errc::permission_denied || failure == std::errc::operation_not_permitted)
    return "run it as a user who may write to " + directory;
  if (failure == std::errc::read_only_file_system) return cat("mount ", directory, " for writing");
  if (failure == std::errc::no_space_on_device) return "make room on the disk that holds " + directory;
  return failure == std::errc::file_too_large ? "raise the limit on the size of files, with `ulimit -f`" : "";
}

}  // namespace nvfind::command

std::string nvfind::command_words(const Strings& words) {
  Strings quoted(words.size());
  std::ranges::transform(words, quoted.begin(), command::word);
  return join(quoted, " ");
}

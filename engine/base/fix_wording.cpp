#include <array>
#include <map>

#include "base/fix.hpp"

namespace nvfind {
namespace {

/// In PowerShell a quoted word is a value, so the names of commands and of their switches stay bare.
std::string word_for(const FixStep& step, const std::string& text) {
  if (!step.is_for_powershell) return shell_quote(text);
  const auto is_plain = [](char c) { return is_word_char(c) || c == '-' || c == '/'; };
  return !text.empty() && std::ranges::all_of(text, is_plain) ? text : powershell_quote(text);
}

std::string installer_command(const FixStep& step) {
  const std::map<std::string, std::string> programs = {{"uv", "uv pip"}, {"apt", "apt-get"}};
  const std::string& tool = step.installer;
  const bool is_forced = step.mode == "reinstall" || step.mode == "restore";
  const bool takes_wheels = tool == "pip" || tool == "uv";
  if (tool == "pixi" && is_forced) return "pixi reinstall";
  std::string text = programs.contains(tool) ? programs.at(tool) : shell_quote(tool);
  if (step.action == Action::uninstall) {
    text += tool == "pip" ? " uninstall -y" : " uninstall";
  } else {
    text += tool == "pixi" ? " add" : " install";
    if (tool.ends_with("conda") || tool.ends_with("mamba")) text += " -c conda-forge";
  }
  if (is_forced) text += tool == "apt" ? " --reinstall" : " --force-reinstall";
  if (step.mode == "restore" && takes_wheels) text += " --no-deps";
  for (const Package& package : step.packages) text += " " + shell_quote(package.name + package.range);
  return step.mode == "upgrade" ? text + " --upgrade" : text;
}

std::string variable_command(const FixStep& step) {
  const std::string& name = step.variable;
  const bool unsets = step.action == Action::unset || (step.action == Action::take_off && step.value.empty());
  if (step.is_for_powershell) {
    if (step.action == Action::prepend)
      return cat("$env:", name, " = ", powershell_quote(step.path + ";"), " + $env:", name);
    return unsets ? "Remove-Item Env:" + name : cat("$env:", name, " = ", powershell_quote(step.value));
  }
  if (step.action == Action::prepend)
    return cat("export ", name, "=", shell_quote(step.path), "\"${", name, ":+:$", name, "}\"");
  return unsets ? "unset " + name : cat("export ", name, "=", shell_quote(step.value));
}

std::string words_of(const FixStep& step, Strings words) {
  for (auto& word : words) word = word_for(step, word);
  return join(words, " ");
}

std::string removal(const FixStep& step) {
  Strings words = {step.is_for_powershell ? "Remove-Item" : "rm"};
  if (step.mode == "tree") words.emplace_back(step.is_for_powershell ? "-Recurse" : "-r");
  if (step.is_for_powershell) words.emplace_back("-LiteralPath");
  words.push_back(step.path);
  return words_of(step, words);
}

}  // namespace

std::string_view to_string(Action action) {
  constexpr std::array<std::string_view, 10> names = {"install", "uninstall", "remove", "set",     "unset",
                                                      "prepend", "take-off",  "run",    "command", "manual"};
  return names.at(static_cast<std::size_t>(action));
}

std::string to_string(const FixStep& step) {
  switch (step.action) {
    case Action::install:
    case Action::uninstall:
      return installer_command(step);
    case Action::remove:
      return removal(step);
    case Action::run:
      return cat("start the program with `nvfind run ", words_of(step, step.words),
                 step.words.empty() ? "" : " ", "--`",
                 step.path.empty() ? "" : ", which gives it " + step.path);
    case Action::command:
      return words_of(step, step.words);
    case Action::manual:
      return step.note;
    default:
      return variable_command(step);
  }
}

std::string to_string(const Fix& fix) {
  Strings texts;
  for (const FixStep& step : fix) {
    texts.push_back(to_string(step));
    for (const FixStep& other : step.alternatives) texts.push_back("or " + to_string(other));
  }
  return join(texts, "; ");
}

std::string command_words(const Strings& words) {
  Strings quoted;
  for (const auto& word : words) {
    const bool is_switch = word.starts_with("--") &&
                           std::ranges::all_of(word, [](char c) { return is_word_char(c) || c == '-'; });
    quoted.push_back(Platform::host().is_windows() && !is_switch ? powershell_quote(word)
                                                                 : shell_quote(word));
  }
  return join(quoted, " ");
}

}  // namespace nvfind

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

/// The program and its subcommand.
std::string installer_start(const FixStep& step) {
  const std::map<std::string, std::string> programs = {{"uv", "uv pip"}, {"apt", "apt-get"}};
  const std::string& tool = step.installer;
  std::string text = programs.contains(tool) ? programs.at(tool) : word_for(step, tool);
  if (tool == "pip" && !step.path.empty())
    text = cat(step.is_for_powershell ? "& " : "", word_for(step, step.path), " -m pip");
  if (step.action == Action::uninstall) return text + (tool == "pip" ? " uninstall -y" : " uninstall");
  if (tool.ends_with("conda") || tool.ends_with("mamba")) return text + " install -c conda-forge";
  return text + (tool == "pixi" ? " add" : " install");
}

/// The step's `path` is a Python for wheels, and an environment for conda.
std::string installer_command(const FixStep& step) {
  const std::string& tool = step.installer;
  const bool is_forced = step.mode == "reinstall" || step.mode == "restore";
  if (tool == "pixi" && is_forced) return "pixi reinstall";
  std::string text = installer_start(step);
  if (is_forced) text += tool == "apt" ? " --reinstall" : " --force-reinstall";
  if (step.mode == "restore" && takes_wheels(tool)) text += " --no-deps";
  for (const Package& package : step.packages) text += " " + word_for(step, package.name + package.range);
  if (step.mode == "upgrade") text += " --upgrade";
  if (tool != "pip" && !step.path.empty())
    text += cat(tool == "uv" ? " --python " : " -p ", word_for(step, step.path));
  return text;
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

std::string script_line(const FixStep& step) {
  const bool asks =
      step.action == Action::install && !takes_wheels(step.installer) && step.installer != "pixi";
  return to_string(step) + (asks ? " -y" : "");
}

std::string to_string(const Fix& fix) {
  Strings texts;
  for (const FixStep& step : fix) {
    texts.push_back((texts.empty() ? "" : "then ") + to_string(step));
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

#include "support/manual.hpp"

#include <regex>

#include "base/wildcard.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

void check_example(const std::string& file, const std::string& words, const std::string& output) {
  const Strings lines = split(read_file(cat(NVFIND_SOURCE "/", file)), "\r\n");
  const auto is_it = [&](const std::string& line) {
    const auto commands = line.starts_with("$ nvfind ") ? commands_in(line) : std::vector<Strings>();
    return !commands.empty() && join(commands[0], " ") == replace_all(words, "$T", "");
  };
  auto line = std::ranges::find_if(lines, is_it);
  REQUIRE(line != lines.end());
  std::string pattern;
  for (++line; line != lines.end() && !line->starts_with("$ ") && !line->starts_with("```"); ++line)
    pattern += trim(*line) == "..." ? "*" : escape_wildcards(*line) + "\n";
  INFO(file << " shows:\n" << unescape_wildcards(pattern));
  CHECK(matches(pattern, join(split(output, "\r\n"), "\n") + "\n", Case::exact));
}

std::vector<Strings> commands_in(const std::string& text) {
  const std::regex command(R"((?:^|[ (])nvfind ((?:'[^']*'|[^#|>)'])*))");
  const std::regex word(R"('([^']*)'|(\S+))");
  std::vector<Strings> commands;
  for (const auto& line : split(text, "\r\n")) {
    std::smatch found;
    if (!std::regex_search(line, found, command)) continue;
    const std::string arguments = found[1];
    Strings words;
    for (std::sregex_iterator each(arguments.begin(), arguments.end(), word); each != std::sregex_iterator();
         ++each)
      words.push_back(each->str(1) + each->str(2));
    if (!words.empty()) commands.push_back(words);
  }
  return commands;
}

}  // namespace nvfind::test

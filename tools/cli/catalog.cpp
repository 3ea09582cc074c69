// The commands that write and check catalog files, and --version.
#include <algorithm>
#include <map>
#include <sstream>

#include "commands.hpp"
#include "terminal.hpp"

namespace nvfind::cli {
namespace {

const std::string& only_argument(const Invocation& call) { return call.arguments.at(0); }

/// A YAML file, after its comment lines.
int print_text(const Invocation& call, const std::vector<std::string>& comments, const CatalogText& text) {
  if (call.json) return print_json(text);
  print_warnings(text.warnings);
  for (const auto& comment : comments) print_line(paint(Colour::dim, "# " + comment));
  std::istringstream lines(text.yaml);
  for (std::string line; std::getline(lines, line);) print_line(printable(line));
  return 0;
}

void print_finding(const Problem& problem) {
  std::string lead =
      problem.severity == Severity::error ? paint(Colour::red, "error:") : paint(Colour::yellow, "note:");
  std::istringstream lines(problem.message);
  for (std::string line; std::getline(lines, line); lead = " ") print_line(lead + " " + printable(line));
  print_line("  fix: " + paint(Colour::bold, problem.fix));
}

std::string count_of(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

/// Nsight alone has hundreds of private binaries, so only the first few of each folder are printed.
void print_findings(const std::vector<Problem>& problems) {
  constexpr std::size_t most_per_folder = 3;
  std::map<std::string, std::size_t> uncovered;
  for (const Problem& problem : problems) {
    const std::string path = problem.cause.code == CauseCode::in_no_entry ? problem.cause.fact("path") : "";
    if (path.empty() || ++uncovered[path.substr(0, path.find_last_of("/\\"))] <= most_per_folder)
      print_finding(problem);
  }
  for (const auto& [folder, count] : uncovered) {
    if (count > most_per_folder)
      print_line(printable("note: " + folder + " has " + std::to_string(count - most_per_folder) +
                           " more that no entry covers; --json lists them"));
  }
}

}  // namespace

int run_version(const Invocation& call) {
  print_line("nvfind " + std::string(version()));
  for (const LayerInfo& layer : catalog_layers(call.options)) {
    if (layer.version)
      print_line("catalog " + *layer.version + " (" + layer.role + ", " + printable(layer.directory) + ")");
  }
  return 0;
}

int run_catalog_validate(const Invocation& call) {
  const Validation validation = validate_catalog(call.arguments, call.options);
  if (call.json) {
    print_line(to_json(validation));
    return validation.problems.empty() ? 0 : exit_code(ErrorCode::bad_catalog);
  }
  print_warnings(validation.warnings);
  if (!validation.problems.empty()) throw validation.error();
  print_line("no problems in " + std::to_string(validation.files) +
             (validation.files == 1 ? " file" : " files"));
  return 0;
}

int run_catalog_show(const Invocation& call) {
  const CatalogText text = show_entry(only_argument(call), call.options);
  std::vector<std::string> comments;
  comments.reserve(text.sources.size());
  for (const auto& source : text.sources) comments.push_back((comments.empty() ? "from " : "over ") + source);
  return print_text(call, comments, text);
}

int run_catalog_new(const Invocation& call) {
  Drafts drafts = draft_entries(only_argument(call), call.options);
  if (!call.destination.empty()) save_drafts(drafts, call.destination);
  if (call.json)
    return drafts.is_of_directory || !drafts.saved.empty() ? print_json(drafts)
                                                           : print_json(drafts.entries.at(0));
  for (const CatalogText& text : drafts.entries) {
    if (!drafts.saved.empty()) {
      print_warnings(text.warnings);
      continue;
    }
    if (&text != drafts.entries.data()) print_line("---");
    print_text(call, {"Save this as " + text.name + ".yaml in a catalog directory."}, text);
  }
  for (const auto& path : drafts.saved) print_path(path);
  return 0;
}

int run_catalog_verify(const Invocation& call) {
  const Verification verification = verify_catalog(call.arguments, call.options);
  const std::vector<Problem>& problems = verification.problems;
  if (call.json) {
    print_json(verification);
    return exit_code(problems);
  }
  std::vector<std::vector<Cell>> rows;
  rows.reserve(verification.proved.size());
  for (const Proof& proof : verification.proved)
    rows.push_back({{proof.name}, {std::string(to_string(proof.kind))}, {proof.path}});
  print_table(rows);
  print_findings(problems);
  const auto errors =
      static_cast<std::size_t>(std::ranges::count(problems, Severity::error, &Problem::severity));
  print_line(count_of(rows.size(), "file") + " proved for " + verification.target + ", " +
             count_of(errors, "error") + ", " + count_of(problems.size() - errors, "note"));
  return exit_code(problems);
}

}  // namespace nvfind::cli

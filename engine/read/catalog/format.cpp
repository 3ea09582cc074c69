// The keys of the search files, and the reading of any one file.
#include "read/catalog/format.hpp"

#include "base/version.hpp"
#include "read/catalog/format_parts.hpp"
#include "read/catalog/release_lines.hpp"
#include "read/catalog/yaml.hpp"

namespace nvfind {
namespace format {
namespace {

std::vector<Key> joined(std::vector<Key> keys, const std::vector<Key>& more) {
  append(keys, more);
  return keys;
}

struct SearchShapes {
  const Parts& p = parts();

  Shape order =
      p.document({{"sources", &p.names, "The sources in search/sources, in the order of searching."},
                  {"drivers", &p.names, "The same for the driver's files."},
                  {"rare_drivers", &p.names,
                   "Sources after those, which are searched only when a file of the driver is needed."}});

  Shape plain_wheels = record({}, {{"without", &p.file_name, "The end that they drop.", true},
                                   {"cuda", &p.majors_onward, "The majors that they drop it for.", true}});
  Shape layout =
      p.document(joined({{"toolkit", &p.flag, "The family is released as part of the CUDA toolkit."},
                         {"plain_wheels", &plain_wheels, "For some majors, the wheels' names are shorter."},
                         {"relations", &p.relations, "Relations that each entry of the family has."}},
                        Parts::kind_keys(p.trees, "This kind's directories, by kind of tree.")));

  Shape mechanism = choice({}, "a mechanism", {mechanism_names.begin(), mechanism_names.end()});
  Shape kinds = list_of(p.kind);
  Shape tree = choice({}, "a kind of tree", {"wheel", "conda", "product", "root", "system"});
  Shape trees = list_of(tree);
  Shape source_dirs = record({}, Parts::kind_keys(p.scoped_directories, "This kind's directories."));
  Shape anchor = record({}, {{"library", &p.names, "Libraries, as the system loader would find them."},
                             {"program", &p.names, "Programs, as found on PATH."},
                             {"dirs", &p.scoped_directories, "Where such a file lies under its root."}});
  Shape scoped_paths = by_platform("paths", p.relative_paths);
  Shape scoped_names = by_platform("file-names", p.file_names);
  Shape source = p.document({
      {"disabled", &p.flag, "Drop the source from the search."},
      {"before", &p.name, "Search it just before this source."},
      {"after", &p.name, "Search it just after this source."},
      {"found_via", &p.name, "The label of what it finds; the source's name if left out."},
      {"from", &mechanism, "Where its roots come from; its own 'roots' if left out."},
      {"roots", &p.scoped_roots,
       "Directories. <prefix> is the running program's; <NAME> is the entry's in capitals."},
      {"variables", &scoped_names,
       "Patterns for the names of variables that each hold a root; newest first."},
      {"path_lists", &p.names, "Variables that hold lists of roots."},
      {"only_first", &p.flag, "Use only the first of 'roots' whose variables are set."},
      {"except", &p.scoped_roots, "Roots to leave to another source."},
      {"when", &p.names, "Search only if one of these variables is set."},
      {"unless", &p.names, "Do not search if one of these variables is set."},
      {"marker", &scoped_paths, "Something that a root must hold."},
      {"anchor", &anchor, "For 'from: anchor', the files whose installation is searched."},
      {"kinds", &kinds, "The kinds that it serves; all if left out."},
      {"trees", &trees, "Which of an entry's directories apply under a root; root if left out."},
      {"dirs", &source_dirs, "Further directories under a root, for every entry."},
  });

  Shape placeholders = table_of(p.name, scoped_paths);
  Shape linked_roots = table_of(p.relative_path, p.relative_paths);
  Shape minimums = table_of(p.major, p.number_to_fill);
  Shape driver_stub =
      record({}, {{"function", &p.name, "A function of the driver's library.", true},
                  {"returns", &p.number, "The number that it returns at once in a stub.", true}});
  Shape driver = record(
      {},
      {{"entry", &p.name, "The library whose real name has the driver's version."},
       {"module", &p.root, "The file whose first line has the kernel module's version."},
       {"compat_dirs", &p.relative_paths, "Ends of the paths of forward-compatibility packages."},
       {"capabilities", &p.name, "The variable that lists the parts of the driver that a container gets."},
       {"stub", &driver_stub, "How its link-time stub is told by its code."},
       {"minimum", &minimums, "The oldest driver that runs each CUDA major."}});
  Shape manifest =
      record({}, {{"file", &p.relative_path, "A JSON file with a version for each component.", true},
                  {"key", &p.name, "The component that is CUDA itself.", true}});
  Shape header = record({}, {{"files", &p.relative_paths, "Headers under the root.", true},
                             {"macro", &p.name, "Its value is 1000 * major + 10 * minor.", true}});
  Shape versions =
      record({}, {{"conda_metadata", &scoped_paths, "The directory of a conda environment's records."},
                  {"conda_packages", &p.names, "Packages whose version is the environment's CUDA."},
                  {"wheel_metadata", &p.relative_path, "Where a root made of wheels keeps their records."},
                  {"dpkg_metadata", &p.root, "Where dpkg lists the files of its packages."},
                  {"manifest", &manifest, "A toolkit's list of versions."},
                  {"text", &p.relative_path, "A file whose first number is the CUDA version."},
                  {"header", &header, "A header that defines the CUDA version."},
                  {"directories", &p.relative_paths, "Ends of a root's path that hold <version>."}});
  Shape conda_toolkit = record({}, {{"name", &p.name, "The package's name.", true},
                                    {"cuda", &p.majors, "The majors that conda has it for.", true},
                                    {"has", &p.file_names, "Patterns for the requests that it answers."}});
  Shape tree_of_links =
      record({}, {{"core", &p.subjects, "What is chosen first, and all else must fit."},
                  {"compiler", &p.name, "The entry whose program compiles."},
                  {"expected", &p.subjects, "What is reported if it is missing."},
                  {"except", &p.names, "Entries that are taken only if they are requested."},
                  {"dirs", &source_dirs, "Where each kind goes."},
                  {"stubs", &scoped_paths, "Where link-time stubs go."},
                  {"library_link", &scoped_paths, "A second name for the directory of the libraries."},
                  {"not_headers", &p.file_names, "Names in an include directory that are left behind."},
                  {"unlinked", &p.names, "Programs whose real path others take for the toolkit's."},
                  {"root_variables", &p.names, "Variables that are set to the tree."},
                  {"compiler_variables", &p.names, "Variables that are set to the compiler."},
                  {"conda", &conda_toolkit, "The one conda package that stands for the toolkit's many."}});
  Shape modules = record({}, {{"variable", &p.name, "The variable that lists the loaded modules."},
                              {"names", &p.relative_paths, "Patterns for the modules of CUDA <major>."}});
  Shape texts = list_of(p.prose);
  Shape machine = record({}, {{"gpus", &texts, "Their GPUs, as --gpu takes them."},
                              {"driver", &p.prose, "Their driver, as --driver takes it."}});
  Shape rules = p.document(joined(
      {
          {"placeholders", &placeholders, "What <name> stands for in directories, by platform."},
          {"linked_roots", &linked_roots,
           "For a root whose path ends so, the further roots that belong to it."},
          {"shared_roots", &p.roots,
           "Prefixes that hold unrelated software, and so are no single installation."},
          {"stub_dirs", &p.relative_paths, "Ends of the paths of directories that hold link-time stubs."},
          {"stub_texts", &texts, "Strings that only link-time stubs have."},
          {"modules", &modules, "How a loaded environment module tells its CUDA major."},
          {"runtime", &scoped_names, "Libraries taken for granted in a tree that lacks the first of them."},
          {"common_headers", &p.names, "Entries whose headers most others include, for compiler flags."},
          {"prefer_cuda", &p.major, "The CUDA major to take where nothing else decides."},
          {"machine", &machine, "The compute nodes, which a machine without a GPU answers for."},
          {"toolkit_variables", &p.names,
           "Variables by which a user names a toolkit. Passing it over is a warning."},
          {"python_packages", &p.file_names,
           "NAME-VERSION of Python packages that are built for CUDA <major>."},
          {"python_wheels", &p.file_names, "The same for wheels, whose commonest major the fixes follow."},
          {"driver", &driver, "How the driver's version is read, and what it can run."},
          {"versions", &versions, "How an installation tells its CUDA version."},
          {"archives", &p.file_names, "Patterns for the top directories of NVIDIA's archives."},
          {"tree", &tree_of_links, "The shape of a stock toolkit."},
      },
      joined(joined(program_keys(), gpu_keys()), machine_keys())));
};

}  // namespace
}  // namespace format

namespace {

/// What a line has that YAML cannot take and a reader cannot see; empty if nothing.
std::string_view hidden_fault(std::string_view line, bool in_braces) {
  const std::string_view indent = line.substr(0, line.find_first_not_of(std::string_view(" \t\0", 3)));
  if (!in_braces && has(indent, '\t')) return "this line is indented with a tab; YAML takes only spaces";
  if (line.starts_with("```")) return "this is a Markdown fence; remove the lines with ```";
  if (line.find(":\u00a0") != std::string::npos || line.substr(indent.size()).starts_with("\u00a0")) {
    return "this line has a no-break space, as text from a web page does; YAML takes only plain spaces";
  }
  return has(trim(line, std::string_view("\r\0", 2)), '\r')
             ? "the lines end in CR alone; save the file with LF or CRLF"
             : "";
}

/// yaml-cpp reads past these, so the complaint that follows is about something else.
void blame_hidden_fault(const std::shared_ptr<const SourceFile>& file, CatalogProblems& problems,
                        std::size_t first) {
  std::string_view rest = file->text;
  const bool in_braces = trim(rest).starts_with('{');
  for (Mark mark{file, 1, 1}; problems.size() > first && !rest.empty(); ++mark.line) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (const std::string_view fault = hidden_fault(line, in_braces); !fault.empty()) {
      problems.insert(problems.begin() + static_cast<std::ptrdiff_t>(first),
                      problem_at(mark, std::string(fault)));
      return;
    }
  }
}

NodePtr check_document(const NodePtr& node, Document document, CatalogProblems& problems) {
  if (!*node) {
    problems.push_back(problem_at(node->mark, "the file is empty"));
    return nullptr;
  }
  // A newer format has keys that we do not know, and their names would hide the cause.
  const Node& format = (*node)["format"];
  if (const Version version = Version::leading(format.text); version && version.parts[0] != catalog_format) {
    problems.push_back(
        problem_at(format.mark, cat("the file is in format ", format.text, ", and this nvfind reads format ",
                                    catalog_format, version.parts[0] > 0 ? "; upgrade nvfind" : "")));
    return nullptr;
  }
  const NodePtr normal = normalize(node, shape_of(document), problems);
  return normal && (*normal)["releases"] ? expand_releases(*normal, problems) : normal;
}

}  // namespace

const Shape& shape_of(Document document) {
  static const auto& shapes = *new format::SearchShapes();
  switch (document) {
    case Document::source:
      return shapes.source;
    case Document::layout:
      return shapes.layout;
    case Document::order:
      return shapes.order;
    case Document::rules:
      return shapes.rules;
    default:
      return format::entry_shape();
  }
}

NodePtr read_document(const std::shared_ptr<const SourceFile>& file, Document document,
                      CatalogProblems& problems) {
  const std::size_t first = problems.size();
  NodePtr node = parse_yaml(file, problems);
  if (node) node = check_document(node, document, problems);
  blame_hidden_fault(file, problems, first);
  return node;
}

}  // namespace nvfind

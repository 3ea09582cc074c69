// The keys of search/rules.programs.yaml.
#include "read/catalog/format_parts.hpp"

namespace nvfind::format {
namespace {

struct ProgramShapes {
  const Parts& p = parts();

  Shape texts = list_of(p.prose);
  Shape compiler_need = record(
      {},
      {{"request", &p.subject, "The file that it needs, as [KIND:]NAME.", true},
       {"versions", &p.prose, "The package's versions that need it, as a range."},
       {"linked", &p.flag, "It is a library that the system's linker has to find by its name for linking."},
       {"in_site", &p.relative_paths, "Where it looks, under the package's site directory."},
       {"in_conda", &p.relative_paths, "Where it looks, under the package's conda environment."},
       {"in_roots", &p.roots, "Other directories where it looks."},
       {"on_path", &p.flag, "It also looks on PATH."},
       {"beside_nvcc", &p.relative_path, "Where it looks, under the toolkit whose compiler is on PATH."},
       {"variable", &p.name, "The variable that leads it to the file."},
       {"value", &p.prose, "That variable's value, with <path> for the file or <root> for a toolkit."}});
  Shape compiler_needs = list_of(compiler_need);
  Shape when = choice({}, "always or missing", {"always", "missing"});
  Shape loads_wheels =
      record({}, {{"when", &when, "Always, or only if the loader misses a library.", true},
                  {"libraries", &p.names, "The entries that it loads by path, in its order.", true}});
  Shape framework =
      record({}, {{"packages", &p.file_names, "Patterns for the names of its wheels."},
                  {"cuda_files", &p.relative_paths, "Under the site directory; a build for CUDA has one."},
                  {"cuda_build", &p.prose, "How to get that build."},
                  {"refuses_other_nvcc", &p.flag, "It builds extensions only with a compiler of its major."},
                  {"loads_wheels", &loads_wheels, "How it loads NVIDIA's wheels ahead of its own files."},
                  {"optional", &p.names, "Entries that it works without."},
                  {"compiles_with", &compiler_needs, "What its compiler looks for without the loader."}});
  Shape frameworks = table_of(p.name, framework);
  Shape frozen = record({}, {{"markers", &p.file_names, "Files that such a directory has."},
                             {"folders", &p.file_names, "Its names, when it lies beside the program."}});
  Shape major_texts = table_of(p.major, p.prose);
  Shape static_copy =
      record({}, {{"texts", &texts, "Strings that a file with a copy in it has, all of them.", true},
                  {"majors", &major_texts, "For a CUDA major, a string that it was the first to have."}});
  Shape static_copies = table_of(p.name, static_copy);
};

}  // namespace

std::vector<Key> program_keys() {
  static const auto& shapes = *new ProgramShapes();
  return {{"frameworks", &shapes.frameworks, "What is particular to packages that use NVIDIA's files."},
          {"frozen", &shapes.frozen, "The directory that a frozen program puts on its library path."},
          {"static_copies", &shapes.static_copies, "How an entry that is linked in statically shows."}};
}

}  // namespace nvfind::format

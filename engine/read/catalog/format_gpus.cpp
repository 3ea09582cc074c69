// The keys of search/rules.gpus.yaml and search/rules.machine.yaml.
#include "base/version.hpp"
#include "read/catalog/format_parts.hpp"

namespace nvfind::format {
namespace {

bool is_in_tenths(std::string_view text) {
  return text.size() >= 3 && text.size() <= 4 && text[text.size() - 2] == '.' && Version::whole(text);
}

bool is_dotted(std::string_view text) {
  const Strings parts = split(text, ".");
  return join(parts, ".") == text && parts.size() <= 4 && Version::whole(text) &&
         std::ranges::all_of(parts, [](const std::string& part) { return part.size() <= 6; });
}

bool is_device_ids(std::string_view text) {
  const auto is_id = [](std::string_view id) {
    return id.size() == 4 && id.find_first_not_of("0123456789abcdef") == std::string::npos;
  };
  return is_id(text) || text == to_fill ||
         (text.size() == 9 && text[4] == '-' && is_id(text.substr(0, 4)) && is_id(text.substr(5)));
}

struct GpuShapes {
  const Parts& p = parts();

  Shape tenths = text({}, "two numbers, such as 8.6", is_in_tenths, R"(^[0-9]{1,2}\.[0-9]$)");
  Shape version = text({}, "a version, such as 9.11", is_dotted, R"(^[0-9]{1,6}(\.[0-9]{1,6}){0,3}$)");
  Shape id_range = text({}, "a PCI id or a range, such as 2300-237f", is_device_ids,
                        "^([0-9a-f]{4}(-[0-9a-f]{4})?|TODO)$");
  Shape id_ranges = list_of(id_range);
  Shape capabilities = list_of(tenths);
  Shape texts = list_of(p.prose);
  Shape gpu = record({}, {{"cuda", &p.prose, "The CUDA releases that compile for it, as a range."},
                          {"driver", &p.number_to_fill, "The first branch of the driver that supports it."},
                          {"last_driver", &p.number_to_fill, "The last such branch."},
                          {"ids", &id_ranges, "Its PCI device ids."},
                          {"has_geforce", &p.flag, "'geforce_digits' holds for these ids."},
                          {"board", &p.prose, "Its name in the device tree. It shares no machine code."},
                          {"may_take", &capabilities, "Machine code that it takes only with a new driver."},
                          {"once", &tenths, "Its number in earlier releases."}});
  Shape gpus = table_of(tenths, gpu);
  Shape devices = record(
      {}, {{"bus", &p.root, "The directory of the PCI devices."},
           {"vendor", &p.name, "The vendor's id."},
           {"classes", &p.names, "The starts of the class codes of GPUs."},
           {"in_use", &p.root, "The directory in which the kernel module lists its GPUs."},
           {"kernel_driver", &p.name, "The kernel module's name."},
           {"device_tree", &p.roots, "Files that list a board's names."},
           {"geforce_digits", &p.name, "The third digits of the ids that take no forward compatibility."},
           {"visible", &p.name, "The variable that lists the GPUs that a program sees."}});
  Shape ptx = table_of(p.number, tenths);
  Shape branches = table_of(p.number, p.number);
  Shape drivers = record(
      {}, {{"ptx", &ptx, "For a branch, the newest PTX that it compiles."},
           {"zstd", &p.number, "The first branch that unpacks zstd."},
           {"named_in", &p.file_names, "Files beside the driver's library whose names have its <version>."},
           {"board_release", &p.root, "The file that has a board's release."},
           {"boards", &branches, "For a board's own numbering, the branch that it is like."},
           {"compat_note", &p.prose, "The note with the branches that forward compatibility works over."}});
  Shape sizes = table_of(tenths, p.number);
  Shape oldest_by_version = table_of(version, tenths);
  Shape oldest = table_of(p.name, oldest_by_version);
  Shape code = record(
      {}, {{"empty_below", &sizes, "From a capability on, the size below which a cubin has no kernel."},
           {"only_ptx", &p.names, "Variables that make the driver ignore machine code; the first wins."},
           {"no_ptx", &p.names, "The same for PTX."},
           {"compilers", &p.names, "Entries that make GPU code, and so must know the GPU."},
           {"for_some_gpus", &p.names, "Entries that programs call only on the GPUs that they serve."},
           {"oldest_gpu", &oldest, "For an entry, from a version on, the oldest GPU that it serves."}});

  Shape names = table_of(tenths, texts);
  Shape words = record({}, {{"ignored", &p.names, "Words that are dropped from a name."},
                            {"ambiguous", &texts, "Whole names that GPUs of several kinds have."},
                            {"geforce", &texts, "Names of GPUs that take no forward compatibility."}});
  Shape nodes = record({}, {{"control", &p.root, "The node that every program opens."},
                            {"gpu", &p.root, "The node of GPU number <major>."},
                            {"others", &p.roots, "Nodes that must be open to the user, if they exist."},
                            {"made_by", &p.root, "The program that makes the nodes on demand."},
                            {"containers", &p.roots, "Files that only a container has."},
                            {"no_bus", &p.roots, "Files of machines whose GPUs are not on the PCI bus."}});
  Shape numbers = list_of(p.number);
  Shape error = record({}, {{"means", &p.prose, "What the code says of the driver.", true},
                            {"fix", &p.prose, "What to do.", true}});
  Shape errors = table_of(p.number, error);
  Shape probe = record({}, {{"calls", &p.names,
                             "For the version, the start, the count, a device, its attribute and its name."},
                            {"attributes", &numbers, "Those of the capability's two numbers."},
                            {"seconds", &p.number, "How long the driver may take."},
                            {"errors", &errors, "The driver's error codes."}});
  Shape first_drivers = table_of(version, version);
  Shape part = record({}, {{"name", &p.prose, "What people call it.", true},
                           {"entries", &p.names, "The libraries that have it.", true},
                           {"linux", &first_drivers, "For each of its versions, the first driver.", true},
                           {"windows", &first_drivers, "The same, where Windows differs."}});
  Shape interfaces = list_of(part);
  Shape scoped_names = by_platform("file-names", p.file_names);
  Shape family = record(
      {}, {{"name", &p.prose, "What people call it.", true},
           {"error", &p.prose, "The header's complaint about it.", true},
           {"macro", &p.name, "The macro with its version.", true},
           {"default", &scoped_names, "The program that is used if none is chosen."},
           {"programs", &scoped_names, "Patterns for its C++ compilers."},
           {"version_dirs", &p.relative_paths, "From a program's directory, paths with its <version>."},
           {"conda", &p.name, "Its conda package."}});
  Shape families = list_of(family);
  Shape clashes = table_of(version, p.prose);
  Shape glibc =
      record({}, {{"header", &p.relative_path, "The header that clashes with the C library's."},
                  {"clashes", &clashes, "For a release of glibc, the declaration that clashes from then on."},
                  {"own_sysroot", &p.relative_path, "From a compiler's directory, a C library of its own."},
                  {"mended_in", &version, "The first CUDA without a clash."}});
  Shape host_compilers =
      record({}, {{"header", &p.relative_path, "The toolkit's header that has the limits."},
                  {"families", &families, "The kinds of compiler, the preferred first."},
                  {"more_dirs", &p.roots, "Where compilers lie outside PATH."},
                  {"wrappers", &p.file_names, "Programs that start the next compiler on PATH."},
                  {"variable", &p.name, "The variable that names the host compiler."},
                  {"cmake_variable", &p.name, "The same for CMake."},
                  {"flags_variables", &p.names,
                   "Variables with flags; the first serves a compiler that lacks 'variable'."},
                  {"flags", &texts, "Flags by which a user has chosen; the first names a compiler."},
                  {"glibc", &glibc, "The clash with new C libraries."}});
};

const GpuShapes& gpu_shapes() {
  static const auto& shapes = *new GpuShapes();
  return shapes;
}

}  // namespace

std::vector<Key> gpu_keys() {
  const GpuShapes& shapes = gpu_shapes();
  return {{"gpus", &shapes.gpus, "The kinds of GPU, by compute capability."},
          {"devices", &shapes.devices, "How a machine's GPUs are found."},
          {"drivers", &shapes.drivers, "What each driver takes, and other ways to its version."},
          {"code", &shapes.code, "How GPU code is judged."}};
}

std::vector<Key> machine_keys() {
  const GpuShapes& shapes = gpu_shapes();
  return {{"gpu_names", &shapes.names, "For a capability, patterns for the first words of its GPUs' names."},
          {"gpu_words", &shapes.words, "How such a name is read."},
          {"nodes", &shapes.nodes, "The device nodes."},
          {"probe", &shapes.probe, "How the driver is asked, and what its errors mean."},
          {"interfaces", &shapes.interfaces, "Parts of the driver with versions of their own."},
          {"host_compilers", &shapes.host_compilers, "Which C++ compilers the CUDA compiler accepts."}};
}

}  // namespace nvfind::format

// The keys of an entry.
#include "base/range.hpp"
#include "read/catalog/format_parts.hpp"

namespace nvfind::format {
namespace {

bool is_range(std::string_view text) {
  try {
    return bool(Range::parse(text));
  } catch (const BadRange&) {
    return false;
  }
}

struct EntryShapes {
  const Parts& p = parts();

  Shape platform =
      choice("platform", "a platform",
             {"linux", "windows", "linux-x86_64", "linux-aarch64", "windows-x86_64", "windows-aarch64"});
  Shape platforms = list_of(platform);
  Shape major_or_any = text(
      "major-or-any", "'any' or a CUDA major such as 12",
      [](std::string_view word) { return word == "any" || parts().major.accepts(word); },
      "^(any|[1-9]|[1-5][0-9]|6[0-3])$");
  Shape cuda = list_of(major_or_any);

  Key only_for{"for", &p.file_names, "Applies only when the library has one of these file names."};
  Key only_cuda{"cuda", &p.majors_onward, "Applies only to these CUDA majors."};

  Shape file = record("file",
                      {{"file", &p.file_name, "The file's name. It may hold wildcards.", true},
                       {"cuda", &p.majors, "The CUDA majors that have used this name."}},
                      "file");
  Shape files = list_of(file);

  Shape dependency = record("dependency",
                            {{"name", &p.name, "An entry that has a file of this kind.", true},
                             {"together", &p.flag, "It must come from the same directory."},
                             only_for,
                             only_cuda},
                            "name");
  Shape dependencies = list_of(dependency);

  Shape companion =
      record("companion",
             {{"file", &p.file_name, "Its name; <major> and <minor> are the library's own.", true},
              {"optional", &p.flag, "Not every release has it, so its absence is no warning."},
              {"late", &p.flag, "A plain lookup does not look for it; a plan that is run or shipped does."},
              only_for,
              only_cuda},
             "file");
  Shape companion_list = list_of(companion);
  Shape companions = by_platform("companions", companion_list);

  Shape load_flag = choice({}, "a load flag", {"deepbind", "dll-directory"});
  Shape load_flags = list_of(load_flag);

  Shape range = text(
      "range", R"(a range in quotes, such as "<2.20" or "==2.21.*")", is_range,
      R"(^(?=\s*\(.*\)\s*$|[^()]*$)\s*\(?(\s*([=!]=\s*v?\d+(\.\d+)*(\.\*)?|[<>]=?\s*v?\d+(\.\d+)*|~=\s*v?\d+(\.\d+)+)\s*(,(?!\s*\)?\s*$)|\)?\s*$))+$)");
  Shape released = table_of(p.major, range);
  Shape package = record("package",
                         {{"name", &p.file_name, "The package's name; <major> is the CUDA major.", true},
                          only_cuda,
                          {"since", &p.major, "The first CUDA major that it exists for."},
                          {"versions", &range, "The versions that were published under this name."}},
                         "name");
  Shape package_list = list_of(package);
  Shape packages =
      record("packages", {{"pypi", &package_list, "The wheel that has the files."},
                          {"conda", &package_list, "The conda-forge package that has the files."}});

  Key gate{"platforms", &platforms, "The platforms on which it exists; all if left out."};
  Key dirs{"dirs", &p.trees, "Directories to search ahead of the layout's, by kind of tree."};
  Key own_packages{"packages", &packages, "Packages for this kind, in place of the entry's."};
  Key driver{"driver", &p.flag, "It comes with the driver, and is looked for only where drivers are."};
  Key capability{"capability", &p.name, "The driver capability that mounts it into a container."};

  Key place{"place", &p.scoped_directories, "Its directory in a stock toolkit, if that is not its kind's."};
  Shape names_beside = by_platform("file-names", p.file_names);
  Key beside{"beside", &names_beside, "Files in its directory that are shipped with it, and never loaded."};

  Shape prefixes = list_of(p.name);

  Shape status = record(
      "status",
      {{"value", &p.number, "Its number.", true}, {"name", &p.name, "Its name in the headers."}, only_for},
      "value");
  Shape statuses = list_of(status);
  Shape lazy = record(
      {}, {{"absent", &statuses, "What a call returns if the library is not there.", true},
           {"too_old", &statuses, "What it returns if the library lacks the function; by default the same."},
           {"reasons", &p.file_names, "Functions that return the text of a status."},
           {"reasons_by_pointer", &p.file_names, "Those that store it through their second argument."},
           {"harmless", &p.file_names, "Functions that may do nothing, and return 0."},
           {"no_status", &p.file_names, "Functions that return no status."},
           {"no_status_beside", &p.name, "Nor does a function that is also exported with this suffix."}});

  Shape library = by_platform(
      "library", files,
      {gate,
       dirs,
       own_packages,
       driver,
       capability,
       place,
       beside,
       {"requires", &dependencies, "Libraries that are loaded first."},
       {"optional", &dependencies, "Libraries that are loaded first if a fitting one is present."},
       {"opens", &dependencies,
        "Libraries that it opens for some work. A plan that is run or shipped has them."},
       {"companions", &companions, "Files beside the library that it opens later by bare name."},
       {"symbols", &prefixes, "What the names of its functions start with, before a capital or a digit."},
       {"lazy", &lazy, "What a lazily linked call does if it cannot be made."},
       {"opens_versioned", &p.flag,
        "It tries NAME.MINOR.PATCH and NAME.MINOR before a companion's own name."},
       {"load", &load_flags,
        "deepbind is RTLD_DEEPBIND; dll-directory puts its directory at the front of Windows' PATH."}});
  Shape program =
      by_platform("program", files,
                  {gate,
                   dirs,
                   own_packages,
                   driver,
                   capability,
                   place,
                   beside,
                   {"uses", &p.subjects, "What it cannot work without, each as [KIND:]NAME."},
                   {"registry", &p.prose,
                    "The Windows registry key whose CurrentVersion names the subkey that has its root."}});
  Shape archive =
      by_platform("archive", files,
                  {gate,
                   dirs,
                   own_packages,
                   place,
                   {"requires", &dependencies, "Entries whose file of this kind is linked after it."}});

  Shape macros =
      record({}, {{"file", &p.relative_path, "The header that defines them.", true},
                  {"macros", &p.names, "The macros that hold its numbers, the major first.", true}});
  Shape headers =
      record("headers",
             {{"marker", &p.relative_paths, "A header whose presence marks the include directory."},
              {"version", &macros, "Where the headers state their version."},
              {"files", &p.file_names,
               "Its own names in the include directory; by default those that start as the marker's."},
              place,
              gate,
              dirs,
              own_packages},
             "marker");

  Shape ban = record("ban", {{"version", &range, "The versions that are refused."},
                             {"under", &p.roots, "The directories whose files are refused."},
                             {"reason", &p.prose, "Why, for those who meet it."}});
  Shape bans = list_of(ban);

  Shape release = record(
      "release", {{"cuda", &p.majors, "The CUDA majors that this line is for."},
                  {"linux", &p.file_names, "The library's names on Linux."},
                  {"windows", &p.file_names, "The library's names on Windows."},
                  {"pypi", &p.file_names, "The wheel of this line's majors, ahead of those in 'packages'."},
                  {"requires", &dependencies, "Libraries that are loaded first, in this line."},
                  {"optional", &dependencies, "The same, if a fitting one is present."},
                  {"opens", &dependencies, "Libraries that this line opens for some work."},
                  {"companions", &companions, "Files beside this line's library that it opens later."}});
  Shape releases = list_of(release);

  Shape entry = p.document({
      {"disabled", &p.flag, "Remove the entry."},
      gate,
      {"reason", &p.prose, "Why it is missing from the other platforms."},
      {"layout", &p.name, "The file in search/layouts that has its family's directories."},
      {"wheel", &p.relative_paths, "Its directory under site-packages: <wheel> in a layout."},
      {"cuda", &cuda, "The CUDA majors that all its files are for, or 'any' if it has no major."},
      {"numbered_as_cuda", &p.flag, "Its own version starts with its CUDA's major and minor."},
      {"numbered_as_file", &p.flag, "Its packages' versions start with the number in its library's name."},
      {"major_in_name", &p.flag, "Its version starts with the number in its library's name."},
      {"numbered_apart", &p.flag, "The numbers in its library's names are not those of its packages."},
      {"aliases", &p.names, "Other names that a request may use."},
      {"refuse", &bans, "Files to pass over, wherever they are found."},
      {"relations", &p.relations, "How its versions must compare with those of other files in a set."},
      {"packages", &packages, "The packages that install it."},
      {"roots", &p.scoped_roots, "Its own installation directories, searched after the system loader's."},
      {"released", &released, "For a CUDA major, the versions that were built for it."},
      {"preferred_roots", &p.scoped_roots, "Directories searched ahead of wheels and conda."},
      {"system_roots", &p.scoped_directories,
       "Its installer's directories under / or Program Files, each a root of its own."},
      {"releases", &releases,
       "The library's release lines, newest first, each with what belongs to it alone."},
      {"library", &library, "A shared library: its file names, newest first."},
      {"program", &program, "A program: its file names."},
      {"static", &archive, "A static library: its file names."},
      {"bitcode", &archive, "A bitcode library: its file names."},
      {"headers", &headers, "An include directory."},
  });
};

}  // namespace

const Shape& entry_shape() {
  static const auto& shapes = *new EntryShapes();
  return shapes.entry;
}

}  // namespace nvfind::format

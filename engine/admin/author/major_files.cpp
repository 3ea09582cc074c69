#include "admin/author/major_files.hpp"

#include "admin/author/sketch.hpp"
#include "admin/author/tree_search.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"

namespace nvfind {
namespace {

/// What the catalog has entries for, wherever it lies, and which major each is of.
class KnownFiles {
 public:
  KnownFiles(Context& context, const TreeContents& tree) : context_(context) {
    for (const Collected& binary : tree.binaries) {
      if (kind_of_binary(binary) != Kind::library) continue;
      const Claim claim = claim_on(context, binary, tree.paths_of(context.files.real(binary.path)));
      if (claim.as == Claim::As::declared || claim.as == Claim::As::undeclared)
        add({claim.subject, claim.path, parent_of(claim.path), &binary.info});
    }
    for (const auto& name : context.catalog.names()) {
      const Entry* entry = context.catalog.find_if_sound(name);
      for (const Kind kind : all_kinds) {
        if (entry != nullptr && kind != Kind::library && entry->part(kind) != nullptr)
          add_all({entry, entry->part(kind)}, tree);
      }
    }
    for (const MajorFile& file : files) {
      if (const Majors own = by_number(file); own.known())
        by_neighbours_.try_emplace(parent_of(file.directory), own);
    }
  }

  Majors majors_of(const MajorFile& file) {
    Installations& installations = context_.installations;
    const Origin origin = installations.origin(file.subject, file.directory, {});
    CudaVersion cuda{by_number(file), {}};
    if (!installations.is_shared(origin.root)) cuda.refine(installations.cuda_of(origin.root));
    cuda.refine({origin.cuda, {}});
    for (const auto& [root, majors] : by_neighbours_) {
      if (is_inside(file.directory, root)) cuda.refine({majors, {}});
    }
    return cuda.majors;
  }

  std::vector<MajorFile> files;

 private:
  void add(MajorFile file) {
    const Subject subject = file.subject;
    if (subject.part->available && !subject.part->driver && !subject.entry->any_cuda &&
        is_shipped_entry(context_.catalog, subject.entry->name) &&
        !context_.catalog.rules().is_stub_directory(file.directory))
      files.push_back(std::move(file));
  }

  void add_all(Subject subject, const TreeContents& tree) {
    for (const Named& name : subject.part->files) {
      for (const auto& path : tree.ending_in(name.name)) {
        if (!context_.binaries.check_other(path, subject.part->kind))
          add({subject, path, strip_tail(path, name.name, context_.letter_case).value_or("")});
      }
    }
  }

  /// What a library's own name says.
  [[nodiscard]] Majors by_number(const MajorFile& file) const {
    const Entry& entry = *file.subject.entry;
    if (file.info == nullptr || !entry.numbered_as_cuda || entry.numbered_apart) return {};
    return CudaVersion::from(number_in(name_of(context_.files.real(file.path)))).majors;
  }

  Context& context_;
  std::map<std::string, Majors> by_neighbours_;
};

bool starts_alike(const std::string& relative, const std::vector<Named>& directories) {
  return !relative.empty() && std::ranges::any_of(directories, [&](const Named& each) {
    return same_text(each.name.substr(0, each.name.find('/')), relative.substr(0, relative.find('/')),
                     Case::folded);
  });
}

/// A file may have moved within the folders that its kind is known in. Elsewhere, unless a wheel has it, it
/// is some tool's own copy.
bool find_new_place(MajorFile& file, const PackageRecord* record, const std::string& top) {
  if (record != nullptr && record->packaging == Packaging::wheel) {
    file.tree = "wheel";
    file.relative = below(file.directory, record->base);
    return !file.relative.empty();
  }
  const Part& part = *file.subject.part;
  for (std::string root = parent_of(file.directory);
       is_inside(root, parent_of(top)) && root != parent_of(root); root = parent_of(root)) {
    file.relative = below(file.directory, root);
    if (starts_alike(file.relative, part.directories({"wheel"}))) file.tree = "wheel";
    if (root == top && starts_alike(file.relative, part.directories({"conda", "root"}))) file.tree = "root";
    if (!file.tree.empty()) return true;
  }
  return false;
}

}  // namespace

std::optional<unsigned> major_to_draft(Context& context, const TreeContents& tree, const std::string& top) {
  const SearchRules& rules = context.catalog.rules();
  const std::vector<unsigned> known = rules.known_majors({});
  KnownFiles all(context, tree);
  TreeSearch search(context, {top});
  std::optional<unsigned> newest;
  for (const MajorFile& file : all.files) {
    const auto major = file.subject.entry->toolkit ? all.majors_of(file).single() : std::nullopt;
    if (!major || known.empty() || *major < known[0] || major <= newest) continue;
    const bool lacks_it =
        file.info != nullptr && !file.subject.part->majors_of(name_of(file.path)).meets(Majors::only(*major));
    if (*major > known[0] || (lacks_it && search.looks_in(file.subject, file.directory))) newest = major;
  }
  return newest;
}

std::vector<MajorFile> files_of_major(Context& context, PackageOwners& owners, const TreeContents& tree,
                                      const std::string& top, unsigned major) {
  KnownFiles all(context, tree);
  std::map<std::string, std::vector<MajorFile>> by_subject;
  for (const MajorFile& file : all.files) {
    const PackageRecord* record = owners.of(file.path);
    if (all.majors_of(file) == Majors::only(major) && (record == nullptr || owners.is_nvidias(*record)))
      by_subject[cat(lower(file.subject.entry->name), " ", static_cast<int>(file.subject.part->kind))]
          .push_back(file);
  }
  TreeSearch search(context, {top});
  std::vector<MajorFile> files;
  for (auto& [key, copies] : by_subject) {
    const std::size_t before = files.size();
    std::ranges::copy_if(copies, std::back_inserter(files), [&](const MajorFile& file) {
      return search.looks_in(file.subject, file.directory);
    });
    std::ranges::stable_sort(copies, {}, [](const MajorFile& file) { return file.directory.size(); });
    for (MajorFile& file : copies) {
      if (files.size() == before && find_new_place(file, owners.of(file.path), top)) files.push_back(file);
    }
  }
  return files;
}

}  // namespace nvfind

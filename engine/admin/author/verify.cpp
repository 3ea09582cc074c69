// `catalog verify`: sorts a tree's files by the entries that they belong to, and runs the checks.
#include "admin/author/verify.hpp"

#include "admin/author/tree_search.hpp"
#include "base/path.hpp"
#include "decide/inspect/undeclared.hpp"

namespace nvfind {
namespace {

Strings trees_to_verify(const Options& options) {
  Files files;
  Strings directories;
  for (const auto& prefix : options.prefixes) {
    if (prefix.empty() || !files.is_directory(files.enter(prefix)))
      throw Error(cause<Why::bad_prefix>("--prefix", prefix));
    add_once(directories, files.real(files.enter(prefix)));
  }
  if (directories.empty())
    throw Error(cause<Why::bad_command_line>("name the tree to verify against with --prefix",
                                             "nvfind catalog verify"));
  return directories;
}

class TreeProver {
 public:
  TreeProver(Context& context, const TreeContents& tree, const Strings& tops, const Strings& names)
      : context_(context), verifier_{context, tree}, tops_(tops), takes_all_(names.empty()) {
    Catalog& catalog = context.catalog;
    for (const auto& name : takes_all_ ? catalog.names() : names) {
      const Entry* entry = catalog.find(takes_all_ ? name : catalog.canonical(Request::parse(name)).name);
      if (entry != nullptr) add_once(entries_, entry);
    }
  }

  Verification run() {
    for (const Warning& warning : verifier_.tree.warnings)
      verifier_.findings.add(Severity::warning, warning.cause, "replace the file, or leave it out");
    check_binaries();
    for (const Entry* entry : entries_) check_entry(*entry);
    if (takes_all_) note_uncovered();
    const std::vector<Problem> problems = verifier_.findings.worst_first();
    for (const Problem& problem : problems) {
      if (problem.severity == Severity::error)
        std::erase_if(proved_, [&](const Proof& proof) { return proof.name == problem.cause.fact("entry"); });
    }
    return {context_.target.platform.name(), std::move(proved_), problems};
  }

 private:
  void check_binaries() {
    for (const Collected& binary : verifier_.tree.binaries) {
      if (context_.catalog.rules().is_stub_directory(parent_of(binary.path))) continue;
      const Claim claim =
          claim_on(context_, binary, verifier_.tree.paths_of(context_.files.real(binary.path)));
      if (claim.as == Claim::As::nothing) {
        if (kind_of_binary(binary)) unclaimed_.push_back(&binary);
        continue;
      }
      our_directories_.insert(parent_of(binary.path));
      if (!has(entries_, claim.subject.entry) || claim.subject.part->kind != Kind::library) continue;
      met_.insert(claim.subject.entry);
      if (claim.as == Claim::As::undeclared) {
        // A tool's private copy, as Nsight has of old CUPTIs, is no release that a search would meet.
        const bool is_met =
            has(tops_, parent_of(claim.path)) || is_searched(*claim.subject.part, parent_of(claim.path));
        verifier_.findings.add(
            is_met ? Severity::error : Severity::warning,
            undeclared_name(context_, verifier_.installations, claim.subject, claim.path),
            cat("declare ", name_of(claim.path), " in ", claim.subject.entry->name, ".yaml"));
      } else if (claim.as == Claim::As::declared) {
        verify_library(verifier_, claim, binary.info);
      }
    }
  }

  /// For headers, the include directories.
  Strings sound_files(Subject subject) {
    if (subject.part->kind == Kind::headers) return verify_headers(verifier_, subject);
    Strings paths;
    for (const Named& file : subject.part->files) append(paths, verifier_.tree.ending_in(file.name));
    std::erase_if(paths, [&](const std::string& path) {
      if (subject.part->kind != Kind::library)
        return bool(context_.binaries.check_other(path, subject.part->kind));
      return !has_been_verified(path);
    });
    return paths;
  }

  bool has_been_verified(const std::string& path) {
    return std::ranges::find(verifier_.libraries, context_.files.real(path), &Candidate::real) !=
           verifier_.libraries.end();
  }

  /// Other packages have private copies, and files of the same name.
  bool is_anothers(const Part& part, const std::string& path) {
    const PackageRecord* record =
        owners_.of(part.kind == Kind::headers ? join_path(path, part.files[0].name) : path);
    return record != nullptr && !owners_.is_nvidias(*record);
  }

  void check_entry(const Entry& entry) {
    for (const Part& part : entry.parts) {
      const Subject subject{&entry, &part};
      const Strings paths = part.available ? sound_files(subject) : Strings();
      if (paths.empty()) continue;
      met_.insert(&entry);
      const auto reached = std::ranges::find_if(paths, [&](const std::string& path) {
        return search_.looks_in(subject, part.kind == Kind::headers ? path : parent_of(path));
      });
      if (reached != paths.end()) {
        proved_.push_back({entry.name, part.kind, *reached});
      } else if (!is_anothers(part, paths[0])) {
        verifier_.findings.add(
            Severity::warning, cause<Why::directory_undeclared>(paths[0], subject.request()),
            cat("if packages have it there, add the directory to `dirs` in ", entry.name, ".yaml"));
      }
    }
    if (takes_all_ || met_.contains(&entry)) return;
    verifier_.findings.add(
        Severity::error,
        cause<Why::nothing_proved>(entry.name, context_.target.platform.name(), join(tops_, ", ")),
        "name a tree that has it, or correct its file names");
  }

  void note_uncovered() {
    const bool is_shared = std::ranges::any_of(
        tops_, [&](const std::string& top) { return verifier_.installations.is_shared(top); });
    for (const Collected* binary : unclaimed_) {
      // A tree with nothing that the catalog knows was named for the sake of what it has.
      const bool is_among_ours =
          our_directories_.empty() || our_directories_.contains(parent_of(binary->path));
      if (!is_nvidias(context_, owners_, *binary, is_among_ours && !is_shared)) continue;
      const std::string path =
          join_path(parent_of(binary->path), name_to_declare(context_.files, binary->path, binary->info));
      verifier_.findings.add(
          Severity::warning,
          cause<Why::in_no_entry>(path, to_string(kind_of_binary(*binary).value_or(Kind::library))),
          "nvfind catalog new " + command_words({path}));
    }
  }

  Context& context_;
  Verifier verifier_;
  PackageOwners owners_{context_};
  const Strings& tops_;
  TreeSearch search_{context_, tops_};
  bool takes_all_;
  std::vector<const Entry*> entries_;
  std::set<const Entry*> met_;
  std::vector<const Collected*> unclaimed_;
  std::set<std::string> our_directories_;
  std::vector<Proof> proved_;
};

}  // namespace

Verification verify_catalog(const Strings& names, const Options& options) {
  const Strings tops = trees_to_verify(options);
  const Layers layers = find_layers(options);
  const TreeContents tree(tops, options.target);
  const Options for_tree{.target = tree.platform.name(), .isolated = true, .this_process = false};
  Catalog catalog(layers, tree.platform);
  Session session(for_tree, catalog);
  return TreeProver(session.context, tree, tops, names).run();
}

}  // namespace nvfind

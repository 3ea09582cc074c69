#include "decide/inspect/companions.hpp"

#include <set>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/fixes/in_place.hpp"
#include "decide/inspect/identity.hpp"
#include "decide/inspect/stack.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

/// `<major>` and `<minor>` stay wildcards where the library does not tell them.
std::string pattern_of(const Companion& companion, const Candidate& library) {
  const std::string name = library.soname.empty() ? name_of(library.path) : library.soname;
  const Version in_soname = version_after_link_name(name);
  const std::vector<unsigned>& parts = library.version.parts;
  std::string pattern = companion.file;
  // Several drivers may lie in one directory, and each opens its own version's files.
  if (library.subject.part->driver && library.version)
    return replace_all(pattern, "<version>", library.version.text);
  if (library.version || in_soname) {
    pattern = replace_all(pattern, "<major>", cat((library.version ? library.version : in_soname).parts[0]));
  } else if (const auto major = library.cuda.majors.single();
             major && library.subject.entry->numbered_as_cuda) {
    // A DLL's name has no version that can be read, but the catalog knows which CUDA it is of.
    pattern = replace_all(pattern, "<major>", cat(*major));
  }
  return parts.size() > 1 ? replace_all(pattern, "<minor>", cat(parts[1])) : pattern;
}

/// Whether this call looks for the library's late companions.
bool wants_late(Context& context, const Candidate& library) {
  if (context.query.depth != Depth::load) return context.query.depth > Depth::load;
  const Part& part = *library.subject.part;
  if (part.dll_directory || std::ranges::none_of(part.companions, &Companion::late)) return false;
  // If its own search leads to itself, it leads to what lies beside it.
  const Reached itself = context.loader.reach_later(library.soname, {library.path, library.info});
  return !itself || !context.files.same_file(itself.path, library.path);
}

Strings names_beside(Context& context, const Companion& companion, const Candidate& library) {
  Strings names;
  for (const auto& path :
       expand_below(context.files, library.real_directory, pattern_of(companion, library))) {
    if (context.files.exists(path)) names.push_back(name_of(path));
  }
  return names;
}

class CompanionWalk {
 public:
  CompanionWalk(Context& context, Candidate& library, const Version& module)
      : context_(context), library_(library), driver_(library.version ? library.version : module) {}

  Links run() {
    const bool with_late = wants_late(context_, library_);
    for (const Companion& companion : library_.subject.part->companions) {
      const Applies verdict = applies(companion.when, library_);
      if (verdict == Applies::no || (companion.late && !with_late)) continue;
      const Strings names = names_beside(context_, companion, library_);
      for (const auto& name : names) add_once(names_, name);
      if (names.empty() && !companion.optional && verdict == Applies::yes)
        warn_missing(pattern_of(companion, library_));
    }
    for (const auto& name : names_) visit(name);
    return std::move(links_);
  }

 private:
  [[nodiscard]] std::string path_of(const std::string& name) const {
    return join_path(library_.real_directory, name);
  }
  [[nodiscard]] Requester opener() const { return {library_.path, library_.info}; }

  [[nodiscard]] bool is_driver() const { return library_.subject.part->driver; }

  void warn(Cause why, Fix fix = {}) {
    if (fix.empty() && is_driver())
      fix = cat("put the file of driver ", driver_.text, driver_ ? " " : "", "into ", library_.real_directory,
                "; in a container, mount it there from the host");
    if (fix.empty()) fix = cat("reinstall ", library_.subject.entry->name, " in ", library_.installation);
    add_once(library_.warnings, as_warning(std::move(why), std::move(fix)));
  }

  void warn_missing(const std::string& name) {
    // A driver that tells no version is a shim, as under WSL, and the real one has its parts elsewhere.
    if (is_driver() && !driver_) return;
    const Reached foreign = has_wildcards(name) ? Reached() : context_.loader.reach_later(name, opener());
    if (is_driver() && foreign && release_of_file(foreign.path)) return check_release(foreign.path);
    warn(foreign ? cause<Why::companion_elsewhere>(library_.path, name, library_.real_directory, foreign.path)
                 : cause<Why::companion_missing>(library_.path, name, library_.real_directory));
  }

  void warn_unreachable() {
    warn(cause<Why::companions_unreachable>(library_.path, library_.real_directory),
         step::prepend("LD_LIBRARY_PATH", library_.real_directory));
  }

  void warn_rival(const std::string& name, const Reached& rival) {
    warn(rival.loaded() ? cause<Why::rival_loaded>(library_.path, rival.path, name)
                        : cause<Why::rival_first>(library_.path, rival.path, name),
         rival.loaded() ? cat("load ", library_.subject.entry->name, " before whatever loads ", rival.path)
                        : cat("take ", parent_of(rival.path), " off the library path, or remove that copy"));
  }

  /// Whether a search that ends at `reached` gets our file, at a place from which the others are found too.
  bool is_ours(const Reached& reached, const std::string& name) {
    if (!reached || !context_.files.same_file(reached.path, path_of(name))) return false;
    return reached.loaded() || std::ranges::all_of(names_, [&](const std::string& sibling) {
             return context_.files.same_file(join_path(parent_of(reached.path), sibling), path_of(sibling));
           });
  }

  /// Empty if its real name has only a SONAME's number.
  Version release_of_file(const std::string& path) {
    const Version version = version_after_link_name(name_of(context_.files.real(path)));
    return version.parts.size() > 1 ? version : Version();
  }

  /// A companion that shares its library's major is numbered as the library is. The driver's always are.
  void check_release(const std::string& path) {
    const Version own = release_of_file(path);
    if (is_driver() && own && driver_ && own.parts != driver_.parts)
      return warn(cause<Why::other_release>(path, own.text, library_.path, driver_.text));
    const auto [at, other] = std::ranges::mismatch(own.parts, library_.version.parts);
    if (at == own.parts.begin() || at == own.parts.end() || other == library_.version.parts.end()) return;
    warn(cause<Why::other_release>(path, own.text, library_.path, library_.version.text));
  }

  void check_versioned_names(const std::string& name) {
    const std::vector<unsigned>& parts = library_.version.parts;
    if (!library_.subject.part->opens_versioned || parts.size() < 3 || is_dll_name(name)) return;
    for (const auto& longer : {cat(name, ".", parts[1], ".", parts[2]), cat(name, ".", parts[1])}) {
      const Reached reached = context_.loader.reach_later(longer, opener());
      if (!reached) continue;
      if (!context_.files.same_file(reached.path, path_of(name))) warn_rival(name, reached);
      return;
    }
  }

  /// As the directory spells them.
  [[nodiscard]] Strings siblings_among(const Strings& needs) const {
    Strings siblings;
    for (const auto& needed : needs)
      std::ranges::copy_if(names_, std::back_inserter(siblings),
                           [&](const auto& name) { return same_library_name(name, needed); });
    return siblings;
  }

  /// Adds a companion after those that it needs. Null if it will not load.
  const CompanionFile* visit(const std::string& name) {
    const std::string path = context_.files.openable(path_of(name));
    if (!visited_.insert(name).second) {
      const auto added = std::ranges::find(library_.companions, path, &CompanionFile::path);
      return added == library_.companions.end() ? nullptr : &*added;
    }
    const Binary& binary = context_.binaries.library(path);
    const Requester self{path, &binary.info};
    Strings supplied = names_;
    supplied.push_back(library_.soname);
    const Cause unfit = binary.refusal ? binary.refusal : check_stack(context_, binary.info);
    const Links links =
        unfit ? Links{{}, {}, {}, unfit} : follow_links(context_, library_.subject, self, supplied);
    if (links.refusal) return give_up(name, path, links.refusal);

    CompanionFile file{.path = path,
                       .soname = loaded_name(binary.info, path),
                       .needs_library = has_library(binary.info.needed, library_.soname)};
    for (const auto& needed : siblings_among(binary.info.needed)) {
      if (needed == name) continue;
      const CompanionFile* sibling = visit(needed);
      if (broken_.contains(needed)) return give_up(name, path, cause<Why::need_broken>(needed));
      if (sibling == nullptr) continue;
      file.needs_library = file.needs_library || sibling->needs_library;
      if (!is_ours(context_.loader.reach_later(needed, self), needed)) mark_for_preload(sibling->path);
    }
    const Reached reached = context_.loader.reach_later(name, opener());
    const bool ours = is_ours(reached, name);
    if (reached.loaded() && !ours) warn_rival(name, reached);
    // A library loaded by path answers only to its SONAME.
    if (!ours && file.soname != name) warn_unreachable();
    file.preload = !ours && !reached.loaded() && file.soname == name;
    check_release(path);
    check_versioned_names(name);
    append(links_.catalog, links.catalog);
    append(links_.system, links.system);
    return &library_.companions.emplace_back(std::move(file));
  }

  const CompanionFile* give_up(const std::string& name, const std::string& path, const Cause& why) {
    // One that fails for another's sake is mended with that one.
    const Fix fix =
        why.code == Why::need_broken ? broken_.at(why.fact("name")) : mend_in_place(context_, path, why);
    broken_[name] = fix;
    warn(cause<Why::companion_broken>(library_.path, path, why), fix);
    return nullptr;
  }

  void mark_for_preload(const std::string& path) {
    std::ranges::find(library_.companions, path, &CompanionFile::path)->preload = true;
  }

  Context& context_;
  Candidate& library_;
  Version driver_;  // Only for a library of the driver.
  Strings names_;
  std::set<std::string> visited_;
  std::map<std::string, Fix> broken_;  // With the fix for each.
  Links links_;
};

}  // namespace

Applies applies(const Condition& condition, const Candidate& candidate) {
  const auto is_its_name = [&](const std::string& name) {
    const Case letter_case = candidate.subject.part->letter_case;
    return matches(name, name_of(candidate.found.path), letter_case) ||
           matches(name, candidate.soname, letter_case) ||
           (candidate.info != nullptr && matches(name, candidate.info->soname, letter_case));
  };
  if (!condition.file_names.empty() && std::ranges::none_of(condition.file_names, is_its_name))
    return Applies::no;
  if (!candidate.cuda.majors.meets(condition.cuda)) return Applies::no;
  return candidate.cuda.majors.within(condition.cuda) ? Applies::yes : Applies::perhaps;
}

Strings companions_beside(Context& context, const Candidate& candidate) {
  Strings names;
  const bool with_late = wants_late(context, candidate);
  for (const Companion& companion : candidate.subject.part->companions) {
    if (applies(companion.when, candidate) != Applies::no && (with_late || !companion.late))
      append(names, names_beside(context, companion, candidate));
  }
  return names;
}

Links add_companions(Context& context, Candidate& candidate, const Version& module) {
  return CompanionWalk(context, candidate, module).run();
}

}  // namespace nvfind

#include "decide/inspect/links.hpp"

#include <set>

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/imports.hpp"

namespace nvfind {
namespace {

constexpr std::size_t longest_chain = 64;

class LinkWalk {
 public:
  LinkWalk(Context& context, Subject owner, const Strings& supplied)
      : context_(context), owner_(owner), supplied_(supplied) {}

  Links run(const Requester& library) {
    visit({library});
    for (const auto& name : library.info->delayed) {
      const auto subject = by_declaration_or_stem(name);
      if (subject && *subject != owner_) links_.delayed.push_back({*subject, name});
    }
    return std::move(links_);
  }

 private:
  void visit(const std::vector<Requester>& chain) {
    for (const auto& name : chain[0].info->needed) {
      if (links_.refusal) return;
      if (has_library(supplied_, name) ||
          same_library_name(name, loaded_name(*chain.back().info, chain.back().path)))
        continue;
      if (const auto subject = by_declaration_or_stem(name)) {
        add(*subject, name);
      } else if (const Reached reached = reach(name, chain)) {
        use(name, reached, chain);
      } else if (is_taken_for_granted(name, chain)) {
        continue;
      } else if (const auto other = context_.catalog.find_declaring(name)) {
        add(*other, name);
      } else {
        links_.refusal = cause<Why::need_not_supplied>(name, through(chain));
      }
    }
  }

  /// Whatever one library of the load has pulled in serves the others too.
  Reached reach(const std::string& name, const std::vector<Requester>& chain) {
    if (const auto known = reached_.find(name); known != reached_.end()) return known->second;
    for (auto above = chain.size(); above-- > 0;) {
      // The loader works breadth first, so a need of a library further up is met by that library's search.
      if (above > 0 && !has(chain[above].info->needed, name)) continue;
      Reached reached =
          context_.loader.reach(name, {chain.begin() + static_cast<std::ptrdiff_t>(above), chain.end()});
      if (reached) reached_[name] = reached;
      return reached;
    }
    return {};
  }

  void use(const std::string& name, const Reached& reached, const std::vector<Requester>& chain) {
    if (reached.binary == nullptr) return;
    const Binary& binary = *reached.binary;
    if (binary.refusal && !reached.loaded()) {
      links_.refusal = cause<Why::need_unfit>(name, through(chain), reached.path, binary.refusal);
      return;
    }
    const Strings versions = versions_needed(*chain[0].info, name);
    if (const std::string missing = first_missing_version(binary.info, versions); !missing.empty()) {
      links_.refusal = reached.loaded()
                           ? cause<Why::loaded_lacks_version>(missing, name, through(chain), reached.path)
                           : cause<Why::need_lacks_version>(missing, name, through(chain), reached.path);
      return;
    }
    if (reached.loaded()) return;
    if (visited_.insert(name).second && chain.size() < longest_chain) {
      std::vector<Requester> longer = {{reached.path, &binary.info}};
      append(longer, chain);
      visit(longer);
    }
    links_.system.push_back({name, reached.path, &binary.info, versions, reached.needs_preload});
  }

  void add(Subject subject, const std::string& name) {
    const bool known = std::ranges::find(links_.catalog, name, &CatalogLink::name) != links_.catalog.end();
    if (subject != owner_ && !known) links_.catalog.push_back({subject, name});
  }

  static std::string through(const std::vector<Requester>& chain) {
    return chain.size() > 1 ? chain[0].path : "";
  }

  std::optional<Subject> by_declaration_or_stem(const std::string& name) {
    for (const Dependency& dependency : owner_.part->dependencies) {
      if (auto subject = library_named(declared_subject(context_.catalog, dependency).entry, name))
        return subject;
    }
    if (is_runtime(context_, name)) return std::nullopt;
    Catalog& catalog = context_.catalog;
    const auto by_stem = library_named(catalog.find(stem_of(name)), name);
    // The driver's DLL is not named after its entry, and would otherwise pass for a part of Windows.
    return by_stem || !is_dll_name(name)
               ? by_stem
               : library_named(catalog.find_if_sound(catalog.rules().driver_entry), name);
  }

  /// A tree without its first runtime library is not a whole system, and will be used on one that is.
  bool is_taken_for_granted(const std::string& name, const std::vector<Requester>& chain) {
    return is_runtime(context_, name) && !context_.loader.reach(context_.catalog.rules().runtime[0], chain);
  }

  Context& context_;
  Subject owner_;
  const Strings& supplied_;
  std::map<std::string, Reached> reached_;
  std::set<std::string> visited_;
  Links links_;
};

}  // namespace

Links follow_links(Context& context, Subject owner, const Requester& library, const Strings& supplied) {
  return LinkWalk(context, owner, supplied).run(library);
}

bool is_runtime(Context& context, const std::string& name) {
  return std::ranges::any_of(context.catalog.rules().runtime, [&](const std::string& pattern) {
    return matches(pattern, name, context.letter_case);
  });
}

Subject declared_subject(Catalog& catalog, const Dependency& dependency) {
  if (dependency.optional && catalog.find_if_sound(dependency.name) == nullptr) return {};
  return catalog.dependency(dependency);
}

}  // namespace nvfind

#include "admin/author/tree_search.hpp"

#include "base/path.hpp"

namespace nvfind {

bool TreeSearch::looks_in(Subject subject, const std::string& directory) {
  Places places;
  const auto add = [&](const std::string& root, const Strings& trees) {
    add_root(context_, root, subject.part->directories(trees), {}, places);
  };
  for (const auto& top : tops_) {
    add(top, {"product", "root", "system"});
    places.list.push_back({{}, {}, top, top});
  }
  for (std::string root = directory; root != parent_of(root); root = parent_of(root)) {
    add(root, context_.installations.is_conda(root) ? Strings{"wheel", "conda", "root"} : Strings{"wheel"});
  }
  const auto is_it = [&](const Place& place) { return context_.files.same_file(place.directory, directory); };
  return std::ranges::any_of(places.list, is_it) || std::ranges::any_of(tops_, [&](const std::string& top) {
           return is_inside(directory, top) && looks_under_sysroot(subject, top, directory);
         });
}

bool TreeSearch::looks_under_sysroot(Subject subject, const std::string& top, const std::string& directory) {
  Options options = context_.options;
  options.sysroot = top;
  options.environment.emplace();
  options.prefixes.clear();
  Session session(options, context_.catalog);
  Finder finder(session.context, subject);
  while (const auto found = finder.next()) {
    if (context_.files.same_file(found->place.directory, directory)) return true;
  }
  return std::ranges::any_of(finder.looks(), [&](const Look& look) {
    return look.outcome == Outcome::no_file && context_.files.same_file(look.path, directory);
  });
}

}  // namespace nvfind

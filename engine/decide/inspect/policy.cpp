#include "decide/inspect/policy.hpp"

#include "base/path.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

/// By the path that it was found by, or by the real one.
bool lies_under(Context& context, const Candidate& file, const Root& root) {
  Files& files = context.files;
  return std::ranges::any_of(expand_root(context, root).directories, [&](const std::string& directory) {
    const std::string real = files.real(directory);
    return is_inside(file.found.path, directory) || is_inside(file.real, real) ||
           is_inside(file.directory, real);
  });
}

}  // namespace

Cause apply_policy(Context& context, Candidate& candidate) {
  const Place& place = candidate.found.place;
  for (const Ban& ban : candidate.subject.entry->bans) {
    const Verdict verdict = ban.versions.holds(candidate.release);
    const auto holds_it = [&](const Root& root) { return lies_under(context, candidate, root); };
    if (verdict == Verdict::no || (!ban.under.empty() && std::ranges::none_of(ban.under, holds_it))) continue;
    const Cause why = cause<Why::refused_by_policy>(ban.mark.file->path, ban.mark.line, ban.reason);
    if (verdict == Verdict::perhaps) {
      candidate.warnings.push_back(as_warning(
          cause<Why::policy_unsure>(candidate.path, ban.versions.text(), candidate.release.text(), why)));
    } else if (place.pinned()) {
      candidate.warnings.push_back(as_warning(cause<Why::policy_overridden>(candidate.path, "pinned", why),
                                              step::unset(pin_variable(*candidate.subject.entry))));
    } else if (place.loaded()) {
      candidate.warnings.push_back(
          as_warning(cause<Why::policy_overridden>(candidate.path, "already loaded", why)));
    } else {
      return why;
    }
  }
  return {};
}

}  // namespace nvfind

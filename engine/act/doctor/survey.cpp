#include "act/doctor/survey.hpp"

namespace nvfind {
namespace {

/// The version that most of an installation's files have, the more exact one if they tie.
std::optional<std::string> commonest(const std::map<std::string, std::size_t>& counts) {
  const auto rank = [](const auto& counted) { return std::pair(has(counted.first, '.'), counted.second); };
  const auto best = std::ranges::max_element(counts, {}, rank);
  return best == counts.end() ? std::nullopt : std::optional(best->first);
}

void tally(const Surveyed& item, std::map<std::string, InstallationInfo>& by_root) {
  if (item.winner == nullptr || item.subject.part->driver) return;
  InstallationInfo& winner = by_root.at(item.winner->installation);
  winner.wins.push_back(item.subject.request());
  for (const Candidate* file : item.candidates) {
    if (file->installation == winner.root) continue;
    add_once(by_root.at(file->installation).shadowed, item.subject.request());
    add_once(winner.shadows, file->installation);
  }
}

}  // namespace

const std::vector<Look>& Surveyed::looks() const {
  static const auto& none = *new std::vector<Look>();
  return attempt.record().empty() ? none : attempt.record()[0].looks;
}

Survey take_survey(Session& session) {
  Survey survey;
  resolve_each(session, [&](const std::string& /*name*/, Subject subject, Attempt attempt) {
    Surveyed item{subject, std::move(attempt), {}};
    if (subject.entry != nullptr && !subject.part->available) return;
    if (subject.entry != nullptr) {
      for (const Candidate& file : session.stream(session.inspector.slots().of(subject)).so_far()) {
        item.candidates.push_back(&file);
        if (item.attempt.plan && item.attempt.plan->results.at(0).path == file.path && item.winner == nullptr)
          item.winner = &file;
      }
    }
    survey.push_back(std::move(item));
  });
  return survey;
}

std::vector<InstallationInfo> list_installations(Session& session, const Survey& survey) {
  std::map<std::string, InstallationInfo> by_root;
  std::map<std::string, std::map<std::string, std::size_t>> versions;
  std::set<std::string> have_more_than_programs;
  for (const Surveyed& item : survey) {
    for (const Candidate* file : item.candidates) {
      if (item.subject.part->driver) continue;
      InstallationInfo& installation = by_root[file->installation];
      if (installation.root.empty())
        installation = {file->installation, file->found.place.found_via, {}, {}, {}, {}};
      if (const auto cuda = file->cuda.text()) ++versions[installation.root][*cuda];
      if (item.subject.part->kind != Kind::program) have_more_than_programs.insert(installation.root);
    }
  }
  for (const Surveyed& item : survey) tally(item, by_root);
  // Programs alone in a prefix of unrelated software are wrappers for what lies elsewhere.
  const auto has_only_wrappers = [&](const std::string& root) {
    return !have_more_than_programs.contains(root) && session.context.installations.is_shared(root);
  };
  std::vector<InstallationInfo> all;
  for (auto& [root, installation] : by_root) {
    if (has_only_wrappers(root)) continue;
    std::erase_if(installation.shadows, has_only_wrappers);
    installation.cuda = commonest(versions[root]);
    all.push_back(std::move(installation));
  }
  std::ranges::stable_sort(all, std::greater(),
                           [](const InstallationInfo& each) { return each.wins.size(); });
  return all;
}

}  // namespace nvfind

#include "decide/check/mapped_set.hpp"

#include "decide/inspect/imports.hpp"

namespace nvfind {

MappedSet::MappedSet(const Image& image) : image_(image) {
  for (std::size_t i = 0; i < image.order.mapped().size(); ++i) {
    const Reached& reached = image.file(i).reached;
    const Member* member = image.member(i);
    if (!reached || (member == nullptr && reached.binary == nullptr)) continue;
    Candidate& file = files_[i];
    if (member != nullptr && member->candidate) file = *member->candidate;
    if (member != nullptr) file.subject = member->subject;
    file.slot = i;
    file.path = reached.path;
    file.info = &(reached.binary != nullptr ? *reached.binary : context_.binaries.library(file.path)).info;
    file.needs = needs_of(i);
    options.push_back(&file);
  }
}

const solve::Link& MappedSet::link(const solve::Option& library, const solve::Requirement& need,
                                   const solve::Option& dependency) {
  const auto [known, is_new] = links_.try_emplace(&need);
  const Candidate& user = as_candidate(library);
  if (is_new && !need.link_name.empty())
    known->second =
        link_between(context_, {user.path, user.info}, need.link_name, as_candidate(dependency), sound_);
  return known->second;
}

std::vector<solve::Requirement> MappedSet::needs_of(std::size_t index) const {
  const Mapped& user = image_.file(index);
  const Member* own = image_.member(index);
  std::vector<solve::Requirement> needs;
  for (const auto& [other, member] : image_.members) {
    if (member.refusal || !image_.file(other).reached ||
        (image_.is_settled(index) && image_.is_settled(other)))
      continue;
    solve::Requirement need{.slot = other, .optional = true};
    if (const auto linked = std::ranges::find(user.needs, other); linked != user.needs.end())
      need.link_name =
          user.reached.binary->info.needed.at(static_cast<std::size_t>(linked - user.needs.begin()));
    if (own != nullptr && own->candidate && member.candidate) {
      const std::string& name = member.subject.entry->name;
      need.together = std::ranges::any_of(own->subject.part->dependencies, [&](const Dependency& each) {
        return each.together && same_text(each.name, name, Case::folded);
      });
    }
    if (need.together || !need.link_name.empty()) needs.push_back(need);
  }
  return needs;
}

}  // namespace nvfind

#include "decide/check/substitutes.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

class SubstituteSearch {
 public:
  SubstituteSearch(const Image& image, const std::set<std::size_t>& kept) : image_(image), kept_(kept) {}

  /// The files that may change and that the program's own ask for. The others follow as their dependencies.
  [[nodiscard]] std::vector<std::size_t> wanted() const {
    std::vector<std::size_t> all;
    for (const auto& [index, member] : image_.members) {
      if (is_free(index) && image_.file(index).is_opened) all.push_back(index);
    }
    for (std::size_t i = 0; i < image_.order.mapped().size(); ++i) {
      for (const std::size_t need : stays(i) ? image_.file(i).needs : std::vector<std::size_t>()) {
        if (is_free(need)) add_once(all, need);
      }
    }
    return all;
  }

  Substitutes solve(const std::vector<std::size_t>& asked) {
    Requests requests;
    for (const std::size_t index : asked) requests.push_back(image_.member(index)->request);
    // A library that stays has a say in the one that must go together with it.
    for (const auto& [index, member] : image_.members) {
      const auto is_asked = [&](std::size_t need) { return has(asked, need); };
      if (!is_free(index) && member.candidate && std::ranges::any_of(image_.file(index).needs, is_asked) &&
          std::ranges::any_of(member.subject.part->dependencies, &Dependency::together))
        requests.push_back(member.request);
    }
    return {resolve_requests(session_, requests), asked};
  }

 private:
  [[nodiscard]] bool is_free(std::size_t index) const {
    return image_.member(index) != nullptr && !image_.is_settled(index) && !kept_.contains(index);
  }

  /// What only a replaceable library pulls in may go with it.
  [[nodiscard]] bool stays(std::size_t index) const {
    const Mapped& file = image_.file(index);
    return !is_free(index) &&
           (image_.is_settled(index) || file.is_opened || !file.asked_by || stays(*file.asked_by));
  }

  [[nodiscard]] Query query() const {
    const Lead program = likely_built_for(image_.session.context, image_.order, image_.members);
    Guest guest{.process = image_.order.process(),
                .own_files = image_.own_files,
                .cuda = program.cuda,
                .built_for = program.why};
    guest.process.loaded.clear();
    Requests requests;
    const auto add_site_of = [&](const std::string& path) {
      if (const std::string site = site_of(image_.session.context.files, path); !site.empty())
        add_once(guest.sites, site);
    };
    for (std::size_t i = 0; i < image_.order.mapped().size(); ++i) {
      const Reached& reached = image_.file(i).reached;
      const Member* member = image_.member(i);
      if (is_free(i)) requests.push_back(member->request);
      if (reached && is_free(i) && !member->is_companion)
        guest.choices.emplace_back(member->subject, reached.path);
      if (reached.binary == nullptr || !stays(i)) continue;
      guest.files.push_back({reached.path, &reached.binary->info});
      if (reached.path != guest.process.program.path)
        guest.process.loaded.push_back({reached.path, loaded_name(reached.binary->info, reached.path)});
      const auto needs_ours = [&](std::size_t need) { return image_.member(need) != nullptr; };
      if (std::ranges::any_of(image_.file(i).needs, needs_ours)) add_site_of(reached.path);
    }
    for (const auto& [index, member] : image_.members) add_site_of(image_.asker(index));
    return {.depth = depth_for(image_.session.context.catalog, requests), .guest = std::move(guest)};
  }

  const Image& image_;
  const std::set<std::size_t>& kept_;
  Session session_{image_.session, query()};
};

}  // namespace

const std::string* Substitutes::path_for(const Image& image, std::size_t index) const {
  if (!attempt.plan) return nullptr;
  if (const auto own = std::ranges::find(asked, index); own != asked.end())
    return &attempt.plan->results.at(static_cast<std::size_t>(own - asked.begin())).path;
  const std::string name = name_of(image.file(index).names.at(0));
  for (const File& file : attempt.plan->files) {
    if (has_library({file.soname, name_of(file.path)}, name)) return &file.path;
  }
  return nullptr;
}

Substitutes find_substitutes(const Image& image, std::size_t needed, const std::set<std::size_t>& kept) {
  SubstituteSearch search(image, kept);
  const std::vector<std::size_t> wanted = search.wanted();
  Substitutes substitutes = search.solve(wanted);
  if (substitutes.attempt.plan) return substitutes;
  // The first that the program's own files ask for, on the way to the one that is needed.
  std::size_t top = needed;
  while (!has(wanted, top) && image.file(top).asked_by) top = image.file(top).asked_by.value_or(top);
  if (!has(wanted, top)) top = needed;
  if (image.member(top) == nullptr || wanted == std::vector{top}) return substitutes;
  return search.solve({top});
}

std::set<std::size_t> kept_by_run(const Image& image, const std::vector<Fault>& faults, std::size_t load) {
  std::set<std::size_t> kept;
  for (const auto& [index, member] : image.members) {
    const Mapped& file = image.file(index);
    const auto shows_in_its_load = [&, own = index](const Fault& fault) {
      return fault.culprit == own && fault.severity == Severity::error &&
             image.file(fault.other.value_or(own)).load <= file.load;
    };
    if (file.reached && !image.is_settled(index) && (file.load < load || is_path(file.names[0])) &&
        std::ranges::none_of(faults, shows_in_its_load))
      kept.insert(index);
  }
  return kept;
}

}  // namespace nvfind

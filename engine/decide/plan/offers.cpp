#include "decide/plan/offers.hpp"

#include "base/path.hpp"
#include "decide/inspect/imports.hpp"

namespace nvfind {

Offers::Offers(Session& session, const Requests& requests) : session_(session) {
  if (requests.empty()) throw Error(cause<Why::no_requests>());
  Catalog& catalog = session.context.catalog;
  for (const Request& request : requests) {
    const Subject subject = catalog.subject(asked_.emplace_back(catalog.canonical(request)));
    if (subject.part->kind == Kind::library) catalog.check_dependencies(*subject.entry);
    requests_.push_back(session.inspector.slots().of(subject));
    add_once(slots_, requests_.back());
  }
}

std::vector<solve::Demand> Offers::demands() const {
  std::vector<solve::Demand> all;
  for (std::size_t i = 0; i < asked_.size(); ++i) {
    const Request& request = asked_[i];
    if (!request.file_name.empty() || request.cuda.known() || request.range)
      all.push_back({requests_[i], request.file_name, request.cuda, request.range});
  }
  return all;
}

const solve::Option* Offers::option(solve::Slot slot, std::size_t index) {
  if (index == 0) add_once(slots_, slot);
  return session_.stream(slot).at(index);
}

Offers::Nearby& Offers::nearby(solve::Slot slot) {
  if (const auto known = nearby_.find(slot); known != nearby_.end()) return known->second;
  CandidateStream& ordinary = session_.stream(slot);
  ordinary.finish();
  Nearby& nearby = nearby_[slot];
  for (const Candidate& known : ordinary.so_far()) nearby.by_directory[known.directory] = nullptr;
  for (const Look& look : ordinary.finder().looks()) {
    if (look.outcome == Outcome::refused)
      nearby.by_directory[session_.context.files.real(parent_of(look.path))] = nullptr;
  }
  return nearby;
}

std::vector<const solve::Option*> Offers::nearby(const solve::Option& dependent,
                                                 const solve::Requirement& need) {
  if (need.driver || as_candidate(dependent).info == nullptr) return {};
  Nearby& known = nearby(need.slot);
  if (session_.stream(need.slot).finder().is_fixed()) return {};
  Context& context = session_.context;
  const Candidate& library = as_candidate(dependent);
  const Subject subject = session_.subject(need.slot);
  Strings directories = context.loader.run_path({library.path, library.info});
  append(directories, {parent_of(library.path), library.real_directory});
  std::vector<const solve::Option*> options;
  for (const auto& directory : directories) {
    const auto [stream, is_new] = known.by_directory.try_emplace(context.files.real(directory));
    if (is_new) {
      const Place place{
          .source = "near-dependent",
          .found_via = library.found.place.loaded() ? "system-search" : library.found.place.found_via,
          .root = directory,
          .directory = directory,
          .step = Step::near_dependent};
      stream->second = &known.streams.emplace_back(session_.inspector, subject,
                                                   Finder(context, subject, std::vector{place}));
    }
    for (std::size_t i = 0; stream->second != nullptr && stream->second->at(i) != nullptr; ++i)
      add_once<const solve::Option*>(options, stream->second->at(i));
  }
  return options;
}

std::vector<CandidateStream*> Offers::streams(solve::Slot slot) {
  std::vector<CandidateStream*> all = {&session_.stream(slot)};
  if (const auto nearby = nearby_.find(slot); nearby != nearby_.end()) {
    for (CandidateStream& stream : nearby->second.streams) all.push_back(&stream);
  }
  return all;
}

const solve::Link& Offers::link(const solve::Option& library, const solve::Requirement& need,
                                const solve::Option& dependency) {
  auto [known, is_new] = links_.try_emplace({&need, &dependency});
  if (is_new && !need.link_name.empty())
    known->second = check_link(as_candidate(library), need.link_name, as_candidate(dependency));
  return known->second;
}

solve::Link Offers::check_link(const Candidate& library, const std::string& name,
                               const Candidate& dependency) {
  Context& context = session_.context;
  const Requester user{library.path, library.info};
  // A library loaded by path serves a later need by its SONAME; otherwise the loader has to find that very
  // file.
  if (!same_library_name(dependency.soname, name)) {
    const Reached reached = context.loader.reach(name, {user});
    if (!reached || !context.files.same_file(reached.path, dependency.path))
      return {.answers_to_name = false};
  }
  if (library.found.place.loaded()) return {};
  std::vector<Requester> others;
  others.reserve(library.system_uses.size());
  for (const SystemUse& use : library.system_uses) others.push_back({use.path, use.info});
  return link_between(context, user, name, dependency, others);
}

bool Offers::exports(const solve::Option& option, const std::string& symbol) {
  return has_export(session_.context.binaries, as_candidate(option).path, symbol);
}

}  // namespace nvfind

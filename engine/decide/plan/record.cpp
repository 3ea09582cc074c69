#include "decide/plan/record.hpp"

#include <unordered_set>

#include "decide/inspect/imports.hpp"

namespace nvfind {
namespace {

/// Why `file` was given up.
Cause verdict_on(Session& session, const Candidate& file, const solve::Failure& failure,
                 const CudaVersion& asked) {
  if (failure.clashes.empty())
    return failure.lacks.empty()
               ? Cause()
               : cause<Why::need_not_found>(session.subject(failure.lacks[0].slot).request());
  const solve::Clash& clash = failure.clashes[0];
  Cause why = cause_of(clash, asked);
  if (clash.option == &file || clash.reason == solve::Reason::preference) return why;
  return cause<Why::does_not_fit>(cause<Why::about_file>(mention(as_candidate(*clash.option)), why));
}

/// So that an error can name each place once, with no look at the disk.
void mark_repeats(Files& files, std::vector<Look>& looks) {
  std::unordered_set<std::string_view> seen;
  for (Look& look : looks) {
    const bool is_noted = look.outcome == Outcome::unreadable || look.outcome == Outcome::no_directory;
    if (look.outcome != Outcome::skipped && (!is_noted || look.cause))
      look.repeats = !seen.insert(files.info(is_noted ? look.path : look.place).real).second;
  }
}

}  // namespace

Cause cause_of(const solve::Clash& clash, const CudaVersion& asked) {
  const Mention other = clash.other != nullptr ? mention(as_candidate(*clash.other)) : Mention();
  switch (clash.reason) {
    case solve::Reason::asked_name:
      return cause<Why::other_name>(clash.detail);
    case solve::Reason::asked_package:
      return cause<Why::other_package>(clash.detail);
    case solve::Reason::asked_version:
      return cause<Why::other_version>(clash.option->release.text(), clash.detail);
    case solve::Reason::unsure_version:
      return cause<Why::version_untold>(clash.detail);
    case solve::Reason::mismatch:
      return cause<Why::breaks_relation>(clash.option->release.text(), other.path,
                                         clash.other->release.text());
    case solve::Reason::asked_cuda:
      return cause<Why::other_cuda>(asked.description());
    case solve::Reason::preference:
      return cause<Why::not_preferred>();
    case solve::Reason::major:
      return cause<Why::other_major>(other);
    case solve::Reason::name:
      return cause<Why::name_unanswered>(clash.detail, other);
    case solve::Reason::together:
      return cause<Why::not_together>(as_candidate(*clash.other).subject.request(), other);
    default:
      return cause<Why::missing_symbol>(symbol_in(clash.detail), other);
  }
}

bool was_pinned(const std::vector<Look>& looks) {
  return std::ranges::any_of(
      looks, [](const Look& look) { return look.step == Step::pin && look.outcome != Outcome::skipped; });
}

bool is_simply_absent(const Record& record) {
  const auto met_a_file = [](const Look& look) { return look.outcome > Outcome::no_file; };
  return std::ranges::none_of(record, [&](const Search& search) {
    return was_pinned(search.looks) || std::ranges::any_of(search.looks, met_a_file);
  });
}

Record make_record(Offers& offers, const solve::Solution& solution, const CudaVersion& asked) {
  Session& session = offers.session();
  Record record;
  for (const solve::Slot slot : offers.slots()) {
    const Subject subject = session.subject(slot);
    Search search{subject.entry->name, subject.part->kind, subject.part->file_names(), {}};
    const Candidate* chosen = chosen_for(solution, slot);
    for (CandidateStream* stream : offers.streams(slot)) {
      const std::size_t first = search.looks.size();
      append(search.looks, stream->finder().looks());
      for (const Candidate& file : stream->so_far()) {
        Look& look = search.looks[first + file.found.look];
        if (chosen == &file) {
          look.outcome = Outcome::taken;
        } else if (const auto refused = solution.refused.find(&file); refused != solution.refused.end()) {
          if (Cause why = verdict_on(session, file, refused->second, asked))
            explain_refusal(look, std::move(why));
        }
      }
    }
    if (!solution.found) mark_repeats(session.context.files, search.looks);
    record.push_back(std::move(search));
  }
  return record;
}

std::vector<Warning> passed_prefix(const Record& record) {
  for (const Search& search : record) {
    const auto taken = std::ranges::find(search.looks, Outcome::taken, &Look::outcome);
    if (taken == search.looks.end() || taken->step == Step::prefix) continue;
    const auto passed = std::find_if(search.looks.begin(), taken, [](const Look& look) {
      const bool is_unfit =
          look.outcome == Outcome::refused && look.flaw != Flaw::other_cuda && look.flaw != Flaw::unwanted;
      return look.step == Step::prefix && (is_unfit || look.outcome == Outcome::unreadable);
    });
    if (passed == taken) continue;
    return {as_warning(cause<Why::prefix_passed_over>(taken->path, passed->path, passed->cause),
                       passed->cause.code == Why::unreadable
                           ? step::let_all_read(passed->path, passed->outcome == Outcome::unreadable)
                           : Fix())};
  }
  return {};
}

std::vector<Warning> passed_plugins(Offers& offers, const solve::Solution& solution, const Record& record) {
  std::vector<Warning> warnings;
  const std::vector<solve::Slot>& slots = offers.slots();
  for (const solve::Slot slot : slots) {
    const Candidate* library = chosen_for(solution, slot);
    if (library == nullptr) continue;
    for (const solve::Requirement& need : library->needs) {
      const auto place = std::ranges::find(slots, need.slot);
      if (!need.late || place == slots.end() || chosen_for(solution, need.slot) != nullptr) continue;
      const Search& search = record.at(static_cast<std::size_t>(place - slots.begin()));
      const auto refused = std::ranges::find(search.looks, Outcome::refused, &Look::outcome);
      if (refused == search.looks.end() ||
          offers.session().context.catalog.has_entry_up_to(LayerRole::bundled, search.name))
        continue;
      const auto major = library->cuda.majors.single();
      warnings.push_back(as_warning(
          cause<Why::plugin_left_out>(search.name, library->subject.entry->name, refused->path,
                                      refused->cause),
          cat("install a build of ", search.name, " that fits", major ? cat(" CUDA ", *major) : "")));
    }
  }
  return warnings;
}

std::vector<Warning> search_warnings(Offers& offers) {
  std::vector<Warning> warnings = offers.session().context.catalog.layers().warnings;
  for (const solve::Slot slot : offers.slots()) {
    for (const Warning& warning : offers.session().stream(slot).finder().warnings())
      add_once(warnings, warning);
  }
  return warnings;
}

}  // namespace nvfind

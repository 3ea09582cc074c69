#include "read/search/finder.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "read/search/roots.hpp"

namespace nvfind {

void explain_refusal(Look& look, Cause why) {
  look.outcome = Outcome::refused;
  look.flaw = flaw_of(why);
  look.reason = to_string(why);
  look.cause = std::move(why);
}

Finder::Finder(Context& context, Subject subject, Names names)
    : context_(context), subject_(subject), exact_names_(names == Names::exact) {}

Finder::Finder(Context& context, Subject subject, const std::vector<Place>& places)
    : context_(context), subject_(subject), finished_(true), places_(places) {}

std::optional<Found> Finder::next() {
  while (found_.empty()) {
    if (next_place_ < places_.size()) {
      visit(places_[next_place_]);
      ++next_place_;
    } else if (!open_next_step()) {
      places_ = std::vector<Place>();
      return std::nullopt;
    }
  }
  Found found = std::move(found_.front());
  found_.pop_front();
  return found;
}

bool Finder::open_next_step() {
  constexpr std::size_t built_in_steps = 2;
  if (finished_) return false;
  Places places;
  if (step_ == 0) {
    places = fixed_places(context_, subject_);
    fixed_ = finished_ = places.is_last;
  } else if (step_ == 1) {
    places = prefix_places(context_, subject_);
    append(places.list, loaders_places(context_, subject_).list);
  } else if (const auto& order = context_.catalog.order(subject_.part->driver);
             step_ - built_in_steps < order.size()) {
    const SourceName& name = order[step_ - built_in_steps];
    const Source* source = exact_names_ && name.is_rare ? nullptr : context_.catalog.source(name);
    if (source != nullptr && source->serves(*subject_.part))
      places = source_places(context_, subject_, *source);
  } else {
    if (context_.options.allow_stubs && subject_.part->kind == Kind::library)
      places = stub_places(context_, subject_);
    finished_ = true;
  }
  // Only now, so that a step that threw throws again rather than being skipped.
  ++step_;
  places_ = std::move(places.list);
  next_place_ = 0;
  if ((context_.query.detail == Detail::usual || context_.query.detail == Detail::full) &&
      looks_.size() + places_.size() > looks_.capacity())
    looks_.reserve(2 * looks_.size() + places_.size());
  for (const Warning& warning : places.warnings) add_once(warnings_, warning);
  return true;
}

void Finder::record(const Place& place, const std::string& path, Outcome outcome, const Cause& why) {
  const bool is_empty =
      outcome == Outcome::skipped || outcome == Outcome::no_directory || outcome == Outcome::no_file;
  const Detail detail = place.step == Step::source ? context_.query.detail : Detail::usual;
  if (is_empty && detail == Detail::brief) return;
  if (outcome == Outcome::skipped && detail == Detail::survey && !looks_.empty() &&
      looks_.back().step == Step::source)
    return;
  looks_.push_back({place.source, place.found_via, place.root, path, outcome, Flaw::none,
                    why ? to_string(why) : "", why, place.step});
}

void Finder::visit(const Place& place) {
  Files& files = context_.files;
  if (place.directory.empty()) return record(place, {}, Outcome::skipped, place.note);
  if (place.loaded()) return meet(place, join_path(place.directory, place.file));
  const FileInfo& directory = files.info(place.directory);
  if (directory.type == FileType::unreadable)
    return record(place, files.closed_at(place.directory), Outcome::unreadable, directory.problem);
  if (directory.type != FileType::directory)
    return record(place, place.directory, Outcome::no_directory, directory.problem);

  const std::size_t known_looks = looks_.size();
  const Strings own = place.file.empty() ? Strings() : place.names(*subject_.part);
  for (const auto& name : place.file.empty() ? names_ : own) {
    if (has_wildcards(name) ? exact_names_ || place.exact_names
                            : place.file.empty() && !files.may_hold(directory, std::string_view(name).substr(
                                                                                   0, name.find('/'))))
      continue;
    for (const auto& path : expand_below(files, place.directory, name)) {
      const FileInfo& info = files.info(path);
      // Nothing inside can be looked at, not even a name that cannot exist.
      if (info.type == FileType::unreadable &&
          files.info(join_path(place.directory, "?")).type == FileType::unreadable) {
        return record(place, place.directory, Outcome::unreadable, info.problem);
      }
      if (info.type != FileType::missing || info.problem) meet(place, path);
    }
  }
  if (looks_.size() == known_looks) record(place, place.directory, Outcome::no_file);
}

void Finder::meet(const Place& place, const std::string& path) {
  // One library under links in two directories is two candidates, since $ORIGIN differs.
  const bool by_directory = subject_.part->kind == Kind::library;
  const std::string view =
      by_directory ? cat(context_.files.real(place.directory), place.step == Step::stubs ? "/" : "") : "";
  const bool is_new = seen_.emplace(view, context_.files.real(path)).second;
  if (is_new) found_.push_back({path, place, looks_.size()});
  record(place, path, is_new ? Outcome::unused : Outcome::duplicate);
}

}  // namespace nvfind

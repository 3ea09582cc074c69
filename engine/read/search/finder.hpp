#pragma once

#include <deque>
#include <optional>
#include <set>

#include "read/search/places.hpp"

namespace nvfind {

/// Something that exists under a name that the subject may have. Nothing has been read of it yet.
struct Found {
  std::string path;  ///< For headers, the marker.
  Place place;
  std::size_t look = 0;  ///< Its row in the finder's record.
};

/// `exact` leaves out the names that hold wildcards, which saves listing directories, and the rare sources.
enum class Names { all, exact };

void explain_refusal(Look& look, Cause why);

/// Gives a subject's files in search order, doing no more than each next one takes, and records every place.
class Finder {
 public:
  Finder(Context& context, Subject subject, Names names = Names::all);
  /// A finder of just these places.
  Finder(Context& context, Subject subject, const std::vector<Place>& places);

  std::optional<Found> next();

  /// Whether a loaded file or a pin rules out all other places.
  [[nodiscard]] bool is_fixed() const { return fixed_; }
  [[nodiscard]] std::vector<Look>& looks() { return looks_; }
  [[nodiscard]] const std::vector<Warning>& warnings() const { return warnings_; }

 private:
  bool open_next_step();
  void visit(const Place& place);
  void meet(const Place& place, const std::string& path);
  void record(const Place& place, const std::string& path, Outcome outcome, const Cause& why = {});

  Context& context_;
  Subject subject_;
  bool exact_names_ = false;
  std::size_t step_ = 0;
  bool finished_ = false;
  bool fixed_ = false;
  Strings names_ = subject_.part->file_names();
  std::vector<Place> places_;
  std::size_t next_place_ = 0;
  std::deque<Found> found_;
  std::set<std::pair<std::string, std::string>> seen_;
  std::vector<Look> looks_;
  std::vector<Warning> warnings_;
};

}  // namespace nvfind

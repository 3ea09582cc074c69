// The places that each step of the search order gives for a subject.
#pragma once

#include <vector>

#include "read/search/context.hpp"

namespace nvfind {

/// What may hold a subject's file.
struct Place {
  std::string source;
  std::string found_via;
  std::string root{};
  std::string directory{};  ///< Empty if the place is only noted.
  std::string file{};       ///< Try this name instead of the declared ones.
  Cause note{};             ///< Why there is no directory.
  Step step = Step::source;
  bool exact_names = false;        ///< Names with wildcards are not tried.
  bool is_inside_package = false;  ///< The root is a site directory, and the file some package's own copy.

  [[nodiscard]] bool loaded() const { return step == Step::loaded; }
  [[nodiscard]] bool pinned() const { return step == Step::pin; }
  /// The user's choice or the process's, which no preference passes over.
  [[nodiscard]] bool chosen() const { return step <= Step::loaders_choice; }
  /// The patterns to try in the directory.
  [[nodiscard]] Strings names(const Part& part) const;
};

struct Places {
  std::vector<Place> list;
  std::vector<Warning> warnings;
  bool is_last = false;  ///< Nothing else may be tried.
};

/// What is loaded, and a pin. Throws `not-found` for a pin that does not exist, and `conflict` for one that
/// is not the loaded file.
Places fixed_places(Context& context, Subject subject);

/// Throws `usage` for a prefix that does not exist.
Places prefix_places(Context& context, Subject subject);

/// For another program, the files that its loader would take.
Places loaders_places(Context& context, Subject subject);

/// One of the catalog's sources.
Places source_places(Context& context, Subject subject, const Source& source);

/// The stubs of every toolkit that the sources know.
Places stub_places(Context& context, Subject subject);

std::string pin_variable(const Entry& entry);

/// Adds the directories of `root` and of the roots linked to it. `like` has the labels.
void add_root(Context& context, const std::string& root, const std::vector<Named>& directories, Place like,
              Places& places);

/// What a result is said to be found via: the source's label, or the variable that the pattern starts with.
enum class Label { source, variable };

/// Adds each root that a pattern gives, or a note that it gives none. False if a variable in it is unset.
bool add_pattern(Context& context, const Root& pattern, const std::vector<Named>& directories, Place like,
                 Places& places, Label label = Label::source);

}  // namespace nvfind

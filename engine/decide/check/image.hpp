// The files that one process maps, as the catalog knows them.
#pragma once

#include "decide/check/members.hpp"
#include "decide/plan/session.hpp"
#include "read/search/needs.hpp"

namespace nvfind {

class Image {
 public:
  enum class Loaded {
    is_judged,
    is_settled,  ///< Nothing can be done about it any more, so only what concerns other files is judged.
  };

  Image(Session& call, const LoadOrder& order, Loaded loaded, const Strings& name_starts = {});

  [[nodiscard]] const Mapped& file(std::size_t index) const { return order.mapped().at(index); }
  /// Null if the file is not the catalog's.
  [[nodiscard]] const Member* member(std::size_t index) const;
  [[nodiscard]] bool is_settled(std::size_t index) const {
    return loaded_ == Loaded::is_settled && file(index).reached.loaded();
  }
  /// Or else it is for `run`, which cares only for what it can replace.
  [[nodiscard]] bool is_for_report() const { return loaded_ == Loaded::is_judged; }
  /// The file that asks for it first; the program if no other does.
  [[nodiscard]] std::string asker(std::size_t index) const;
  /// Those that could be read.
  [[nodiscard]] std::vector<Requester> sound_files() const;

  /// What the packages of the program's own files say.
  [[nodiscard]] std::vector<StatedNeed> needs_on(Subject subject) const {
    return needs_of_owners(session.context, own_files, subject);
  }

  [[nodiscard]] const Lead& built_for() const;

  const LoadOrder& order;
  Members members;
  const Strings own_files;
  mutable Session session;  ///< For this process alone, as if it had loaded all that it maps.

 private:
  void inspect(std::size_t index, Member& member) const;

  Loaded loaded_;
  mutable std::optional<Lead> built_for_;
};

}  // namespace nvfind

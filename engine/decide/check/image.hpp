// The files that one process maps, as the catalog knows them.
#pragma once

#include "decide/plan/session.hpp"
#include "read/search/load_order.hpp"

namespace nvfind {

/// A mapped or missing file that is the catalog's.
struct Member {
  Request request;  ///< For the name that it is asked by.
  Subject subject;
  bool is_companion = false;
  std::optional<Candidate> candidate{};  ///< Unless it is missing, a companion, or refused.
  Cause refusal{};
};

class Image {
 public:
  enum class Loaded {
    is_judged,
    is_settled,  ///< Nothing can be done about it any more, so only what concerns other files is judged.
  };

  /// If there are `name_starts`, no other name is looked up, which saves reading every entry.
  Image(const Session& call, const LoadOrder& order, Loaded loaded, const Strings& name_starts = {});

  [[nodiscard]] const Mapped& file(std::size_t index) const { return order.mapped().at(index); }
  /// Null if the file is not the catalog's.
  [[nodiscard]] const Member* member(std::size_t index) const;
  [[nodiscard]] bool is_settled(std::size_t index) const {
    return loaded_ == Loaded::is_settled && file(index).reached.loaded();
  }
  /// The file that asks for it first; the program if no other does.
  [[nodiscard]] std::string asker(std::size_t index) const;
  /// Those that could be read.
  [[nodiscard]] std::vector<Requester> sound_files() const;

  const LoadOrder& order;
  mutable Session session;                ///< For this process alone, as if it had loaded all that it maps.
  std::map<std::size_t, Member> members;  ///< By the index of the mapped file.

 private:
  void inspect(std::size_t index, Member& member) const;

  Loaded loaded_;
};

/// The site directory that a file of a Python package lies in; empty if it lies in none.
std::string site_of(Files& files, const std::string& path);

}  // namespace nvfind

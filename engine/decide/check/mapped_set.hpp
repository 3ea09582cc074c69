#pragma once

#include "decide/check/image.hpp"

namespace nvfind {

/// An image as the facts of one set. Each file's slot is its index, and its needs are the files that it
/// really gets. The program's own files are in the set too, for what they import.
class MappedSet final : public solve::Facts {
 public:
  explicit MappedSet(const Image& image);

  const solve::Option* option(solve::Slot slot, std::size_t index) override {
    return index == 0 && files_.contains(slot) ? &files_.at(slot) : nullptr;
  }
  std::vector<const solve::Option*> nearby(const solve::Option& /*dependent*/,
                                           const solve::Requirement& /*need*/) override {
    return {};
  }
  const solve::Link& link(const solve::Option& library, const solve::Requirement& need,
                          const solve::Option& dependency) override;
  /// A link has counted the exports of every file already.
  bool exports(const solve::Option& /*option*/, const std::string& /*symbol*/) override { return false; }

  std::vector<const solve::Option*> options;

 private:
  [[nodiscard]] std::vector<solve::Requirement> needs_of(std::size_t index) const;

  const Image& image_;
  Context& context_ = image_.session.context;
  std::vector<Requester> sound_ = image_.sound_files();
  std::map<solve::Slot, Candidate> files_;
  std::map<const solve::Requirement*, solve::Link> links_;
};

}  // namespace nvfind

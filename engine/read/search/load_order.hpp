// The files that a process maps, breadth first as the loader goes.
#pragma once

#include <deque>

#include "read/search/context.hpp"

namespace nvfind {

struct Mapped {
  Strings names;                          ///< Those that it has been asked for by, the first first.
  Reached reached;                        ///< Empty if the loader finds nothing.
  std::optional<std::size_t> asked_by{};  ///< The first to ask; none for the program itself.
  bool is_opened = false;  ///< It is not linked into that one, and so inherits no DT_RPATH of its.
  std::size_t load = 0;    ///< 0 for the files that the program starts with, and one more for each `dlopen`.
  std::vector<std::size_t> needs{};  ///< For each of its needed names.
};

/// What the variables and the system's file tell glibc's loader to map first.
Strings preloads_of(Context& context);

class LoadOrder {
 public:
  /// Has the last word on what a name gives.
  using Amend = std::function<Reached(const std::string& name, Reached predicted)>;

  /// Maps the process's program, if it has one, then the preloads, then all that these need.
  LoadOrder(Context& context, Process process, const Strings& preloads = {}, Amend amend = {});

  /// As `dlopen` would, from one of the mapped files or else from the program. Returns the file's index.
  std::size_t open(const std::string& name, std::optional<std::size_t> opener = {});

  [[nodiscard]] const std::deque<Mapped>& mapped() const { return mapped_; }
  [[nodiscard]] const Process& process() const { return process_; }
  /// The file, then those that pulled it in.
  [[nodiscard]] Chain chain_of(std::optional<std::size_t> asker) const;

 private:
  std::size_t map(const std::string& name, std::optional<std::size_t> asker, Asked asked);
  void map_needs(Asked asked);

  Context& context_;
  Process process_;
  Amend amend_;
  std::deque<Mapped> mapped_;
  std::size_t load_ = 0;
  std::size_t done_ = 0;  ///< The files before this one have had their needs mapped.
};

}  // namespace nvfind

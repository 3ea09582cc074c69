#include "read/catalog/chains.hpp"

namespace nvfind {

/// The number of dependencies in the longest chain below `entry`, not counting chains that have been
/// reported.
std::size_t ChainCheck::measure(const Entry& entry) {
  constexpr std::size_t longest_allowed = 64;
  if (const auto known = lengths_.find(&entry); known != lengths_.end()) return known->second;
  const Part* library = entry.part(Kind::library);
  if (library == nullptr) return 0;
  std::size_t longest = 0;
  chain_.push_back(entry.name);
  for (const Dependency& declared : library->dependencies) {
    const Entry* next = problems_.size() < most_problems ? follow_(declared) : nullptr;
    if (next == nullptr) continue;
    if (const auto start = std::ranges::find(chain_, next->name); start != chain_.end()) {
      problems_.push_back(problem_at(
          declared.mark,
          cat("dependency cycle: ", join(Strings(start, chain_.end()), " -> "), " -> ", next->name)));
      continue;
    }
    const std::size_t below = chain_.size() > longest_allowed ? 0 : measure(*next);
    if (chain_.size() + below > longest_allowed) {
      problems_.push_back(problem_at(declared.mark, cat("the chain of dependencies from '", chain_[0],
                                                        "' is deeper than the limit of ", longest_allowed)));
      continue;
    }
    longest = std::max(longest, below + 1);
  }
  chain_.pop_back();
  return lengths_[&entry] = longest;
}

}  // namespace nvfind

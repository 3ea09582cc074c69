// What an answer rests on, so that the audit module can tell how long it holds. act/audit/remembered.h has
// the other side.
#pragma once

#include <map>

#include "read/system/disk.hpp"

namespace nvfind {

/// While it lives, it notes each path that this thread asks the disk about.
class AnswerBasis {
 public:
  AnswerBasis();
  AnswerBasis(const AnswerBasis&) = delete;
  AnswerBasis& operator=(const AnswerBasis&) = delete;
  ~AnswerBasis() { disk::observer = nullptr; }

  /// Empty if the answer must not be remembered.
  [[nodiscard]] std::string fields() const;

 private:
  void note(const std::string& path, disk::Asking asking);

  std::function<void(const std::string&, disk::Asking)> observer_;
  std::map<std::string, std::uint64_t> fingerprints_;  ///< By the letter and the path.
  bool is_settled_ = true;
};

}  // namespace nvfind

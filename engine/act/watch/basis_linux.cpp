#include <fcntl.h>

#include <cerrno>
#include <chrono>

#include "act/audit/protocol.h"
#include "act/watch/basis.hpp"

namespace nvfind {
namespace {

/// A second change within one tick of the file system's clock would leave the time as it is.
bool has_just_changed(const struct stat& file) {
  using namespace std::chrono_literals;
  const auto age = std::chrono::system_clock::now().time_since_epoch() -
                   std::chrono::seconds(file.st_ctim.tv_sec) - std::chrono::nanoseconds(file.st_ctim.tv_nsec);
  return std::chrono::abs(age) < (file.st_ctim.tv_nsec == 0 ? 2000ms : 20ms);
}

}  // namespace

AnswerBasis::AnswerBasis()
    : observer_([this](const std::string& path, disk::Asking asking) { note(path, asking); }) {
  disk::observer = &observer_;
}

void AnswerBasis::note(const std::string& path, disk::Asking asking) {
  constexpr std::array bases = {basis_itself, basis_followed, basis_listed};
  const Basis basis = bases.at(static_cast<std::size_t>(asking));
  const auto [known, is_new] = fingerprints_.try_emplace(static_cast<char>(basis) + path);
  if (!is_new) return;
  struct stat file{};
  if (fstatat(AT_FDCWD, path.c_str(), &file, basis == basis_itself ? AT_SYMLINK_NOFOLLOW : 0) != 0) {
    known->second = static_cast<std::uint64_t>(errno);
    return;
  }
  known->second = fingerprint_of(&file, basis);
  if ((!S_ISDIR(file.st_mode) || basis == basis_listed) && has_just_changed(file)) is_settled_ = false;
}

std::string AnswerBasis::fields() const {
  std::string text;
  for (const auto& [path, fingerprint] : fingerprints_) text += path + '\0' + cat(fingerprint) + '\0';
  return is_settled_ && text.size() < longest_answer / 2 ? text : "";
}

}  // namespace nvfind

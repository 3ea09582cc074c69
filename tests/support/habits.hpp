// Scripts around the program of tests/probe/habits.c.
#pragma once

#include "support/bystander.hpp"

namespace nvfind::test {

/// All that a user can see of a script's run.
struct Observed {
  int code = 0;
  std::string out;
  std::string err;                           ///< Without nvfind's lines.
  std::string said;                          ///< Those, and the report of `trace`.
  std::map<std::string, std::string> files;  ///< In the working directory and in TMPDIR.
};

/// On PATH are `habits`, and `habits-tls`, whose library has 8 kB of static TLS. The loader finds
/// libjit.so.12 unaided, libnet.so.12 only with nvfind, and libnet.so.13 not at all. $TOP is the scratch
/// directory.
class Habits : public Bystander {
 public:
  Habits();

  /// Another `habits`, which is linked to a library with this code.
  void add_linked(const std::string& name, const std::string& code, const std::string& own_code = {}) const;

  /// Runs a script for sh in a new directory. WATCH in it stands for `nvfind WORDS --`, or for nothing.
  [[nodiscard]] Observed observe(const std::string& script, const std::string& words) const;
};

std::string static_tls_code(std::size_t size, std::size_t alignment = 16);

}  // namespace nvfind::test

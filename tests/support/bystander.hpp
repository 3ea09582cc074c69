// Programs that know nothing of nvfind, and the libraries that they ask for.
#pragma once

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/probes.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

/// The libraries are made up, since the real loader would find this machine's own under NVIDIA's names.
/// `kit/lib` has libsparse.so.12 and the libjit.so.12 that it needs, and only CUDA_HOME leads there. `old`
/// has a libjit.so.12 that lacks a symbol. The catalog also has libnet.so.12 and .13, and libnet_part.so.12.
class Bystander {
 public:
  Bystander();

  /// Returns the path.
  std::string library(const std::string& folder, const LibrarySpec& spec) const;  // NOLINT(*-nodiscard)
  [[nodiscard]] std::string program(LibrarySpec spec, const std::string& name = "app") const;
  /// It opens each argument, prints the file's path or "missing", and fails if the last one is missing.
  [[nodiscard]] std::string opener(LibrarySpec spec = {}) const;

  [[nodiscard]] Finished plain(const Strings& command) const { return run({command, variables}); }
  /// `nvfind WORDS -- COMMAND`.
  [[nodiscard]] Finished under(const std::string& words, const Strings& command) const;
  [[nodiscard]] nlohmann::json trace(const Strings& command) const;
  /// The libraries whose constructors have run, sorted. Starts the log anew.
  [[nodiscard]] Strings take_loaded() const;

  Scratch scratch;
  std::string sparse;
  std::string jit;
  std::string old_jit;
  Variables variables;
};

/// Each of a report's problems as "severity code".
Strings problems_in(const nlohmann::json& report);

/// The real paths of the libraries in a LOAD_LOG, sorted. Removes the log.
Strings take_log(const std::string& log);

}  // namespace nvfind::test

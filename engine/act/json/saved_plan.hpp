// A plan's JSON, read back; and the manifests of the directories that nvfind writes. A bundle's is a saved
// plan with relative paths, and a list of its contents.
#pragma once

#include <nvfind/plan.hpp>

namespace nvfind {

/// Relative paths start at `directory`. Throws `usage`, with `name` in the message.
Plan parse_saved_plan(const std::string& text, const std::string& name, const std::string& directory);

Plan read_saved_plan(const std::string& path);

/// A file of such a directory, as it was left.
struct Written {
  Stamp stamp;
  std::string link;  ///< If there is one, size and time do not count.
};

struct Manifest {
  std::vector<Written> contents;
  std::string digest{};                ///< A toolkit's: of all that it was made from.
  std::vector<std::string> command{};  ///< A toolkit's: the arguments that make it again.
};

std::string manifest_of(const Plan& plan, const std::vector<Written>& contents);
std::string text_of(const Manifest& manifest);

/// Empty if the file is absent, or no manifest.
Manifest read_manifest(const std::string& path);

}  // namespace nvfind

// One directory in the shape of a stock toolkit, made of whatever is installed.
#pragma once

#include <nvfind/packaging.hpp>

namespace nvfind {

struct ToolkitOptions : BundleOptions {
  /// If it is empty, the tree goes in the user's cache, or is a stock toolkit that has the whole set.
  std::string directory{};
  bool copy = false;  ///< Copies, so that the tree can be moved.
};

/// A component that the tree does not have.
struct Omission {
  std::string request;
  Cause cause;
  std::string fix;  ///< May be empty.
  Fix steps{};      ///< `fix` as data.
};

enum class ToolkitState {
  written,
  reused,   ///< It was there, and is as it should be.
  stock,    ///< It is an installed toolkit, and not ours.
  planned,  ///< A dry run would have written it.
};

NVFIND_API std::string_view to_string(ToolkitState state);

struct Toolkit {
  std::string directory;
  ToolkitState state = ToolkitState::planned;
  std::optional<std::string> cuda;
  std::optional<std::string> compiler;  ///< Its path in the tree.
  std::vector<File> files;              ///< The set, without the driver.
  std::vector<BundledFile> contents;    ///< Empty for a stock toolkit.
  std::vector<Omission> left_out;       ///< These are installed.
  std::vector<Omission> missing;
  std::map<std::string, std::string> variables;  ///< What builds read.
  std::vector<Setting> settings;
  std::string script;  ///< It sets both, for sh or for PowerShell.
  std::vector<Warning> warnings;
};

}  // namespace nvfind

// The files of a tree that the shipped entries stand for, and that are of one CUDA major.
#pragma once

#include "admin/author/coverage.hpp"

namespace nvfind {

struct MajorFile {
  Subject subject;
  std::string path;  ///< For headers, the marker.
  std::string directory;
  const LibraryInfo* info = nullptr;
  std::string tree{};      ///< "wheel" or "root", if no lookup visits the directory.
  std::string relative{};  ///< The directory, under such a tree.
};

/// The tree's newest major, if the catalog lacks it, or lacks it for one of the toolkit's libraries there.
std::optional<unsigned> major_to_draft(Context& context, const TreeContents& tree, const std::string& top);

/// Those of one subject lie together. Tools' private copies and other vendors' are left out.
std::vector<MajorFile> files_of_major(Context& context, PackageOwners& owners, const TreeContents& tree,
                                      const std::string& top, unsigned major);

}  // namespace nvfind

// What a binary's own bytes say of the catalog's libraries, beyond those that it is linked against.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// A private copy of a library. It clashes with no other, which is what it is for.
struct CarriedCopy {
  Subject subject;
  bool is_static = false;  ///< Or else the file is the library, under a name that a packaging tool gave it.
  Version version{};
  CudaVersion cuda{};
};

/// If this is the name of such a file.
std::optional<CarriedCopy> renamed_copy(Context& context, const std::string& file_name);

/// The file itself if it is a renamed copy, or else those that are linked into it.
std::vector<CarriedCopy> copies_in(Context& context, const std::string& path);

/// The catalog's library names among a file's constant strings, but for those that it is linked against.
std::vector<std::pair<Subject, std::string>> names_in_strings(Context& context, const Requester& file);

}  // namespace nvfind

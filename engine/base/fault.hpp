#pragma once

#include <optional>

#include "base/causes.hpp"

namespace nvfind {

/// A lack of descriptors is no fault of any file's, and going on without the file would give a wrong answer.
inline void throw_if_fatal(const std::optional<Error>& error) {
  if (error && error->cause().code == Why::no_descriptor) throw Error(*error);
}

/// Does work whose faults must not fail the call, and returns its error.
template <class Work>
std::optional<Error> fault_of(Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const Error& error) {
    throw_if_fatal(error);
    return error;
  }
}

}  // namespace nvfind

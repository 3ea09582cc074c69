#pragma once

#include <nvfind/options.hpp>

#include "base/text.hpp"

namespace nvfind {

/// The command line's words for the options that steer a search, so that an advised command makes the same
/// one.
Strings search_words(const Options& options);

}  // namespace nvfind

// Builds the `files` of a layout test. tests/layouts/README.md has the format.
#pragma once

#include <yaml-cpp/yaml.h>

#include <string>
#include <vector>

#include "base/platform.hpp"

namespace nvfind::test {

/// A scalar is a list of one, and an absent key an empty list.
std::vector<std::string> strings_of(const YAML::Node& node);

/// Throws if a map has any other key, so that a misspelt expectation cannot pass unchecked.
void require_known_keys(const YAML::Node& node, const std::vector<std::string>& known);

/// `$T` in texts and link targets becomes `top`.
void build_tree(const YAML::Node& files, const std::string& top, Platform target, bool live);

}  // namespace nvfind::test

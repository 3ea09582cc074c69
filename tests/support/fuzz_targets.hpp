// The readers of untrusted bytes, as libFuzzer and the tests call them.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace nvfind::test {

struct FuzzTarget {
  /// Whether the bytes were accepted. Whatever it throws is a fault.
  bool (*read)(const std::string& bytes);
  /// Sound inputs.
  std::vector<std::string> (*seeds)();
};

/// By name: elf, pe, cache, catalog, plan and requirements.
const std::map<std::string, FuzzTarget>& fuzz_targets();

}  // namespace nvfind::test

#pragma once

#include <random>

#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

/// A program that needs top and perhaps low; top needs mid, and mid needs low. Copies of each lie at random
/// in a few directories, and run paths, the library path, a preload and the cache lead to them at random.
class RandomProgram {
 public:
  /// With `own_cache`, the program is linked to a copy of the loader that reads `cache` in `scratch`, which
  /// must then be the working directory.
  RandomProgram(unsigned seed, bool own_cache);

  Scratch scratch;
  std::string program = scratch / "bin/program";
  std::string cache = scratch / "ld.so.cache.test";
  std::string log = scratch / "log";
  std::vector<std::string> preloads;
  Variables variables = {{"LOAD_LOG", log}};

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  void choose_run_path(LibrarySpec& spec);
  void place(const std::string& directory, const std::string& name, const std::vector<std::string>& needs);
  void build_program(bool own_cache);

  std::mt19937 random_;
  std::vector<std::string> placed_;
};

}  // namespace nvfind::test

// What goes wrong around a call. Unreadable directories and loops of links are in layouts/damage.yaml.
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <filesystem>

#include <nvfind/nvfind.hpp>

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/fuzz_targets.hpp"
#include "support/kit.hpp"

namespace nvfind::test {
namespace {

Resolver resolver_for(const Kit& kit) {
  Options options;
  options.environment = kit.variables;
  return Resolver(options);
}

/// The first result's path, or the error's message.
template <class Action>
std::string outcome_of(Action action) {
  try {
    return action().results.at(0).path;
  } catch (const Error& error) {
    return error.what();
  }
}

/// Only `spare` more descriptors can be opened while it lives.
class Shortage {
 public:
  explicit Shortage(rlim_t spare) {
    getrlimit(RLIMIT_NOFILE, &usual_);
    const int lowest_free = open("/", O_RDONLY | O_CLOEXEC);
    close(lowest_free);
    const rlimit few{static_cast<rlim_t>(lowest_free) + spare, usual_.rlim_max};
    setrlimit(RLIMIT_NOFILE, &few);
  }
  Shortage(const Shortage&) = delete;
  Shortage& operator=(const Shortage&) = delete;
  ~Shortage() { setrlimit(RLIMIT_NOFILE, &usual_); }

 private:
  rlimit usual_{};
};

}  // namespace

TEST_CASE("a file that is cut to any length or removed after planning is not loaded") {
  const Kit kit;
  const Resolver resolver = resolver_for(kit);
  Plan plan = resolver.resolve({"nvrtc"});
  plan.record.clear();
  const auto load_it = [&] { return resolver.load(plan).plan; };
  for (auto length = std::filesystem::file_size(kit.nvrtc); length-- > 0;) {
    if (is_slow() && length % 100 != 0) continue;
    std::filesystem::resize_file(kit.nvrtc, length);
    if (outcome_of(load_it).find(kit.nvrtc + " has changed") == std::string::npos) FAIL("cut to " << length);
  }
  std::filesystem::remove(kit.nvrtc);
  CHECK_CONTAINS(outcome_of(load_it), kit.nvrtc + " is gone");
}

TEST_CASE("each reader takes its seeds, and survives their being cut") {
  for (const auto& [name, target] : fuzz_targets()) {
    INFO(name);
    for (const std::string& seed : target.seeds()) {
      CHECK(target.read(seed));
      // The binary readers' own tests cut at every length.
      const std::size_t step = 1 + seed.size() / (is_slow() ? 10 : 200);
      for (std::size_t length = 0; length < seed.size(); length += step)
        REQUIRE_NOTHROW(target.read(seed.substr(0, length)));
    }
  }
}

TEST_CASE("one free descriptor is enough, and having none is named as the cause") {
  if (is_sanitized()) skip_test("the sanitizers need descriptors of their own");
  const Kit kit;
  // Without a listing of the first root, the second would win.
  write_file(kit.variables.at("NVFIND_CATALOG_PATH") + "/acme.yaml",
             cat("roots: [", kit.scratch / "first-*", ", ", kit.root, "]\nheaders: nvrtc.h\n"));
  write_file(kit.scratch / "first-1/include/nvrtc.h", "\n");
  const Resolver warm = resolver_for(kit);
  for (const std::string request : {"cublas", "headers:acme"}) {
    const std::string right = warm.resolve({request}).results.at(0).path;
    const auto with_spare = [&](rlim_t spare, bool is_warm) {
      const Shortage shortage(spare);
      return outcome_of([&] { return (is_warm ? warm : resolver_for(kit)).resolve({request}); });
    };
    for (const bool is_warm : {false, true}) {
      CHECK(with_spare(1, is_warm) == right);
      CHECK_CONTAINS(with_spare(0, is_warm), "Too many open files");
    }
  }

  // These go on after a broken file, and must not take the shortage for one.
  static_cast<void>(warm.list());
  const Shortage shortage(0);
  CHECK_THROWS_AS(warm.list(), Error);
  CHECK_THROWS_AS(warm.diagnose(), Error);
}

TEST_CASE("a closed standard output is an error, and what was meant for it reaches no file") {
  const Kit kit;
  const std::string out = kit.scratch / "out";
  for (const char* words : {"find nvrtc", "load nvrtc --json", "list", "bundle nvrtc --to \"$1\""}) {
    const Finished finished = run_script(cat("NVFIND ", words, " >&-"), out, kit.variables);
    CHECK(finished.code == 1);
    CHECK_CONTAINS(finished.err, "cannot write to standard output");
  }
  CHECK(read_file(out + "/lib/libnvrtc.so.12") == read_file(kit.nvrtc));
  CHECK(run_nvfind({"load", "--plan", out + "/nvfind-bundle.json"}).code == 0);
}

}  // namespace nvfind::test

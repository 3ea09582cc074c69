// The solver and `check` ask one judge, so on seeded random trees they must agree.
#include <random>

#include <nvfind/resolver.hpp>

#include "base/path.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

constexpr std::array chain_names = {"top", "mid", "low"};

/// top needs mid, of its own directory or release, and low. Each lies in three toolkits, in builds that
/// differ in their symbols, with and without versions, in their release, and in being whole.
class RandomToolkits {
 public:
  explicit RandomToolkits(unsigned seed) : random_(seed) {
    const std::string roots = cat("roots: ", scratch_ / "cuda-*", "\n");
    write_file(layer_ + "/top.yaml",
               roots + "library: {linux: libtop.so.1, requires: [{name: mid, together: true}]}\n");
    write_file(layer_ + "/mid.yaml", roots + "library: {linux: libmid.so.1, symbols: mid}\n");
    write_file(layer_ + "/low.yaml", roots + "library: {linux: liblow.so.1, symbols: low}\n");
    write_file(program_, build_library({.soname = {},
                                        .needs = {"libtop.so.1"},
                                        .code = "int main(void) { return 0; }",
                                        .is_program = true}));
    for (const std::string name : chain_names) {
      for (const char* root : {"cuda-12.1", "cuda-12.4", "cuda-13.0"}) place(root, name);
    }
  }

  Strings any_set() {
    Strings set;
    const std::size_t usual = random_() % 3;
    for (const auto& [name, paths] : files_)
      set.push_back(paths.at(random_() % 2 == 0 ? usual : random_() % 3));
    return set;
  }

  /// The loader gets just these files.
  [[nodiscard]] bool passes_check(const Strings& set) const {
    const Check check = resolver({{"LD_PRELOAD", join(set, ":")}}).check({program_});
    return std::ranges::count(check.problems, Severity::error, &Problem::severity) == 0;
  }

  [[nodiscard]] Attempt resolve(const Strings& pinned) const {
    Variables pins;
    for (const auto& path : pinned) pins["NVFIND_PIN_" + upper(stem_of(name_of(path)))] = path;
    return resolver(pins).try_resolve({"top"});
  }

 private:
  [[nodiscard]] Resolver resolver(const Variables& variables) const {
    return Resolver({.catalogs = {layer_}, .this_process = false, .environment = variables});
  }

  void place(const std::string& root, const std::string& name) {
    const auto symbols_of = [&](const std::string& owner, unsigned chance_in_8) {
      Strings symbols = {owner + "Old@OLD"};
      for (const char* more : {"New@NEW", "Loose"}) {
        if (random_() % 8 < chance_in_8) symbols.push_back(owner + more);
      }
      return symbols;
    };
    LibrarySpec spec{.soname = cat("lib", name, ".so.1"), .exports = symbols_of(name, 6)};
    if (name == "top") spec = {.soname = spec.soname, .imports = {{"libmid.so.1", symbols_of("mid", 3)}}};
    if (name != "low")
      spec.imports["liblow.so.1"] = name == "top" ? Strings{"lowOld@OLD"} : symbols_of("low", 3);
    const std::string bytes = build_library(spec);
    const std::array releases = {"", ".2.0", ".2.0", ".3.0"};
    const std::string path = cat(scratch_ / root, "/lib/", spec.soname);
    const std::string real = path + releases.at(random_() % releases.size());
    write_file(real, random_() % 12 == 0 ? bytes.substr(0, 3000) : bytes);
    if (real != path) std::filesystem::create_symlink(name_of(real), path);
    files_[name].push_back(path);
  }

  std::mt19937 random_;
  Scratch scratch_;
  std::string layer_ = write_hermetic_layer(scratch_ / "layer");
  std::string program_ = scratch_ / "app";
  std::map<std::string, Strings> files_;
};

}  // namespace

TEST_CASE("a plan passes check, and a set passes check just if it is accepted when pinned") {
  std::map<bool, unsigned> verdicts;
  unsigned plans = 0;
  for (unsigned seed = 0; seed < (is_slow() ? 6U : 60U); ++seed) {
    INFO("seed " << seed);
    RandomToolkits tree(seed);
    if (const auto plan = tree.resolve({}).plan) {
      Strings set;
      for (const File& file : plan->files) set.push_back(file.path);
      REQUIRE(tree.passes_check(set));
      ++plans;
    }
    for (int i = 0; i < 6; ++i) {
      const Strings set = tree.any_set();
      const Attempt pinned = tree.resolve(set);
      INFO(join(set, "\n") << "\n" << (pinned.error ? pinned.error->what() : "is accepted"));
      REQUIRE(tree.passes_check(set) == bool(pinned));
      ++verdicts[bool(pinned)];
    }
  }
  CHECK(plans > 2);
  CHECK(std::min(verdicts[true], verdicts[false]) > 4);
}

}  // namespace nvfind::test

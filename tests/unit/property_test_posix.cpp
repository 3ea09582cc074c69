// Seeded random trees of real shared objects, judged by the real loader.
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include <nvfind/json.hpp>
#include <nvfind/resolver.hpp>

#include "base/path.hpp"
#include "decide/plan/session.hpp"
#include "read/search/load_order.hpp"
#include "support/bystander.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/random_program.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

unsigned random_trees() { return is_slow() ? 12 : 100; }

/// top needs mid and low, and mid needs low. Of each there is an old build, and a new one that needs the new
/// builds below it. They lie at random in four roots, some of them damaged.
struct RandomTree {
  explicit RandomTree(unsigned seed) : random(seed) {
    const Variables needs = {{"top", "mid low"}, {"mid", "low"}, {"low", ""}};
    for (const auto& [name, below] : needs) {
      write_file(cat(layer, "/", name, ".yaml"),
                 cat("roots: ", scratch / "root-*", "\nlibrary: lib", name, ".so.1\n"));
      for (const char* root : {"root-1", "root-2", "root-2.0", "root-x"})
        place(root, name, split(below, " "));
    }
    if (random() % 2 == 0) variables["LD_LIBRARY_PATH"] = scratch / "root-1/lib";
  }

  void place(const std::string& root, const std::string& name, const Strings& below) {
    const char* age = random() % 2 == 0 ? "_old@OLD" : "_new@NEW";
    LibrarySpec spec{cat("lib", name, ".so.1"), {}, "$ORIGIN", {}, {name + "_old@OLD"}};
    add_once(spec.exports, name + age);
    for (const auto& other : below) spec.imports[cat("lib", other, ".so.1")] = {other + age};
    const std::string bytes = build_library(spec);
    const Strings fates = {bytes, bytes, bytes, bytes.substr(0, random() % 4096),
                           as_machine(bytes, "x86-32")};
    if (const std::size_t fate = random() % 7; fate < fates.size())
      write_file(cat(scratch / root, "/lib/", spec.soname), fates[fate]);
  }

  [[nodiscard]] Finished nvfind(const Strings& words) const { return run_nvfind(words, variables); }

  std::mt19937 random;
  Scratch scratch;
  std::string layer = write_hermetic_layer(scratch / "layer");
  std::string log = scratch / "log";
  Variables variables = {{"NVFIND_CATALOG_PATH", layer}, {"LOAD_LOG", log}};
};

/// Preloaded, it hands out each directory backwards, and says so in the log.
constexpr const char* reverser = R"(
#include <dirent.h>
#include <stddef.h>
#include <string.h>
struct dirent* readdir(DIR* stream) {
  static struct dirent all[256];
  static int left = -1;
  struct dirent* (*real)(DIR*) = dlsym(RTLD_NEXT, "readdir");
  struct dirent* entry;
  if (left < 0) {
    note();
    for (left = 0; (entry = real(stream)) != NULL; ++left)
      memcpy(&all[left], entry, offsetof(struct dirent, d_name) + strlen(entry->d_name) + 1);
  }
  return --left < 0 ? NULL : &all[left];
})";

}  // namespace

TEST_CASE("every plan really loads, and the loader takes its files and no others") {
  unsigned plans = 0;
  for (unsigned seed = 0; seed < random_trees(); ++seed) {
    INFO("seed " << seed);
    const RandomTree tree(seed);
    const Finished planned = tree.nvfind({"plan", "top", "--json"});
    const Finished loaded = tree.nvfind({"load", "top"});
    INFO(planned.out << loaded.err);
    REQUIRE(planned.code <= 1);
    REQUIRE(loaded.code == planned.code);
    Strings paths;
    for (const auto& file : nlohmann::json::parse(planned.out).value("files", nlohmann::json::array()))
      paths.push_back(file.at("path").get<std::string>());
    REQUIRE(split(read_file(tree.log), "\n") == paths);
    plans += paths.size() == 3 ? 1 : 0;
  }
  CHECK(plans > random_trees() / 4);
  CHECK(plans < random_trees());
}

TEST_CASE("the answer does not depend on the order in which directories are listed") {
  for (unsigned seed = 0; seed < random_trees() / 2; ++seed) {
    INFO("seed " << seed);
    RandomTree tree(seed);
    const std::string shim = tree.scratch / "reverser.so";
    write_file(shim, build_library({"reverser.so", {}, {}, {}, {}, {}, {}, reverser}));
    const Finished forwards = tree.nvfind({"explain", "top", "--json"});
    tree.variables["LD_PRELOAD"] = shim;
    REQUIRE(tree.nvfind({"explain", "top", "--json"}).out == forwards.out);
    REQUIRE(split(read_file(tree.log), "\n").size() > 1);
  }
}

TEST_CASE("a list that does not explain has the same results, warnings and error codes") {
  const auto told = [](std::vector<Listing> listings, unsigned seed) {
    // The bundled entries are absent from every tree alike.
    if (seed > 1)
      std::erase_if(listings,
                    [](const Listing& each) { return !has(Strings{"top", "mid", "low"}, each.name); });
    auto entries = nlohmann::json::parse(to_json(listings)).at("entries");
    for (std::size_t i = 0; i < listings.size(); ++i) {
      if (const auto& error = listings[i].error)
        entries[i]["error"] = {to_string(error->code()), split(error->what(), "\n").at(0)};
    }
    return entries;
  };
  std::set<CauseCode> causes;
  for (unsigned seed = 0; seed < random_trees(); ++seed) {
    INFO("seed " << seed);
    RandomTree tree(seed);
    if (seed % 2 == 0) tree.variables["NVFIND_PIN_LOW"] = tree.scratch / "root-2/lib/liblow.so.1";
    const Resolver resolver({.this_process = false, .environment = tree.variables});
    const std::vector<Listing> brief = resolver.list({.explain = false});
    REQUIRE(told(brief, seed) == told(resolver.list(), seed));
    for (const Listing& listing : brief) {
      if (!listing.error || listing.error->record().empty()) continue;
      REQUIRE(listing.error->fix().empty());
      causes.insert(listing.error->cause().code);
    }
  }
  CHECK(causes.contains(Why::not_found));
  if (!is_slow()) CHECK(causes == std::set{Why::not_found, Why::needs_unmet, Why::no_working_set});
}

TEST_CASE("the real loader picks the file that was predicted") {
  const std::string sound = build_library({"liblow.so.1"});
  std::set<std::string> picks;
  for (unsigned seed = 0; seed < random_trees(); ++seed) {
    INFO("seed " << seed);
    std::mt19937 random(seed);
    const Scratch scratch;
    const std::string layer = write_hermetic_layer(scratch / "layer");
    write_file(layer + "/low.yaml", "library: liblow.so.1\n");
    Strings directories = {scratch / "a", scratch / "b", scratch / "c"};
    for (const auto& directory : directories) {
      for (const char* folder :
           {"", "/glibc-hwcaps/x86-64-v2", "/glibc-hwcaps/x86-64-v4", "/glibc-hwcaps/no"}) {
        if (const auto fate = random() % 5; fate < 2)
          write_file(cat(directory, folder, "/liblow.so.1"), fate == 0 ? sound : as_machine(sound, "x86-32"));
      }
    }
    std::ranges::shuffle(directories, random);
    Variables variables = {{"LD_LIBRARY_PATH", join(directories, random() % 2 == 0 ? ":" : ";")}};
    const std::string predicted = run_nvfind({"find", "low", "--catalog", layer}, variables).out;
    variables.insert({{"LD_PRELOAD", "liblow.so.1"}, {"LOAD_LOG", scratch / "log"}});
    REQUIRE(run_nvfind({"--version"}, variables).code == 0);
    REQUIRE(predicted == read_file(scratch / "log"));
    picks.insert(replace_all(predicted, scratch.path(), ""));
  }
  CHECK(picks.size() >= 3);
}

TEST_CASE("the model of the loader maps the files that the real one does, for any program") {
  if (is_emulated()) skip_test("under qemu a program cannot have a loader of its own");
  Catalog catalog({{Layer::embedded()}, {}}, Platform::host());
  std::map<Why, unsigned> rules;
  unsigned inherited = 0;
  unsigned failures = 0;
  const unsigned seeds = std::max(120U, 3 * random_trees());  // Fewer would not meet every rule.
  for (unsigned seed = 0; seed < seeds; ++seed) {
    INFO("seed " << seed);
    const RandomProgram tree(seed, seed % 2 == 0);
    const Options options{.this_process = false, .environment = tree.variables};
    Session session(options, catalog);
    Context& context = session.context;
    Process process = context.loader.start({tree.program, &context.binaries.library(tree.program).info}, {});
    process.cache = tree.cache;
    const LoadOrder order(context, process, tree.preloads);
    Strings predicted;
    bool starts = true;
    for (const Mapped& file : order.mapped()) {
      // A preload that is not found is only complained of.
      starts = starts && (file.reached || !file.asked_by);
      if (!is_inside(file.reached.path, tree.scratch.path()) || file.reached.path == tree.program) continue;
      predicted.push_back(context.files.real(file.reached.path));
      const Stop& stop = file.reached.stop;
      ++rules[stop.rule];
      if (stop.rule == Why::by_rpath && file.asked_by &&
          stop.owner != order.mapped()[*file.asked_by].reached.path)
        ++inherited;
    }
    std::ranges::sort(predicted);
    const Finished real = run({{tree.program}, tree.variables, tree.scratch.path()});
    INFO(real.err);
    REQUIRE((real.code == 0) == starts);
    if (starts) REQUIRE(take_log(tree.log) == predicted);
    failures += starts ? 0 : 1;
  }
  for (const Why rule :
       {Why::by_preload, Why::by_rpath, Why::by_library_path, Why::by_runpath, Why::by_cache})
    CHECK(rules[rule] > 0);
  CHECK(inherited > 0);
  CHECK(failures > 0);
  CHECK(failures < seeds / 2);
}

TEST_CASE("check foretells what trace sees, and run leaves alone what passes check") {
  skip_unless_programs_start();
  const auto taken = [](const nlohmann::json& report) {
    Strings files;
    for (const auto& file : report.at("files")) {
      if (file.at("path").is_null()) continue;
      // The loader does not tell a preload by its path from any other.
      files.push_back(cat(std::filesystem::canonical(file.at("path").get<std::string>()).string(), " ",
                          replace_all(file.at("cause").get<std::string>(), "by-preload", "by-path")));
    }
    std::ranges::sort(files);
    return files;
  };
  unsigned passes = 0;
  unsigned mended = 0;
  for (unsigned seed = 0; seed < 2 * random_trees(); ++seed) {
    INFO("seed " << seed);
    const RandomProgram tree(seed, false);
    const std::string layer = write_hermetic_layer(tree.scratch / "layer");
    for (const std::string name : {"top", "mid", "low"})
      write_file(cat(layer, "/", name, ".yaml"), cat("roots: ", tree.scratch.path(), "\nlibrary: {linux: lib",
                                                     name, ".so.1, dirs: {product: [c, b, a]}}\n"));
    // A preload is meant for the program, and nvfind would have it too.
    const auto nvfind = [&](const std::string& words) {
      Variables variables = tree.variables;
      if (is_sanitized()) variables["ASAN_OPTIONS"] = "verify_asan_link_order=0";
      variables["NVFIND_CATALOG_PATH"] = layer;
      return run_nvfind(split(cat(words, " ", tree.program), " "), variables);
    };
    const Finished check = nvfind("check --json");
    if (check.code == 127) continue;  // The preload lacks a need of its own.
    const Finished trace = nvfind(cat("trace --json --output ", tree.scratch / "report", " --"));
    const auto seen = nlohmann::json::parse(read_file(tree.scratch / "report"));
    INFO(check.out << seen.dump(2) << trace.err);
    REQUIRE((check.code == 0) == (trace.code == 0));
    const Strings foretold = taken(nlohmann::json::parse(check.out));
    if (check.code != 0) {
      // The loader stops at the first miss.
      REQUIRE(std::ranges::includes(foretold, taken(seen)));
      REQUIRE(has(problems_in(seen), "error not-found"));
      mended += nvfind("run --").code == 0 ? 1U : 0U;
      continue;
    }
    ++passes;
    REQUIRE(foretold == taken(seen));
    const auto distinct = [&] {
      const Strings loaded = take_log(tree.log);
      return std::set(loaded.begin(), loaded.end());
    };
    distinct();
    REQUIRE(nvfind("run --").err == trace.err);
    const auto under_run = distinct();
    REQUIRE(nvfind("trace --").code == 0);
    REQUIRE(under_run == distinct());
  }
  CHECK(passes > random_trees() / 2);
  CHECK(mended > 0);
}

}  // namespace nvfind::test

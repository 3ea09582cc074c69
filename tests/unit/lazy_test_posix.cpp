// Programs that are linked with the code of `nvfind lazy`. tests/install/consumer does it for the other
// platforms.
#include <csignal>

#include "base/path.hpp"
#include "read/system/process.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

class LazyBuild {
 public:
  LazyBuild() {
    if (is_slow()) skip_test("a program cannot simply be linked with this build's library");
    write_hermetic_layer(scratch / "layer");
  }

  /// A script for sh in the scratch directory, which must succeed. $cc compiles, and $link has nvfind's
  /// library.
  // NOLINTNEXTLINE(modernize-use-nodiscard): most scripts are run for their effect.
  std::string build(const std::string& script, const std::string& compiler = NVFIND_CC) const {
    const std::string lib = parent_of(parent_of(NVFIND_PROGRAM)) + "/lib";
    Variables all = variables;
    all.insert(
        {{"PATH", process::variables()["PATH"]}, {"CC", compiler}, {"TOP", NVFIND_SOURCE}, {"LIB", lib}});
    const Finished done = run_script(R"(set -e; cd "$1"; src=$TOP/tests/lazy
cc() { $CC -O2 -Wall -Wextra -Wpedantic -Werror -fPIC -I"$TOP/engine/include" -I"$src" -Igen "$@"; }
lazily() { cc "$@" -L"$LIB" -Wl,-rpath,"$LIB" -lnvfind -pthread; }
)" + script,
                                     scratch.path(), all);
    INFO(script << "\n" << done.out << done.err);
    REQUIRE(done.code == 0);
    return done.out;
  }

  [[nodiscard]] Finished start(const Strings& words, Variables more = {}) const {
    more.insert(variables.begin(), variables.end());
    return run({words, more, scratch.path()});
  }

  Scratch scratch;
  Variables variables = {
      {"NVFIND_CATALOG_PATH", cat(NVFIND_SOURCE "/tests/lazy/catalog:", scratch / "layer")}};
};

constexpr const char* acme_twice = R"(mkdir -p new/lib old/lib
cc -shared "$src/acme.c" -Wl,-soname,libacme.so -o new/lib/libacme.so
cc -shared "$src/acme.c" -Wl,-soname,libacme.so -o old/lib/libacme.so -DOLD
NVFIND lazy acme --prefix new --to gen
)";

}  // namespace

TEST_CASE("a lazy program gets its library at the first call, or that library's error with the reason") {
  const LazyBuild place;
  Strings compilers = {NVFIND_CC};
  if (const auto found = run_script("command -v clang-19 || command -v clang", {}, process::variables());
      found.code == 0)
    compilers.push_back(first_line(found.out));
  for (const auto& compiler : compilers) {
    INFO(compiler);
    place.build(acme_twice, compiler);
    const std::string tables =
        place.build(R"(lazily -rdynamic "$src/user.c" gen/nvfind_lazy.c -o user; readelf -Wld --dyn-syms user
$CC -x c++ -Wall -Wextra -Werror -I"$TOP/engine/include" -c gen/nvfind_lazy.c)",
                    compiler);
    CHECK(tables.find("acme") == std::string::npos);
    CHECK(tables.find("nvfind_lazy") == std::string::npos);
    CHECK(tables.find("RWE") == std::string::npos);
    const Variables with_new = {{"NVFIND_PREFIX", "new"}};
    CHECK(place.start({"./user", "all"}, with_new).out ==
          "register 1\nstart 0: fine\nnew 0: fine\navailable 1 0\n");
    CHECK(place.start({"./user", "sum"}, with_new).out == "sum 49.5\n");
    CHECK(place.start({"./user", "wide"}, with_new).out == "wide 34\n");
    CHECK_CONTAINS(
        place.start({"./user", "all"}, {{"NVFIND_PREFIX", "old"}}).out,
        cat("start 0: fine\nnew 8: ", place.scratch / "old/lib/libacme.so has no acmeNew\n  fix: install"));
    const Finished without = place.start({"./user", "all"});
    for (const char* part : {"register 0\nstart 7: libacme.so not found\n",
                             "\n  fix: ", "new 7: libacme.so not", "available 0 0"})
      CHECK_CONTAINS(without.out, part);
    const Finished ended = place.start({"./user", "sum"});
    CHECK(ended.code == 128 + SIGABRT);
    CHECK_CONTAINS(ended.err, "has called acmeSum, which cannot report that it failed: libacme.so not found");
    CHECK(place.start({"./user"}, {{"NVFIND_LOG", "1"}}).err.empty());
  }
}

TEST_CASE("lazy code is the same each time, and is refused for a library that exports data") {
  const LazyBuild place;
  place.build(cat(acme_twice, R"(cp -r new moved; touch -d 2001-01-01 gen/*; touch -d 2002-01-01 mark
NVFIND lazy acme --prefix moved --to gen; test -z $(find gen -type f -newer mark)
mkdir -p data/lib; echo 'int acme_count; int acmeStart(void) { return 0; }' | cc -shared -xc - -o data/lib/libacme.so)"));
  const Finished refused = place.start({NVFIND_PROGRAM, "lazy", "acme", "--prefix", "data", "--to", "other"});
  CHECK(refused.code == 2);
  CHECK_CONTAINS(refused.err, "acme cannot be linked lazily");
  CHECK_CONTAINS(refused.err, "exports the data acme_count");
  CHECK(!std::filesystem::exists(place.scratch / "other"));
  CHECK(place.start({NVFIND_PROGRAM, "lazy", "acme", "--prefix", "new", "--to", "mark/gen"}).code == 2);
}

TEST_CASE("lazy libraries are one set, of the program's major, and only the one that is called is loaded") {
  const LazyBuild place;
  const auto add = [&](const std::string& kit, const std::string& name, const std::string& rest,
                       const Strings& exports) {
    write_file(cat(place.scratch / kit, "/lib/", name, rest),
               build_library({.soname = name, .exports = exports}));
    make_link(cat(place.scratch / kit, "/lib/", name), name + rest);
  };
  for (const auto& [kit, major, minor] :
       {std::tuple{"cuda-12.1", 12, 1}, {"cuda-12.4", 12, 4}, {"cuda-13.0", 13, 0}}) {
    add(kit, cat("libcudart.so.", major), cat(".", minor, ".1"),
        minor == 1 ? Strings{"cudaFree"} : Strings{"cudaFree", "cudaNew"});
    add(kit, "libcurand.so.10", cat(".", major - 9, ".", minor), {"curandGetVersion"});
  }
  write_file(place.scratch / "stub/lib/stubs/libcuda.so",
             build_library({.soname = "libcuda.so.1", .exports = {"cuInit"}}));
  place.build(acme_twice);
  write_file(place.scratch / "main.c", R"(#include <stdio.h>
int curandGetVersion(void), cudaNew(void), cuInit(void);
int main(int count, char** words) { printf("%d\n", *words[count - 1] == 'r' ? curandGetVersion() : *words[count - 1] == 'n' ? cudaNew() : cuInit()); })");
  place.build(
      "CUDA_HOME=stub NVFIND lazy cudart curand cuda acme --prefix cuda-12.4 --prefix new --to gen; lazily "
      "main.c "
      "gen/nvfind_lazy.c -o main");
  const auto loads = [&](const std::string& call, const std::string& kits) {
    std::filesystem::remove(place.scratch / "log");
    const std::string out = place
                                .start({"./main", call}, {{"NVFIND_PREFIX", kits},
                                                          {"NVFIND_CATALOG_PATH", place.scratch / "layer"},
                                                          {"LOAD_LOG", place.scratch / "log"}})
                                .out;
    return out + replace_all(read_file(place.scratch / "log"), place.scratch.path(), "");
  };
  CHECK(loads("r", "cuda-13.0:cuda-12.1:cuda-12.4") == "42\n/cuda-12.4/lib/libcurand.so.10\n");
  CHECK(loads("r", "cuda-13.0:cuda-12.1") == "42\n/cuda-12.1/lib/libcurand.so.10\n");
  CHECK(loads("r", "cuda-13.0") == "203\n");
  CHECK(loads("n", "cuda-12.1") == "302\n/cuda-12.1/lib/libcudart.so.12\n");
  CHECK(loads("d", "cuda-12.4") == "303\n");
}

TEST_CASE("two lazy extensions in one process find their own site's wheel, from many threads at once") {
  const LazyBuild place;
  const std::string site = "venv/lib/python3.12/site-packages";
  write_file(place.scratch / (site + "/nvidia/curand/lib/libcurand.so.10"),
             build_library({.soname = "libcurand.so.10", .exports = {"curandGetVersion"}}));
  write_file(place.scratch / "extension.c",
             "int curandGetVersion(void); int use(void) { return curandGetVersion(); }");
  write_file(place.scratch / "main.c", R"(#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
static void* work(void* path) {
  int (*use)(void);
  *(void**)&use = dlsym(dlopen(path, RTLD_NOW | RTLD_GLOBAL), "use");
  printf("%d ", use());
  return NULL;
}
int main(int count, char** paths) {
  pthread_t threads[8];
  for (int i = 0; i < 8; ++i) pthread_create(&threads[i], NULL, work, paths[1 + i % (count - 1)]);
  for (int i = 0; i < 8; ++i) pthread_join(threads[i], NULL);
})");
  place.build(cat("site=", site, R"(; NVFIND lazy curand --site-packages $site --to gen
lazily -shared extension.c gen/nvfind_lazy.c -o $site/a.so; cp $site/a.so $site/b.so; cc main.c -o main -pthread -ldl)"));
  for (int round = 0; round < 5; ++round)
    CHECK(place.start({"./main", site + "/a.so", site + "/b.so"}).out == "42 42 42 42 42 42 42 42 ");
}

}  // namespace nvfind::test

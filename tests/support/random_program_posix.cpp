#include "support/random_program.hpp"

#include <link.h>
#include <sys/auxv.h>

#include "base/path.hpp"
#include "read/system/process.hpp"

namespace nvfind::test {
namespace {

namespace fs = std::filesystem;

/// This process's loader, with a relative name of the same length in place of its cache's.
std::string loader_with_own_cache() {
  const std::string copy = NVFIND_OBJECTS "/loader-with-own-cache";
  if (fs::exists(copy)) return copy;
  Dl_info own{};
  dladdr(reinterpret_cast<void*>(getauxval(AT_BASE)), &own);  // NOLINT(performance-no-int-to-ptr)
  const Scratch scratch;
  const std::string unfinished = copy + name_of(scratch.path());
  write_file(unfinished, replace_all(read_file(own.dli_fname), "/etc/ld.so.cache", "ld.so.cache.test"));
  fs::permissions(unfinished, fs::perms::owner_all);
  fs::rename(unfinished, copy);
  return copy;
}

}  // namespace

RandomProgram::RandomProgram(unsigned seed, bool own_cache) : random_(seed) {
  const Strings directories = {"a", "b", "c", process::platform_token(), "a/glibc-hwcaps/x86-64-v2"};
  for (const auto& directory : directories) {
    place(directory, "libtop.so.1", {"libmid.so.1"});
    place(directory, "libmid.so.1", {"liblow.so.1"});
    place(directory, "liblow.so.1", {});
  }
  build_program(own_cache);
  Strings library_path;
  for (std::size_t count = below(3); count > 0; --count)
    library_path.push_back(below(4) == 0 ? "$ORIGIN/../${PLATFORM}" : scratch / directories[below(3)]);
  if (!library_path.empty()) variables["LD_LIBRARY_PATH"] = join(library_path, below(2) == 0 ? ":" : ";");
  std::ranges::shuffle(placed_, random_);
  if (below(3) == 0 && !placed_.empty()) {
    preloads = {below(2) == 0 ? placed_.back() : name_of(placed_.back())};
    variables["LD_PRELOAD"] = preloads[0];
  }
  // The loader's search of the cache is a binary one, in descending order.
  std::ranges::stable_sort(placed_, std::greater(), name_of);
  if (own_cache) write_file(cache, loader_cache_of(placed_));
}

/// Few kinds, so that the compiler has little to do.
void RandomProgram::choose_run_path(LibrarySpec& spec) {
  const Strings lists = {"$ORIGIN/../a", "${ORIGIN}/../b:$ORIGIN/../$PLATFORM", "$ORIGIN/../c:$ORIGIN"};
  const std::size_t tag = below(3);
  if (tag > 0) (tag == 1 ? spec.rpath : spec.runpath) = lists[below(lists.size())];
}

void RandomProgram::place(const std::string& directory, const std::string& name, const Strings& needs) {
  const std::size_t fate = below(8);
  if (fate < 2) return;
  LibrarySpec spec{name, needs};
  if (!needs.empty()) choose_run_path(spec);
  const std::string path = join_path(scratch / directory, name);
  write_file(path, fate == 2 ? as_machine(build_library(spec), "x86-32") : build_library(spec));
  placed_.push_back(path);
}

void RandomProgram::build_program(bool own_cache) {
  LibrarySpec spec{
      .soname = {}, .needs = {"libtop.so.1"}, .code = "int main(void) { return 0; }", .is_program = true};
  if (below(3) == 0) spec.needs.emplace_back("liblow.so.1");
  if (own_cache) spec.loader = loader_with_own_cache();
  choose_run_path(spec);
  write_file(program, build_library(spec));
  fs::permissions(program, fs::perms::owner_all);
}

}  // namespace nvfind::test

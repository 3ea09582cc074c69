// The program as Linux and its shell see it.
#include "base/text.hpp"
#include "read/binary/elf.hpp"
#include "read/system/input_file.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace nvfind::test {

TEST_CASE("the program brings no libstdc++ into the process") {
  const Strings needed = read_elf(InputFile(NVFIND_PROGRAM)).needed;
  CHECK(has(needed, "libc.so.6"));
  Strings of_glibc = {"libc", "libm", "libdl", "libpthread"};
  if (is_sanitized()) of_glibc.emplace_back("libresolv");  // Clang's runtime needs it.
  for (const auto& name : needed)
    CHECK((name.starts_with("ld-linux") || has(of_glibc, name.substr(0, name.find('.')))));
}

TEST_CASE("the program exports no allocator to the libraries that it loads") {
  if (is_sanitized()) skip_test("a sanitizer exports an allocator of its own");
  const auto is_allocator = [](const Symbol& symbol) {
    return has(Strings{"malloc", "calloc", "realloc", "free"}, symbol.name) ||
           has(Strings{"_Znw", "_Zna", "_Zdl", "_Zda"}, symbol.name.substr(0, 4));
  };
  CHECK(read_elf_symbols(InputFile(NVFIND_EXPORTING)).exports.size() > 100);
  for (const char* program : {NVFIND_PROGRAM, NVFIND_EXPORTING})
    CHECK(std::ranges::none_of(read_elf_symbols(InputFile(program)).exports, is_allocator));
}

TEST_CASE("a failure to write the answer is an error") {
  const Finished finished = run_script("NVFIND --version >/dev/full");
  CHECK(finished.code == 1);
  CHECK_CONTAINS(finished.err, "cannot write");
}

TEST_CASE("a quoted word comes back from the shell as it was") {
  for (const std::string text : {"plain", "", "a b", "$(x) `y` $z", "it's", "a\nb", "*", "~", "a=b", "\\"}) {
    CHECK(run_tool({"sh", "-c", "printf %s " + shell_quote(text)}) == text);
  }
}

}  // namespace nvfind::test

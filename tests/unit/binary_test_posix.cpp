#include <random>

#include "base/text.hpp"
#include "read/binary/archive.hpp"
#include "read/binary/bitcode.hpp"
#include "read/binary/elf.hpp"
#include "read/binary/loader_cache.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objdump.hpp"
#include "support/objects.hpp"
#include "support/readelf.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

std::string rich_library() {
  return build_library({"librich.so.1",
                        {"libplain.so.2"},
                        "$ORIGIN/../x:/y",
                        {},
                        {"one@V_1", "two@V_2", "bare"},
                        {{"libdep.so.3", {"use@D_1", "?maybe@D_2"}}}});
}

class CountingSource final : public ByteSource {
 public:
  CountingSource(std::string bytes, std::uint64_t size) : bytes_(std::move(bytes)), size_(size) {}
  [[nodiscard]] std::uint64_t size() const override { return size_; }
  [[nodiscard]] std::string read(std::uint64_t offset, std::size_t length) const override {
    total += length;
    std::string part = MemorySource(bytes_).read(offset, length);
    part.resize(length);
    return part;
  }

  mutable std::size_t total = 0;

 private:
  std::string bytes_;
  std::uint64_t size_;
};

bool is_malformed(const std::string& bytes) {
  try {
    const MemorySource source(bytes);
    if (const Abi machine = read_elf(source).abi; machine.is_64_bit && machine.little_endian)
      read_elf_symbols(source);
    return false;
  } catch (const Malformed&) {
    return true;
  }
}

/// Where the last segment ends, by readelf.
std::size_t end_of_segments(const std::string& path) {
  std::size_t end = 0;
  for (const auto& line : split(run_tool({"readelf", "-lW", path}), "\n")) {
    const Strings words = split(line, " ");
    if (words.at(0) == "LOAD")
      end = std::stoul(words.at(1), nullptr, 16) + std::stoul(words.at(4), nullptr, 16);
  }
  return end;
}

}  // namespace

TEST_CASE("the ELF reader agrees with readelf") {
  const Scratch scratch;
  write_file(scratch / "rich.so", rich_library());
  write_file(scratch / "rpath.so", build_library({"", {}, {}, "/r"}));
  check_against_readelf(scratch / "rich.so");
  check_against_readelf(scratch / "rpath.so");
}

TEST_CASE("the PE reader agrees with objdump on the tests' own DLLs") {
  const Scratch scratch;
  const std::string bytes =
      build_dll({{"a.dll", {"plain.dll"}, {}, {}, {"one", "two"}, {{"b.dll", {"use", "#17"}}}}});
  write_file(scratch / "a.dll", bytes);
  if (run_tool({"objdump", "--help"}).find("pei-x86-64") == std::string::npos)
    skip_test("this objdump does not read PE files");
  check_against_objdump(bytes, run_tool({"objdump", "-p", scratch / "a.dll"}));
}

TEST_CASE("a library is cut short exactly when a segment is") {
  const Scratch scratch;
  const std::string bytes = rich_library();
  write_file(scratch / "rich.so", bytes);
  const std::size_t end = end_of_segments(scratch / "rich.so");
  REQUIRE(end > 0);
  for (std::size_t length = 0; length <= bytes.size(); ++length) {
    INFO(length);
    REQUIRE(is_malformed(bytes.substr(0, length)) == (length < end));
  }
}

TEST_CASE("damaged tables are refused, and nothing else is thrown") {
  const std::string bytes = rich_library();
  std::size_t refused = 0;
  for (unsigned seed = 0; seed < 3000; ++seed) {
    std::mt19937 random(seed);
    std::string damaged = bytes;
    for (int i = 0; i < 4; ++i) damaged[random() % 2048] = static_cast<char>(random());
    refused += is_malformed(damaged) ? 1 : 0;
  }
  CHECK(refused > 100);
}

TEST_CASE("the ELF reader touches little of a huge file") {
  const CountingSource source(rich_library(), std::uint64_t{540} << 20U);
  CHECK(read_elf(source).soname == "librich.so.1");
  CHECK(read_elf_symbols(source).exports.size() >= 3);
  CHECK(source.total <= 65536);
}

TEST_CASE("a program is not a library") {
  const std::string bytes = read_file(NVFIND_PROGRAM);
  CHECK(read_elf(MemorySource(bytes)).why_not_library.code == Why::is_program);
}

TEST_CASE("an archive has the machine of its members") {
  const Scratch scratch;
  write_file(scratch / "member.o", as_machine(rich_library(), "aarch64"));
  run_tool({"ar", "rcS", scratch / "lib.a", scratch / "member.o"});
  const std::string bytes = read_file(scratch / "lib.a");
  CHECK(read_archive_abi(MemorySource(bytes)) == elf_aarch64);
  CHECK_THROWS_AS(read_archive_abi(MemorySource(std::string_view(bytes).substr(0, bytes.size() - 10))),
                  Malformed);
}

TEST_CASE("bitcode is cut short if one of its blocks is") {
  using namespace std::string_literals;
  const std::string whole = "BC\xC0\xDE"s + "\x35\x14\0\0\1\0\0\0abcd"s + "\x21\x0C\0\0\2\0\0\0abcdefgh"s;
  CHECK_NOTHROW(check_bitcode(MemorySource(whole)));
  CHECK_THROWS_AS(check_bitcode(MemorySource(std::string_view(whole).substr(0, whole.size() - 1))),
                  Malformed);
}

TEST_CASE("the cache reader reads what ldconfig writes") {
  if (Platform::host().arch != Arch::x86_64)
    skip_test("the test needs an ldconfig for x86-64, and libraries for it");
  const Scratch scratch;
  for (const char* directory : {"a", "b", "b/glibc-hwcaps/x86-64-v2"}) {
    write_file(scratch / directory + "/libacme.so.1", build_library({"libacme.so.1"}));
  }
  const auto cache_in = [&](const std::string& format, const std::string& directories) {
    write_file(scratch / "conf", directories);
    run_tool({"/sbin/ldconfig", "-X", "-i", "-c", format, "-C", scratch / "cache", "-f", scratch / "conf"});
    return read_file(scratch / "cache");
  };
  for (const char* format : {"old", "compat"}) {
    const LoaderCache cache(cache_in(format, scratch / "a"));
    CHECK(cache.lookup("libacme.so.1", 0x0303, {}) == Strings{scratch / "a/libacme.so.1"});
  }

  const std::string bytes = cache_in("new", scratch / "b\n" + scratch / "a\n");
  const LoaderCache cache(bytes);
  const Strings plain = {scratch / "b/libacme.so.1", scratch / "a/libacme.so.1"};
  CHECK(cache.lookup("libacme.so.1", 0x0303, {}) == plain);
  CHECK(cache.lookup("libacme.so.1", 0x0303, {"x86-64-v3", "x86-64-v2"}).at(0) ==
        scratch / "b/glibc-hwcaps/x86-64-v2/libacme.so.1");
  CHECK(cache.lookup("libacme.so.1", 0x0A03, {}).empty());
  CHECK(cache.lookup("libacme.so", 0x0303, {}).empty());

  std::string huge_count = bytes;
  huge_count[23] = '\x7f';
  CHECK(LoaderCache(huge_count).lookup("libacme.so.1", 0x0303, {}).empty());
  for (std::size_t length = 0; length < 200; ++length) {
    REQUIRE(LoaderCache(bytes.substr(0, length)).lookup("libacme.so.1", 0x0303, {}).empty());
  }
}

}  // namespace nvfind::test

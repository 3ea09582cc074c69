// Catalog files as people save them, and past the limits.
#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/objects.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {
namespace {

constexpr const char* clean_entry = "roots:\n  - /opt/acmé/12.10\nlibrary:\n  linux:\n    - libacme.so.2\n";

/// For text below U+0100.
std::string as_utf16(const std::string& text, bool little_endian) {
  std::string bytes = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char c : replace_all(text, "é", "\xE9"))
    bytes += little_endian ? std::string{c, '\0'} : std::string{'\0', c};
  return bytes;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

class Bench {
 public:
  Bench() { write_file(library, as_machine(build_library({"libacme.so.2"}), "x86_64")); }

  /// With at most 1 GB and 5 s.
  [[nodiscard]] Finished command(const Strings& words) const {
    Command capped{{NVFIND_PROGRAM}, {{"HOME", "/opt"}, {"ACME", "/opt/acmé"}, {"MINOR", "10"}}};
    append(capped.words, words);
    append(capped.words, {"--catalog", scratch / "catalog"});
    if (words[0] != "catalog")
      append(capped.words, {"--sysroot", scratch / "root", "--target", "linux-x86_64"});
    capped.capped = true;
    return run(capped);
  }

  [[nodiscard]] Finished find(const std::string& text) const {
    write_file(scratch / "catalog/acme.yaml", text);
    return command({"find", "acme"});
  }

  void check_refused(const std::string& text, const std::string& cause) const {
    INFO(text.substr(0, 200));
    const Finished found = find(text);
    CHECK(found.code == 3);
    CHECK_CONTAINS(found.err, cause);
    CHECK_CONTAINS(found.err, "acme.yaml:");
    CHECK(command({"catalog", "validate", scratch / "catalog"}).code == 3);
  }

  Scratch scratch;
  std::string library = scratch / "root/opt/acmé/12.10/lib/libacme.so.2";
};

}  // namespace

TEST_CASE("an entry gives the same result however it was saved") {
  const Bench bench;
  const std::string clean = clean_entry;
  const std::string library = "\nlibrary: libacme.so.2\n";
  for (const std::string& text : {
           clean,
           replace_all(clean, "\n", "\r\n"),
           "\xEF\xBB\xBF" + clean,
           as_utf16(replace_all(clean, "\n", "\r\n"), true),
           as_utf16(clean, false),
           "%YAML 1.2\n---\n# ours\n" + replace_all(clean, "\n", "  # why\n\n") + "...\n",
           "---\n" + clean + "---\n",
           clean + "  requires:\n    # - cudart\n",
           std::string(
               "{\n\t\"roots\": [\"/opt/acmé/12.10\"],\n\t\"library\": {\"linux\": [\"libacme.so.2\"]}\n}"),
           std::string("roots: /opt/acmé/12.10\nstatic: &base {linux: &names [libacme.so.2]}\nlibrary: {<<: "
                       "*base, windows: *names}"),
           "roots: /opt//acmé/12.10/" + library,
           "roots: [~/acmé/12.10]" + library,
           clean + "description: >\n  Two\n  lines\nreason: 'a space '\n",
           "roots: [$ACME/12.10]" + library,
           "roots: ${ACME}/12.${MINOR}" + library,
           "roots: [$UNSET, '${ACME}/*/']" + library,
           "format: '1'\nextends: no\nroots: /opt/acmé\nlibrary: {linux: libacme.so.2, dirs: {root: "
           "12.10/lib/}}" +
               std::string(),
       }) {
    INFO(text);
    const Finished found = bench.find(text);
    CHECK(found.err.empty());
    CHECK(found.out == bench.library + "\n");
  }
}

TEST_CASE("what cannot be read gets a message that names the cause") {
  const Bench bench;
  const std::string library = "library: libacme.so.2\n";
  bench.check_refused("library:\n\tlinux: libacme.so.2\n", "acme.yaml:2:1: this line is indented with a tab");
  bench.check_refused("roots:\n\t- /opt\n" + library, "with a tab");
  for (const char* path : {R"("C:\Acme")", R"("C:\Users\me")", R"("C:\temp")", R"("C:\Program Files")",
                           R"("C:\NVIDIA")", R"("D:\new")", R"("C:\")"}) {
    bench.check_refused(cat(library, "roots: ", path, "\n"), "put a Windows path in single quotes");
  }
  bench.check_refused("roots: [${ACME}/x]\n" + library, "put ${VAR} in quotes");
  bench.check_refused("roots: [/a, ${ACME}]\n" + library, "put ${VAR} in quotes");
  bench.check_refused("library: [*.so]\n", "in quotes");
  bench.check_refused("description: Acme: the best\n" + library, "in quotes");
  bench.check_refused("library:\n  linux: libacme.so.2, libacme.so.1\n", "a list needs [a, b]");
  bench.check_refused("library:\n  linux: /opt/libacme.so.2\n", "without a directory");
  bench.check_refused("roots: ${ACME\n" + library, "expected a directory");
  bench.check_refused("roots: /opt/<acme>\n" + library, "unknown placeholder");
  bench.check_refused(library + "roots: '/opt\nheaders: acme.h\n\n",
                      "acme.yaml:2:8: this quote is never closed");
  bench.check_refused(replace_all(clean_entry, "\n", "\r"), "CR alone");
  bench.check_refused("```yaml\n" + library + "```\n", "Markdown fence");
  bench.check_refused("roots: /opt\nlibrary:\u00a0libacme.so.2\n",
                      "acme.yaml:2:1: this line has a no-break space");
  bench.check_refused("roots: /opt\u00a0\n" + library, "no-break space");
  bench.check_refused("# nothing\n", "the file is empty");
  bench.check_refused("roots: /opt\n", "the entry has no library");
  bench.check_refused(library + "---\n" + library, "a second document");
  bench.check_refused(as_utf16(library + "rots: /opt\n", true),
                      "acme.yaml:2:1: unknown key 'rots'; did you mean roots?\n  rots: /opt");
}

TEST_CASE("a small file past a limit is refused by the limit's name") {
  const Bench bench;
  bench.check_refused("a: " + repeated("[", 31) + repeated("]", 31), "unknown key");
  bench.check_refused("a: " + repeated("[", 32) + repeated("]", 32), "nesting deeper than 32");
  bench.check_refused("a: &a [*a]", "alias");

  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 12; ++i)
    bomb += cat("a", i, ": &a", i, " [", repeated(cat("*a", i - 1, ","), 9), "]\n");
  bench.check_refused(bomb, "100,000 nodes");
}

TEST_CASE("a large file past a limit is refused quickly, by the limit's name") {
  if (is_slow()) skip_test("the time and the memory would be the emulator's or the sanitizer's");
  const Bench bench;
  const std::string clean = clean_entry;
  constexpr std::size_t mebibyte = 1 << 20;
  CHECK(bench.find(clean + "#" + std::string(mebibyte - clean.size() - 1, 'x')).code == 0);
  bench.check_refused(clean + "#" + std::string(mebibyte - clean.size(), 'x'), "1 MiB");
  bench.check_refused(repeated("[", 1'000'000), "nesting deeper than 32");
  bench.check_refused(repeated("{a: ", 250'000), "nesting deeper than 32");
  bench.check_refused(repeated("- ", 500'000), "nesting deeper than 32");
  bench.check_refused("roots: [" + repeated("a,", 500'000) + "]", "100,000 nodes");
  bench.check_refused(repeated("roots: a\n", 40'000), "duplicate key");
  bench.check_refused("a: &a " + std::string(500'000, 'x') + "\nroots: [" + repeated("*a,", 50'000) + "]",
                      "16 MiB");
  bench.check_refused("library: {linux: x, requires: [" + repeated("nowhere,", 90'000) + "]}",
                      "unknown dependency");
}

TEST_CASE("an entry may have 10,000 file names") {
  if (is_slow()) skip_test("the time would be the emulator's or the sanitizer's");
  const Bench bench;
  std::string entry = "roots: /opt/acmé/12.10\nlibrary: [libacme.so.2";
  for (int i = 1; i < 10'000; ++i) entry += cat(",l", i);
  write_file(bench.scratch / "catalog/acme.yaml", entry + "]");
  CHECK(bench.command({"catalog", "validate"}).code == 0);
  bench.check_refused(entry + ",one-more]", "more file names than the limit of 10,000");
}

TEST_CASE("a value that is not UTF-8 is named as the cause of a miss") {
  const Bench bench;
  const Finished found = bench.find(replace_all(clean_entry, "é", "\xE9"));
  CHECK(found.code == 1);
  CHECK_CONTAINS(found.err, "acme.yaml:2:5: this value is not UTF-8");
  CHECK_CONTAINS(bench.command({"catalog", "validate"}).err, "save the file as UTF-8");
  // In prose it does no harm.
  CHECK(bench.find(cat(clean_entry, "description: caf\xE9\n")).out == bench.library + "\n");
  CHECK(bench.command({"catalog", "validate"}).err.empty());
}

TEST_CASE("a VERSION file gives the same version however it was saved") {
  const Bench bench;
  const std::string clean = "2031.10\r\n";
  for (const std::string& text :
       {clean, "\xEF\xBB\xBF" + clean, as_utf16(clean, true), as_utf16(clean, false)}) {
    write_file(bench.scratch / "catalog/VERSION", text);
    CHECK(bench.command({"catalog", "validate"}).code == 0);
    CHECK_CONTAINS(bench.command({"doctor"}).out, "2031.10");
  }
}

TEST_CASE("plan --output saves what a shell's redirection may spoil") {
  const Bench bench;
  REQUIRE(bench.find(clean_entry).code == 0);
  const std::string path = bench.scratch / "plán.json";
  const std::string printed = bench.command({"plan", "acme", "--json"}).out;
  CHECK(bench.command({"plan", "acme", "--output", path}).out == bench.library + "\n");
  CHECK(read_file(path) == printed);
  CHECK(bench.command({"find", "acme", "--plan", path}).out == bench.library + "\n");
  // A failure leaves the last plan alone.
  CHECK(bench.command({"plan", "no-such-entry", "--output", path}).code == 2);
  CHECK(read_file(path) == printed);
  CHECK_CONTAINS(bench.command({"plan", "acme", "--output", bench.scratch / "no/plan.json"}).err,
                 "cannot write to");

  write_file(path, as_utf16(printed, true));
  const Finished refused = bench.command({"find", "acme", "--plan", path});
  CHECK(refused.code == 2);
  CHECK_CONTAINS(refused.err, "in UTF-8");
  CHECK_CONTAINS(refused.err, "--output FILE");
}

TEST_CASE("a chain of dependencies may be 64 deep") {
  const Bench bench;
  for (int i = 0; i <= 65; ++i) {
    write_file(cat(bench.scratch / "catalog/link", i, ".yaml"),
               cat("roots: /opt/*/*\nlibrary:\n  linux: libacme.so.2\n",
                   i < 65 ? cat("  requires: link", i + 1) : ""));
  }
  CHECK(split(bench.command({"plan", "link1"}).out, "\n").size() == 65);
  for (const Strings& words : {Strings{"find", "link0"}, Strings{"catalog", "validate"}}) {
    const Finished deeper = bench.command(words);
    CHECK(deeper.code == 3);
    CHECK_CONTAINS(deeper.err, "deeper than the limit of 64");
  }
}

TEST_CASE("a pattern may have 10,000 matches") {
  if (Platform::host().is_windows())
    skip_test("Wine reads a whole directory for each name that it lacks, which takes minutes here");
  const Bench bench;
  const std::string entry = "roots: /opt/acmé/*\nlibrary: libacme.so.2\n";
  for (int i = 1; i < 10'000; ++i) make_directories(cat(bench.scratch / "root/opt/acmé/x", i));
  CHECK(bench.find(entry).out == bench.library + "\n");
  make_directories(bench.scratch / "root/opt/acmé/one-more");
  const Finished found = bench.find(entry);
  CHECK(found.code == 3);
  CHECK_CONTAINS(found.err,
                 "acme.yaml:1:8: the pattern /opt/acmé/* has more matches than the limit of 10,000");
}

}  // namespace nvfind::test

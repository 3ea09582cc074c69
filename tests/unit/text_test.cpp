#include "base/text.hpp"
#include "base/path.hpp"
#include "base/platform.hpp"
#include "base/wildcard.hpp"
#include "support/catch.hpp"

namespace nvfind::test {

TEST_CASE("PowerShell's quotes are doubled, the typographic ones too") {
  CHECK(powershell_quote("C:\\it's $x \u2019") == "'C:\\it''s $x \u2019\u2019'");
}

TEST_CASE("paths of both systems") {
  CHECK(parent_of("/a") == "/");
  CHECK(parent_of(R"(C:\a\b)") == R"(C:\a)");
  CHECK(parent_of(R"(C:\a)") == R"(C:\)");
  CHECK(parent_of(R"(\\server\share\a)") == R"(\\server\share\)");
  CHECK(parent_of(R"(\\server\share\)") == R"(\\server\share\)");
  CHECK(name_of(R"(/a/b\c)") == R"(b\c)");
  CHECK(join_path(R"(C:\)", "a/b") == R"(C:\a\b)");
  CHECK(is_inside(R"(C:\a\b)", R"(C:\a)"));
  CHECK(!is_inside(R"(C:\ab)", R"(C:\a)"));
  CHECK(below(R"(C:\a\b\c)", R"(C:\a)") == "b/c");
  CHECK(Platform{Os::windows}.split_list(R"(C:\a;;"C:\b;c")") == Strings{R"(C:\a)", R"(C:\b;c)"});
}

TEST_CASE("a file's name gives its entry's") {
  for (const char* name :
       {"libacme.so.2", "acme64_2.dll", "acme_120_0.DLL", "acme64_2024.1.1.dll", "acme.dll"})
    CHECK(stem_of(name) == "acme");
}

TEST_CASE("control characters are not printable, and other text is") {
  CHECK(printable("a\033[2J\n\x7f") == "a\\x1b[2J\\x0a\\x7f");
  CHECK(printable("\u009b") == "\\xc2\\x9b");
  CHECK(printable("é 日本 ›") == "é 日本 ›");
}

TEST_CASE("wildcards") {
  std::string version;
  CHECK(matches("cuda-<version>*", "cuda-12.10.1-hash", Case::exact, &version));
  CHECK(version == "12.10.1");
  CHECK(matches("lib.so.<major>.<minor>", "lib.so.12.4", Case::exact));
  CHECK(!matches("lib.so.<major>.<minor>", "lib.so.12.4.127", Case::exact));
  CHECK(matches("a_<major><minor>.dll", "A_124.DLL", Case::folded, &version));
  CHECK(version == "12");
  CHECK(!matches("a.dll", "A.dll", Case::exact));
  CHECK(matches("a?c*", "abc", Case::exact));
  CHECK(!matches(escape_wildcards("a*"), "ab", Case::exact));
  CHECK(matches(escape_wildcards("a*<major>?"), "a*<major>?", Case::exact));
  CHECK(!matches("*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(250, 'a'), Case::exact));
}

}  // namespace nvfind::test

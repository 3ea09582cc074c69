#include "base/text.hpp"
#include "base/wildcard.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

namespace nvfind::test {

TEST_CASE("a quoted word comes back from the shell as it was") {
  for (const std::string text : {"plain", "", "a b", "$(x) `y` $z", "it's", "a\nb", "*", "~", "a=b", "\\"}) {
    CHECK(run_tool({"sh", "-c", "printf %s " + shell_quote(text)}) == text);
  }
}

TEST_CASE("control characters are not printable, and other text is") {
  CHECK(printable("a\033[2J\n\x7f") == "a\\x1b[2J\\x0a\\x7f");
  CHECK(printable("\u009b") == "\\xc2\\x9b");
  CHECK(printable("é 日本 ›") == "é 日本 ›");
}

TEST_CASE("wildcards") {
  std::string version;
  CHECK(matches("cuda-<version>*", "cuda-12.10.1-hash", &version));
  CHECK(version == "12.10.1");
  CHECK(matches("lib.so.<major>.<minor>", "lib.so.12.4"));
  CHECK(!matches("lib.so.<major>.<minor>", "lib.so.12.4.127"));
  CHECK(matches("a?c*", "abc"));
  CHECK(!matches(escape_wildcards("a*"), "ab"));
  CHECK(matches(escape_wildcards("a*<major>?"), "a*<major>?"));
  CHECK(!matches("*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b", std::string(250, 'a')));
}

}  // namespace nvfind::test

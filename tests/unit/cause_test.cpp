#include <nvfind/nvfind.h>
#include <nvfind/nvfind.hpp>

#include "base/causes.hpp"
#include "support/catch.hpp"
#include "support/kit.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

TEST_CASE("a cause is worded from its facts and grounds") {
  const Cause clash = cause<Why::missing_symbol>("link_12_4", Mention{"/b/lib{x}.so", "", "conda"});
  CHECK(clash.fact("symbol") == "link_12_4");
  CHECK(clash.facts.size() == 3);
  CHECK(to_string(clash) == "needs link_12_4, and /b/lib{x}.so (conda) does not have it");
  const Error error(
      cause<Why::no_working_set>("acme", cause<Why::about_file>(Mention{"/a\n", "12.4", "pin"}, clash)),
      "upgrade");
  CHECK(error.code() == ErrorCode::conflict);
  CHECK(std::string(error.what()) ==
        "no working set for acme\n  /a\\x0a (CUDA 12.4, pin) needs link_12_4\n  /b/lib{x}.so (conda) does "
        "not have it\n  fix: upgrade");
  CHECK(flaw_of(cause<Why::does_not_fit>(clash)) == Flaw::conflict);
}

TEST_CASE("every cause has a name of its own, and wording whose marks are closed") {
  for (std::size_t i = 1; i < cause_rows.size(); ++i) {
    const auto code = static_cast<Why>(i);
    INFO(to_string(code));
    CHECK(cause_named(to_string(code)) == code);
    const auto count = [&](char mark) { return std::ranges::count(cause_rows.at(i).wording, mark); };
    CHECK(to_string(Cause{code}).starts_with(lines_of({code}).at(0)));
    CHECK(count('{') == count('}'));
    CHECK(count('<') == count('>'));
    CHECK(count('|') % 2 == 0);
  }
}

TEST_CASE("an error has its cause and its fix in C++ and in C") {
  Kit kit;
  write_file(kit.nvrtc, "");
  const Error error =
      Resolver({.environment = kit.variables}).try_resolve({"nvrtc"}).error.value_or(Error(Cause()));
  CHECK(error.cause().code == Why::not_found);
  const Cause& refused = error.cause().grounds.at(0);
  CHECK(refused.fact("path") == kit.nvrtc);
  CHECK(refused.grounds.at(0).code == Why::empty_file);
  CHECK(std::string(error.what()).ends_with("\n  fix: " + error.fix()));
  CHECK(std::ranges::find(error.record().at(0).looks, kit.nvrtc, &Look::path)->cause == refused.grounds[0]);

  nvfind_plan* plan = nullptr;
  nvfind_error* failure = nullptr;
  REQUIRE(nvfind_find("kind:acme", &plan, &failure) == NVFIND_USAGE);
  const nvfind_cause* why = nvfind_error_cause(failure);
  CHECK(std::string(why->code) == "unknown-kind");
  CHECK(cat(why->facts[0].name, "=", why->facts[0].value) == "kind=kind");
  CHECK(nvfind_error_fix(failure) == nullptr);
  nvfind_error_free(failure);
}

TEST_CASE("a fix names an option as the way in spells it") {
  const Scratch scratch;
  write_file(scratch / "usr/local/cuda/lib64/stubs/libcurand.so.10", "a stub is refused unread");
  const auto fix = [&](Caller caller, const std::string& request) {
    const Options options{.target = "linux-x86_64",
                          .sysroot = scratch.path(),
                          .environment = {{{"LD_LIBRARY_PATH", "/usr/local/cuda/lib64/stubs"}}},
                          .caller = caller};
    return Resolver(options).try_resolve({request}).error.value_or(Error(Cause())).fix();
  };
  CHECK_CONTAINS(fix(Caller::command, "curand"), "pass --allow-stubs if");
  CHECK_CONTAINS(fix(Caller::cpp, "curand"), "pass Options::allow_stubs if");
  CHECK_CONTAINS(fix(Caller::c, "curand"), "pass NVFIND_FLAG_ALLOW_STUBS if");
  CHECK_CONTAINS(fix(Caller::python, "curand"), "pass allow_stubs=True if");
  CHECK(fix(Caller::variables, "curand").starts_with("conda install"));
  CHECK_CONTAINS(fix(Caller::python, "cufft"), "with prefixes= if");
  CHECK_CONTAINS(fix(Caller::variables, "cufft"), "with NVFIND_PREFIX if");
}

}  // namespace nvfind::test

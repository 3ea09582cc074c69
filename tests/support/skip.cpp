// Tells CTest of a skip by the exit code. Catch2 2 has no skips of its own.
#include "support/catch.hpp"

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#include <catch2/internal/catch_test_failure_exception.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
using CatchListener = Catch::EventListenerBase;
#else
using CatchListener = Catch::TestEventListenerBase;
#endif

#include <cstdlib>
#include <iostream>
#include <set>

namespace {

std::set<std::string> skipped_cases;

struct SkipListener : CatchListener {
  using CatchListener::CatchListener;

  // NOLINTBEGIN(concurrency-mt-unsafe): the tests have ended.
  void testRunEnded(const Catch::TestRunStats& run) override {
    const auto failures = run.totals.assertions.failed;
    // Catch2 would exit with the number of failures.
    if (failures == NVFIND_SKIP_CODE) std::exit(1);
    if (failures == 0 && !skipped_cases.empty() && skipped_cases.size() == run.totals.testCases.total())
      std::exit(NVFIND_SKIP_CODE);
  }
  // NOLINTEND(concurrency-mt-unsafe)
};

}  // namespace

CATCH_REGISTER_LISTENER(SkipListener)

void nvfind::test::skip_test(const std::string& why) {
  const std::string name = Catch::getResultCapture().getCurrentTestName();
  skipped_cases.insert(name);
  std::cout << "skipped '" << name << "': " << why << '\n';
  // Catch2 ends the test case at this, and counts no failure for it.
  throw Catch::TestFailureException();
}

// A program of its own, so that a build with ThreadSanitizer needs no more.
#include <cstdlib>
#include <future>

#include <nvfind/nvfind.h>
#include <nvfind/nvfind.hpp>

#include "support/catch.hpp"
#include "support/kit.hpp"

namespace nvfind::test {
namespace {

/// Runs each job on three threads, all at once. They must agree with the job run alone afterwards.
void race(const std::vector<std::function<std::string()>>& jobs) {
  std::vector<std::future<std::string>> answers(3 * jobs.size());
  for (std::size_t i = 0; i < answers.size(); ++i)
    answers[i] = std::async(std::launch::async, jobs[i % jobs.size()]);
  for (const auto& answer : answers) answer.wait();
  for (std::size_t i = 0; i < answers.size(); ++i) CHECK(answers[i].get() == jobs[i % jobs.size()]());
}

std::string load_through_c(const char* request) {
  nvfind_plan* plan = nullptr;
  if (nvfind_load(request, &plan, nullptr) != NVFIND_OK) throw std::runtime_error("the load failed");
  std::string path = nvfind_plan_result(plan, 0)->path;
  nvfind_plan_free(plan);
  return path;
}

}  // namespace

TEST_CASE("threads share the process-wide resolver") {
  const Kit kit;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): there are no other threads yet.
  for (const auto& [name, value] : kit.variables) setenv(name.c_str(), value.c_str(), 1);
  race({[] { return load("nvrtc").path; }, [] { return load("cublas").path; },
        [] { return load_through_c("cublasLt"); }, [] { return find("headers:nvrtc").path; },
        [] { return try_find("nccl").value_or(Result()).path; }});
  CHECK(load("NVRTC").path == kit.nvrtc);
  CHECK(load("NVRTC").handle != nullptr);
}

TEST_CASE("threads share one resolver for all that it does") {
  const Kit kit;
  Options options;
  options.environment = kit.variables;
  options.this_process = false;
  const Resolver resolver(options);
  race({[&] { return to_json(resolver.resolve({"cublas", "nvrtc"})); },
        [&] { return to_json(resolver.explain({"nccl"})); },
        [&] { return to_json(resolver.try_resolve({"no-such-name"})); },
        [&] { return to_json(resolver.list()); }, [&] { return to_json(resolver.diagnose()); },
        [&] { return to_json(resolver.scan({kit.root})); },
        [&] { return to_json(resolver.check({kit.root})); },
        [&] { return to_json(resolver.flags({"nvrtc"})); },
        [&] { return to_json(resolver.launch({"nvrtc"}, {"/bin/sh"})); },
        [&] { return to_json(resolver.bundle({"nvrtc"}, kit.root + "-bundle", {true, {}})); },
        [&] { return to_json(resolver.settings({"nvrtc"})); }});
}

}  // namespace nvfind::test

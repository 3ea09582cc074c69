#pragma once

#include <string>
#include <vector>

#include <nvfind/nvfind.hpp>

namespace nvfind::cli {

/// A parsed command line.
struct Invocation {
  Options options{.follow_packages = true, .caller = Caller::command};
  std::vector<std::string> arguments;
  std::vector<std::string> command;  ///< What follows `--`.
  std::vector<std::string> users;    ///< What a bundle is for.
  std::string destination;
  std::string format;
  std::string compared;  ///< A saved report.
  std::string under;
  unsigned depth = 1;
  bool json = false;
  bool fix = false;
  bool all = false;
  bool dry_run = false;
  bool cflags = false;
  bool libs = false;
  bool copy = false;
  bool env = false;
  bool fails_if_different = false;
  ReleaseOptions release;
  LaunchOptions launch;
  std::optional<int> pid;
};

// Each returns the exit code, or throws `Error`.
int run_find(const Invocation& call);
int run_plan(const Invocation& call);
int run_load(const Invocation& call);
int run_explain(const Invocation& call);
int run_list(const Invocation& call);
int run_doctor(const Invocation& call);
int run_run(const Invocation& call);
int run_check(const Invocation& call);
int run_trace(const Invocation& call);
/// What the audit module starts: a question on standard input, and its answer on standard output.
int run_answer_loader();
int run_env(const Invocation& call);
int run_flags(const Invocation& call);
int run_lazy(const Invocation& call);
int run_scan(const Invocation& call);
int run_bundle(const Invocation& call);
int run_toolkit(const Invocation& call);
int run_version(const Invocation& call);
int run_catalog_validate(const Invocation& call);
int run_catalog_show(const Invocation& call);
int run_catalog_new(const Invocation& call);
int run_catalog_verify(const Invocation& call);
int run_catalog_diff(const Invocation& call);
int run_catalog_install(const Invocation& call);
int run_catalog_rollback(const Invocation& call);
int run_catalog_status(const Invocation& call);

}  // namespace nvfind::cli

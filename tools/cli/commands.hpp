#pragma once

#include <string>
#include <vector>

#include <nvfind/nvfind.hpp>

namespace nvfind::cli {

/// A parsed command line.
struct Invocation {
  Options options;
  std::vector<std::string> arguments;
  bool json = false;
};

// Each returns the exit code, or throws `Error`.
int run_find(const Invocation& call);
int run_plan(const Invocation& call);
int run_load(const Invocation& call);
int run_explain(const Invocation& call);
int run_list(const Invocation& call);
int run_doctor(const Invocation& call);
int run_version(const Invocation& call);
int run_catalog_validate(const Invocation& call);
int run_catalog_show(const Invocation& call);
int run_catalog_new(const Invocation& call);
int run_catalog_install(const Invocation& call);

}  // namespace nvfind::cli

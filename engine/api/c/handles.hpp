// What the C API's handles are, and how its functions keep exceptions in.
#pragma once

#include <deque>

#include <nvfind/nvfind.h>
#include <nvfind/nvfind.hpp>

#include "base/causes.hpp"

namespace nvfind::c {

/// Views of causes, which must outlive them.
class CauseViews {
 public:
  /// Null for no cause.
  const nvfind_cause* add(const Cause& cause);

 private:
  std::deque<nvfind_cause> causes_;
  std::deque<std::vector<nvfind_fact>> fact_lists_;
  std::deque<std::vector<const nvfind_cause*>> ground_lists_;
};

/// Views of steps, which must outlive them.
class StepViews {
 public:
  const std::vector<const nvfind_step*>& add(const std::vector<FixStep>& steps);

 private:
  struct View {
    nvfind_step step;
    std::string text;
    std::vector<nvfind_package> packages;
    std::vector<const char*> words;
  };
  std::deque<View> views_;
  std::deque<std::vector<const nvfind_step*>> lists_;
};

/// Views of a record, which must outlive them.
class RecordView {
 public:
  explicit RecordView(const Record& record);
  [[nodiscard]] const std::vector<nvfind_search>& searches() const { return searches_; }

 private:
  std::vector<nvfind_search> searches_;
  CauseViews causes_;
  std::deque<nvfind_look> looks_;
  std::deque<std::vector<const nvfind_look*>> look_lists_;
  std::deque<std::vector<const char*>> name_lists_;
};

}  // namespace nvfind::c

struct nvfind_options {
  nvfind::Options value{.caller = nvfind::Caller::c};
};

struct nvfind_resolver {
  nvfind::Resolver value;
};

struct nvfind_error {
  nvfind_status status;
  nvfind::Error value;
  nvfind::c::RecordView record{value.record()};
  nvfind::c::CauseViews causes{};
  const nvfind_cause* cause = causes.add(value.cause());
  nvfind::c::StepViews step_views{};
  std::vector<const nvfind_step*> steps = step_views.add(value.steps());
};

struct nvfind_plan {
  explicit nvfind_plan(nvfind::Plan plan, const std::vector<nvfind::Library>& libraries = {});

  nvfind::Plan value;
  nvfind::c::RecordView record{value.record};
  std::vector<nvfind_result> results;
  std::vector<nvfind_file> files;
  nvfind::c::CauseViews causes;
  nvfind::c::StepViews step_views;
  std::vector<nvfind_warning> warnings;
};

namespace nvfind::c {

/// The status of the exception in flight; makes `*error` from it.
nvfind_status report_exception(nvfind_error** error) noexcept;

/// Throws a usage error for a null argument.
template <class T>
T* required(T* pointer) {
  if (pointer == nullptr) throw Error(cause<Why::bad_argument>("an argument is NULL"));
  return pointer;
}

std::vector<std::string> strings_of(const char* const* texts, std::size_t count);

inline Options options_of(const nvfind_options* options) {
  return options != nullptr ? options->value : Options();
}

template <class Action>
nvfind_status guarded(nvfind_error** error, Action action) noexcept {
  if (error != nullptr) *error = nullptr;
  try {
    action();
    return NVFIND_OK;
  } catch (...) {
    return report_exception(error);
  }
}

/// Gives the caller what `make` returns.
template <class T, class Make>
nvfind_status produce(T** output, nvfind_error** error, Make make) noexcept {
  return guarded(error, [&] {
    *required(output) = nullptr;
    *output = make();
  });
}

}  // namespace nvfind::c

// The views of plans and errors.
#include "api/c/handles.hpp"

namespace nvfind::c {
namespace {

/// The spellings are literals, so they end in a NUL and live for ever.
template <class Enum>
const char* spelling(Enum value) {
  return to_string(value).data();  // NOLINT(bugprone-suspicious-stringview-data-usage)
}

const char* or_null(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }
const char* or_null(const std::optional<std::string>& text) { return text ? text->c_str() : nullptr; }

template <class T>
const T* element(const std::vector<T>& list, std::size_t index) {
  return index < list.size() ? &list[index] : nullptr;
}

}  // namespace

const nvfind_cause* CauseViews::add(const Cause& cause) {
  if (!cause) return nullptr;
  auto& facts = fact_lists_.emplace_back();
  for (const auto& [name, value] : cause.facts) facts.push_back({name.c_str(), value.c_str()});
  auto& grounds = ground_lists_.emplace_back();
  for (const Cause& ground : cause.grounds) {
    if (ground) grounds.push_back(add(ground));
  }
  causes_.push_back({spelling(cause.code), facts.data(), facts.size(), grounds.data(), grounds.size()});
  return &causes_.back();
}

const std::vector<const nvfind_step*>& StepViews::add(const std::vector<FixStep>& steps) {
  auto& list = lists_.emplace_back();
  for (const FixStep& step : steps) {
    View& view = views_.emplace_back();
    view.text = to_string(step);
    for (const Package& package : step.packages)
      view.packages.push_back({package.name.c_str(), or_null(package.range)});
    for (const auto& word : step.words) view.words.push_back(word.c_str());
    const auto& others = add(step.alternatives);
    view.step = {spelling(step.action),  view.text.c_str(),   or_null(step.installer), or_null(step.mode),
                 or_null(step.variable), or_null(step.value), or_null(step.path),      view.packages.data(),
                 view.packages.size(),   view.words.data(),   view.words.size(),       others.data(),
                 others.size()};
    list.push_back(&view.step);
  }
  return list;
}

RecordView::RecordView(const Record& record) {
  for (const Search& search : record) {
    auto& names = name_lists_.emplace_back();
    for (const auto& name : search.file_names) names.push_back(name.c_str());
    auto& looks = look_lists_.emplace_back();
    for (const Look& look : search.looks) {
      looks_.push_back({look.source.c_str(), look.found_via.c_str(), or_null(look.place), or_null(look.path),
                        spelling(look.outcome), look.flaw == Flaw::none ? nullptr : spelling(look.flaw),
                        or_null(look.reason), causes_.add(look.cause)});
      looks.push_back(&looks_.back());
    }
    searches_.push_back(
        {search.name.c_str(), spelling(search.kind), names.data(), names.size(), looks.data(), looks.size()});
  }
}

nvfind_status report_exception(nvfind_error** error) noexcept {
  nvfind_status status = NVFIND_SYSTEM_ERROR;
  try {
    try {
      throw;
    } catch (const Error& failure) {
      status = static_cast<nvfind_status>(static_cast<int>(failure.code()) + 1);
      if (error != nullptr)
        *error = new nvfind_error{status, failure};  // NOLINT(bugprone-unhandled-exception-at-new)
    } catch (const std::exception& failure) {
      // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new,bugprone-throw-keyword-missing)
      if (error != nullptr) *error = new nvfind_error{status, {ErrorCode::usage, failure.what()}};
    }
    return status;
  } catch (...) {
    return NVFIND_SYSTEM_ERROR;
  }
}

std::vector<std::string> strings_of(const char* const* texts, std::size_t count) {
  std::vector<std::string> all;
  all.reserve(count);
  for (std::size_t i = 0; i < count; ++i) all.emplace_back(required(required(texts)[i]));
  return all;
}

}  // namespace nvfind::c

using namespace nvfind::c;

nvfind_plan::nvfind_plan(nvfind::Plan plan, const std::vector<nvfind::Library>& libraries)
    : value(std::move(plan)) {
  for (const nvfind::Result& result : value.results) {
    results.push_back({result.name.c_str(), spelling(result.kind), result.path.c_str(),
                       result.found_via.c_str(), or_null(result.version), or_null(result.cuda),
                       libraries.empty() ? nullptr : libraries.at(results.size()).handle});
  }
  for (const nvfind::File& file : value.files) {
    files.push_back({file.name.c_str(), spelling(file.kind), spelling(file.role), file.path.c_str(),
                     file.found_via.c_str(), or_null(file.soname), file.needs.data(), file.needs.size(),
                     static_cast<int>(file.driver), static_cast<int>(file.preload),
                     static_cast<int>(file.deepbind), static_cast<int>(file.loaded),
                     or_null(file.dll_directory), or_null(file.request), or_null(file.version),
                     or_null(file.cuda), static_cast<int>(file.stub), or_null(file.release),
                     static_cast<int>(file.late)});
  }
  for (const nvfind::Warning& warning : value.warnings) {
    const auto& steps = step_views.add(warning.steps);
    warnings.push_back({warning.code.c_str(), warning.message.c_str(), or_null(warning.fix),
                        causes.add(warning.cause), steps.data(), steps.size()});
  }
}

const char* nvfind_status_name(nvfind_status status) {
  if (status == NVFIND_OK) return "ok";
  const bool is_ours = status > NVFIND_OK && status < NVFIND_SYSTEM_ERROR;
  return is_ours ? spelling(static_cast<nvfind::ErrorCode>(status - 1)) : "system-error";
}

const nvfind_result* nvfind_plan_result(const nvfind_plan* plan, size_t index) {
  return plan != nullptr ? element(plan->results, index) : nullptr;
}

const nvfind_file* nvfind_plan_file(const nvfind_plan* plan, size_t index) {
  return plan != nullptr ? element(plan->files, index) : nullptr;
}

const nvfind_warning* nvfind_plan_warning(const nvfind_plan* plan, size_t index) {
  return plan != nullptr ? element(plan->warnings, index) : nullptr;
}

const char* nvfind_plan_missing_driver(const nvfind_plan* plan, size_t index) {
  const std::string* name = plan != nullptr ? element(plan->value.missing_drivers, index) : nullptr;
  return name != nullptr ? name->c_str() : nullptr;
}

const nvfind_search* nvfind_plan_search(const nvfind_plan* plan, size_t index) {
  return plan != nullptr ? element(plan->record.searches(), index) : nullptr;
}

const nvfind_search* nvfind_error_search(const nvfind_error* error, size_t index) {
  return error != nullptr ? element(error->record.searches(), index) : nullptr;
}

const char* nvfind_plan_target(const nvfind_plan* plan) {
  return plan != nullptr ? plan->value.target.c_str() : nullptr;
}

void nvfind_plan_free(nvfind_plan* plan) { delete plan; }

nvfind_status nvfind_error_status(const nvfind_error* error) {
  return error != nullptr ? error->status : NVFIND_SYSTEM_ERROR;
}

const char* nvfind_error_message(const nvfind_error* error) {
  return error != nullptr ? error->value.what() : "out of memory";
}

const char* nvfind_error_fix(const nvfind_error* error) {
  return error != nullptr ? or_null(error->value.fix()) : nullptr;
}

const nvfind_step* nvfind_error_step(const nvfind_error* error, size_t index) {
  return error != nullptr && index < error->steps.size() ? error->steps[index] : nullptr;
}

const nvfind_cause* nvfind_error_cause(const nvfind_error* error) {
  return error != nullptr ? error->cause : nullptr;
}

void nvfind_error_free(nvfind_error* error) { delete error; }

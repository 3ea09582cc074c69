// The C API's options, resolvers and loads.
#include <array>

#include "act/load/system_loader.hpp"
#include "api/c/handles.hpp"
#include "base/platform.hpp"

using namespace nvfind::c;

namespace {

nvfind_plan* plan_of_one(const nvfind::Library& library) {
  nvfind::Plan plan;
  plan.results = {library};
  plan.target = nvfind::Platform::host().name();
  return new nvfind_plan(std::move(plan), {library});
}

nvfind::Caller caller_named(std::string_view name) {
  if (name == "python") return nvfind::Caller::python;
  return name == "variables" ? nvfind::Caller::variables : nvfind::Caller::c;
}

nvfind_plan* plan_of_loaded(nvfind::Loaded loaded) {
  return new nvfind_plan(std::move(loaded.plan), loaded.libraries);
}

}  // namespace

const char* nvfind_version() { return NVFIND_VERSION; }

nvfind_status nvfind_find(const char* request, nvfind_plan** plan, nvfind_error** error) {
  return produce(plan, error, [&] { return plan_of_one({nvfind::find(required(request))}); });
}

nvfind_status nvfind_load(const char* request, nvfind_plan** plan, nvfind_error** error) {
  return produce(plan, error, [&] { return plan_of_one(nvfind::load(required(request))); });
}

void* nvfind_symbol(const nvfind_result* library, const char* name) {
  const bool can_ask = library != nullptr && library->handle != nullptr && name != nullptr;
  return can_ask ? nvfind::system_loader::symbol(library->handle, name) : nullptr;
}

nvfind_options* nvfind_options_new() { return new (std::nothrow) nvfind_options(); }

void nvfind_options_free(nvfind_options* options) { delete options; }

nvfind_status nvfind_options_set(nvfind_options* options, nvfind_option option, const char* value) {
  return guarded(nullptr, [&] {
    nvfind::Options& own = required(options)->value;
    const std::array lists = {&own.catalogs, &own.prefixes, &own.site_packages, &own.program_prefixes};
    const std::array singles = {&own.cuda, &own.target, &own.sysroot, &own.plan};
    if (option == NVFIND_OPTION_CALLER) {
      own.caller = caller_named(required(value));
      return;
    }
    if (option == NVFIND_OPTION_GPU) return static_cast<void>(own.gpus.emplace_back(required(value)));
    if (option == NVFIND_OPTION_DRIVER) {
      own.driver = required(value);
      return;
    }
    const auto index = static_cast<std::size_t>(option);
    if (index < lists.size()) return lists.at(index)->push_back(required(value));
    if (index - lists.size() >= singles.size())
      throw nvfind::Error(nvfind::cause<nvfind::Why::bad_argument>("unknown option"));
    *singles.at(index - lists.size()) = required(value);
  });
}

nvfind_status nvfind_options_set_flag(nvfind_options* options, nvfind_flag flag, int value) {
  if (options == nullptr) return NVFIND_USAGE;
  nvfind::Options& own = options->value;
  const std::array flags = {&own.allow_stubs,     &own.isolated,   &own.local, &own.this_process,
                            &own.follow_packages, &own.whole_plan, &own.probe};
  const auto index = static_cast<std::size_t>(flag);
  if (index >= flags.size()) return NVFIND_USAGE;
  *flags[index] = value != 0;
  return NVFIND_OK;
}

nvfind_status nvfind_options_set_environment(nvfind_options* options, const char* const* variables,
                                             size_t count) {
  return guarded(nullptr, [&] {
    std::map<std::string, std::string> all;
    for (const auto& variable : strings_of(variables, count)) {
      const auto equals = variable.find('=', 1);
      if (equals == std::string::npos)
        throw nvfind::Error(nvfind::cause<nvfind::Why::bad_argument>("a variable has no value"));
      all.emplace(variable.substr(0, equals), variable.substr(equals + 1));
    }
    required(options)->value.environment = std::move(all);
  });
}

nvfind_status nvfind_resolver_new(const nvfind_options* options, nvfind_resolver** resolver,
                                  nvfind_error** error) {
  return produce(resolver, error, [&] { return new nvfind_resolver{nvfind::Resolver(options_of(options))}; });
}

void nvfind_resolver_free(nvfind_resolver* resolver) { delete resolver; }

nvfind_status nvfind_resolve(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                             nvfind_plan** plan, nvfind_error** error) {
  return produce(plan, error, [&] {
    return new nvfind_plan(required(resolver)->value.resolve(strings_of(requests, count)));
  });
}

nvfind_status nvfind_explain(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                             nvfind_plan** plan, nvfind_error** error) {
  return produce(plan, error, [&] {
    nvfind::Attempt attempt = required(resolver)->value.explain(strings_of(requests, count));
    if (attempt.error) throw nvfind::Error(*attempt.error);
    return new nvfind_plan(std::move(attempt.plan).value_or(nvfind::Plan()));
  });
}

nvfind_status nvfind_resolve_and_load(const nvfind_resolver* resolver, const char* const* requests,
                                      size_t count, nvfind_plan** loaded, nvfind_error** error) {
  return produce(loaded, error, [&] {
    return plan_of_loaded(required(resolver)->value.resolve_and_load(strings_of(requests, count)));
  });
}

nvfind_status nvfind_load_plan(const nvfind_resolver* resolver, const nvfind_plan* plan, nvfind_plan** loaded,
                               nvfind_error** error) {
  return produce(loaded, error,
                 [&] { return plan_of_loaded(required(resolver)->value.load(required(plan)->value)); });
}

nvfind_status nvfind_run(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                         const char* const* command, size_t word_count, int* exit_code,
                         nvfind_error** error) {
  return guarded(error, [&] {
    int& code = *required(exit_code);
    code =
        run(required(resolver)->value.launch(strings_of(requests, count), strings_of(command, word_count)));
  });
}

// The C API's functions that give JSON.
#include <algorithm>

#include "api/c/handles.hpp"
#include "base/causes.hpp"

using namespace nvfind::c;

namespace {

char* copy_of(const std::string& text) {
  auto* copy = new char[text.size() + 1];
  std::copy_n(text.c_str(), text.size() + 1, copy);
  return copy;
}

template <class Make>
nvfind_status report(char** json, nvfind_error** error, Make make) {
  return produce(json, error, [&] { return copy_of(nvfind::to_json(make())); });
}

}  // namespace

void nvfind_text_free(char* text) { delete[] text; }  // NOLINT(readability-non-const-parameter)

nvfind_status nvfind_plan_json(const nvfind_plan* plan, char** json, nvfind_error** error) {
  return report(json, error, [&] { return required(plan)->value; });
}

nvfind_status nvfind_list(const nvfind_resolver* resolver, char** json, nvfind_error** error) {
  return report(json, error, [&] { return required(resolver)->value.list(); });
}

nvfind_status nvfind_doctor(const nvfind_resolver* resolver, char** json, nvfind_error** error) {
  return report(json, error, [&] { return required(resolver)->value.diagnose(); });
}

nvfind_status nvfind_inventory(const nvfind_resolver* resolver, const char* under, const char* format,
                               char** json, nvfind_error** error) {
  return produce(json, error, [&] {
    if (format != nullptr && std::string_view(format) != "cyclonedx")
      throw nvfind::Error(nvfind::cause<nvfind::Why::unknown_format>(format, "cyclonedx"));
    const nvfind::Inventory inventory =
        required(resolver)->value.inventory({true, under != nullptr ? under : "", format != nullptr});
    return copy_of(format != nullptr ? to_cyclonedx(inventory) : to_json(inventory));
  });
}

nvfind_status nvfind_compare(const char* saved, const char* report, char** json, nvfind_error** error) {
  return produce(json, error, [&] {
    return copy_of(nvfind::SavedReport(required(saved), nvfind::kind_of_report(required(report)))
                       .add_differences(report));
  });
}

nvfind_status nvfind_catalog_layers(const nvfind_options* options, char** json, nvfind_error** error) {
  return report(json, error, [&] { return nvfind::catalog_layers(options_of(options)); });
}

nvfind_status nvfind_catalog_validate(const nvfind_options* options, const char* const* paths, size_t count,
                                      char** json, nvfind_error** error) {
  return report(json, error,
                [&] { return nvfind::validate_catalog(strings_of(paths, count), options_of(options)); });
}

nvfind_status nvfind_catalog_show(const nvfind_options* options, const char* name, char** json,
                                  nvfind_error** error) {
  return report(json, error, [&] { return nvfind::show_entry(required(name), options_of(options)); });
}

nvfind_status nvfind_catalog_new(const nvfind_options* options, const char* library_path, char** json,
                                 nvfind_error** error) {
  return report(json, error,
                [&] { return nvfind::draft_entry(required(library_path), options_of(options)); });
}

nvfind_status nvfind_catalog_install(const char* directory, char** json, nvfind_error** error) {
  return report(json, error, [&] { return nvfind::install_catalog(required(directory)); });
}

nvfind_status nvfind_env(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                         char** json, nvfind_error** error) {
  return report(json, error, [&] { return required(resolver)->value.settings(strings_of(requests, count)); });
}

nvfind_status nvfind_flags(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                           int with_headers, char** json, nvfind_error** error) {
  return report(json, error, [&] {
    return required(resolver)->value.flags(strings_of(requests, count), with_headers != 0);
  });
}

nvfind_status nvfind_scan(const nvfind_resolver* resolver, const char* const* paths, size_t count,
                          const char* format, unsigned depth, char** json, nvfind_error** error) {
  return produce(json, error, [&] {
    const nvfind::Scan scan = required(resolver)->value.scan(strings_of(paths, count));
    return copy_of(
        to_json(scan, format != nullptr ? std::optional(format_scan(scan, format, depth)) : std::nullopt));
  });
}

nvfind_status nvfind_toolkit(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                             const char* directory, int copy, int dry_run, char** json,
                             nvfind_error** error) {
  return report(json, error, [&] {
    if (directory != nullptr && *directory == '\0')
      throw nvfind::Error(nvfind::cause<nvfind::Why::destination_unnamed>("directory"));
    return required(resolver)->value.toolkit(
        strings_of(requests, count), {{dry_run != 0, {}}, directory != nullptr ? directory : "", copy != 0});
  });
}

nvfind_status nvfind_check(const nvfind_resolver* resolver, const char* const* paths, size_t count,
                           char** json, nvfind_error** error) {
  return report(json, error, [&] { return required(resolver)->value.check(strings_of(paths, count)); });
}

nvfind_status nvfind_check_process(const nvfind_resolver* resolver, int pid, char** json,
                                   nvfind_error** error) {
  return report(json, error, [&] { return required(resolver)->value.check_process(pid); });
}

nvfind_status nvfind_bundle(const nvfind_resolver* resolver, const char* const* requests, size_t count,
                            const char* directory, int dry_run, char** json, nvfind_error** error) {
  return report(json, error, [&] {
    return required(resolver)->value.bundle(strings_of(requests, count), required(directory),
                                            {dry_run != 0, {}});
  });
}

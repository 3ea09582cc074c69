/* Calls all of the C API. usage: c_api CATALOG HERMETIC_LAYER HOME LIBRARY */
#include <assert.h>
#include <nvfind/nvfind.h>
#include <stdio.h>
#include <string.h>

#define SAME(a, b) assert(strcmp(a, b) == 0)

static const char* const acme[] = {"acme"};

static void check_report(nvfind_status status, char** json, const char* part) {
  assert(status == NVFIND_OK && strstr(*json, part) != NULL);
  nvfind_text_free(*json);
}

static void check_failures(const nvfind_resolver* resolver) {
  const char* const absent[] = {"cudnn"};
  const char* const null[] = {NULL};
  nvfind_plan* plan = (nvfind_plan*)&plan;
  nvfind_error* error;
  assert(nvfind_explain(resolver, absent, 1, &plan, &error) == NVFIND_NOT_FOUND && plan == NULL);
  SAME(nvfind_status_name(nvfind_error_status(error)), "not-found");
  assert(strstr(nvfind_error_message(error), "cudnn not found") != NULL);
  SAME(nvfind_error_search(error, 0)->file_names[0], "libcudnn.so.9");
  SAME(nvfind_error_search(error, 0)->looks[0]->outcome, "skipped");
  const nvfind_step* step = nvfind_error_step(error, 0);
  SAME(step->action, "install");
  assert(step->package_count == 2 && strstr(step->text, step->packages[0].name) != NULL);
  SAME(step->packages[1].name, "cuda-version");
  assert(step->alternative_count > 0 && strcmp(step->alternatives[0]->installer, step->installer) != 0);
  assert(nvfind_error_step(error, 1) == NULL);
  nvfind_error_free(error);

  assert(nvfind_find("no-such-name", &plan, NULL) == NVFIND_UNKNOWN_NAME);
  assert(nvfind_load("cudnn", &plan, NULL) == NVFIND_NOT_FOUND);
  assert(nvfind_find(NULL, &plan, NULL) == NVFIND_USAGE);
  assert(nvfind_find("cudart", NULL, NULL) == NVFIND_USAGE);
  assert(nvfind_resolve(NULL, acme, 1, &plan, NULL) == NVFIND_USAGE);
  assert(nvfind_resolve(resolver, null, 1, &plan, NULL) == NVFIND_USAGE);
  assert(nvfind_resolve(resolver, NULL, 0, &plan, NULL) == NVFIND_USAGE);
  assert(nvfind_plan_result(NULL, 0) == NULL && nvfind_symbol(NULL, "x") == NULL);
}

static void check_loading(const nvfind_resolver* resolver, const char* library) {
  nvfind_plan *plan, *loaded;
  nvfind_error* error = (nvfind_error*)&error;
  char* json;
  assert(nvfind_resolve(resolver, acme, 1, &plan, &error) == NVFIND_OK && error == NULL);
  const nvfind_result* result = nvfind_plan_result(plan, 0);
  SAME(result->path, library);
  SAME(result->found_via, "ACME_HOME");
  assert(result->version == NULL && result->handle == NULL && nvfind_plan_result(plan, 1) == NULL);
  SAME(nvfind_plan_file(plan, 0)->soname, "libacme.so.1");
  SAME(nvfind_plan_file(plan, 0)->role, "requested");
  SAME(nvfind_plan_warning(plan, 0)->code, "bad-variable");
  SAME(nvfind_plan_search(plan, 0)->kind, "library");
  assert(strncmp(nvfind_plan_target(plan), "linux-", 6) == 0 && nvfind_plan_missing_driver(plan, 0) == NULL);
  check_report(nvfind_plan_json(plan, &json, NULL), &json, library);

  assert(nvfind_load_plan(resolver, plan, &loaded, NULL) == NVFIND_OK);
  nvfind_plan_free(plan);
  void* address = nvfind_symbol(nvfind_plan_result(loaded, 0), "answer");
  int (*answer)(void);
  memcpy(&answer, &address, sizeof answer);
  assert(answer() == 42 && nvfind_symbol(nvfind_plan_result(loaded, 0), "question") == NULL);
  nvfind_plan_free(loaded);

  assert(nvfind_resolve_and_load(resolver, acme, 1, &loaded, NULL) == NVFIND_OK);
  assert(nvfind_plan_file(loaded, 0)->loaded);
  nvfind_plan_free(loaded);
}

int main(int argc, char** argv) {
  char variable[4096], *json;
  const char* const variables[] = {variable};
  const char* const absent[] = {"/no/such/program"};
  int code;
  nvfind_resolver* resolver;
  nvfind_options* options = nvfind_options_new();
  assert(argc == 5 && nvfind_version()[0] != '\0');
  snprintf(variable, sizeof variable, "ACME_HOME=%s:", argv[3]);
  assert(nvfind_options_set(options, NVFIND_OPTION_CATALOG, argv[1]) == NVFIND_OK);
  assert(nvfind_options_set(options, NVFIND_OPTION_CATALOG, argv[2]) == NVFIND_OK);
  assert(nvfind_options_set(options, (nvfind_option)99, "x") == NVFIND_USAGE);
  assert(nvfind_options_set_flag(options, NVFIND_FLAG_LOCAL, 1) == NVFIND_OK);
  assert(nvfind_options_set_environment(options, variables, 1) == NVFIND_OK);
  assert(nvfind_resolver_new(options, &resolver, NULL) == NVFIND_OK);

  check_failures(resolver);
  check_loading(resolver, argv[4]);
  check_report(nvfind_list(resolver, &json, NULL), &json, argv[4]);
  check_report(nvfind_doctor(resolver, &json, NULL), &json, "\"installations\"");
  check_report(nvfind_env(resolver, acme, 1, &json, NULL), &json, "export LD_LIBRARY_PATH=");
  check_report(nvfind_flags(resolver, acme, 1, 0, &json, NULL), &json, "-Wl,-rpath,");
  check_report(nvfind_scan(resolver, (const char**)&argv[4], 1, "conda", 1, &json, NULL), &json,
               "requirements");
  check_report(nvfind_bundle(resolver, acme, 1, "nowhere", 1, &json, NULL), &json, "lib/libacme.so.1");
  assert(nvfind_run(resolver, acme, 1, absent, 1, &code, NULL) == NVFIND_LOAD_FAILED);
  check_report(nvfind_catalog_validate(options, NULL, 0, &json, NULL), &json, "\"problems\": []");
  check_report(nvfind_catalog_show(options, "acme", &json, NULL), &json, "$ACME_HOME");
  check_report(nvfind_catalog_new(NULL, argv[4], &json, NULL), &json, "linux: [libacme.so.1]");
  check_report(nvfind_catalog_install(argv[1], &json, NULL), &json, "copy/var/lib/nvfind");
  check_report(nvfind_catalog_layers(NULL, &json, NULL), &json, "\"update\"");
  nvfind_resolver_free(resolver);

  assert(nvfind_options_set(options, NVFIND_OPTION_TARGET, "plan9") == NVFIND_OK);
  assert(nvfind_resolver_new(options, &resolver, NULL) == NVFIND_USAGE && resolver == NULL);
  nvfind_options_free(options);
  return puts("done") < 0;
}

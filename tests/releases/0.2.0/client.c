/* Calls every function of the C API, and prints every member of every view. It runs in the scenario's root.
 * Each line is one JSON array: a label and a value. */
#include <nvfind/nvfind.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void number(const char* label, size_t value) { printf("[\"%s\", %zu]\n", label, value); }

static void text(const char* label, const char* value) {
  printf(value ? "[\"%s\", \"%s\"]\n" : "[\"%s\", %s]\n", label, value ? value : "null");
}

/* The wording may change. */
static void sentence(const char* label, const char* value) { number(label, value && strlen(value) > 0); }

#define NUMBER(value) number(#value, (size_t)(value))
#define TEXT(value) text(#value, value)
#define SENTENCE(value) sentence(#value, value)

static char* json;

static void report(const char* label, nvfind_status status) {
  number(label, status);
  for (char* line = strchr(json, '\n'); line; line = strchr(line, '\n')) *line = ' ';
  printf("[\"%s\", %s]\n", label, json);
  nvfind_text_free(json);
}

/* One fact, since later releases may add others. */
static void show_cause(const nvfind_cause* cause, const char* name) {
  TEXT(cause->code);
  for (size_t i = 0; i < cause->fact_count; ++i) {
    if (strcmp(cause->facts[i].name, name) == 0) text(name, cause->facts[i].value);
  }
}

/* Only the files that were met: later releases may look in more places. */
static void show_search(const nvfind_search* search) {
  TEXT(search->name);
  TEXT(search->kind);
  for (size_t i = 0; i < search->file_name_count; ++i) {
    if (strncmp(search->file_names[i], "libacme.", 8) == 0) TEXT(search->file_names[i]);
  }
  for (size_t i = 0; i < search->look_count; ++i) {
    const nvfind_look* look = search->looks[i];
    if (strcmp(look->outcome, "taken") != 0 && strcmp(look->outcome, "refused") != 0) continue;
    TEXT(look->source);
    TEXT(look->found_via);
    TEXT(look->place);
    TEXT(look->path);
    TEXT(look->outcome);
    TEXT(look->flaw);
    if (look->flaw) SENTENCE(look->reason);
    if (look->flaw) show_cause(look->cause, "reason");
  }
}

static void show_plan(const nvfind_plan* plan) {
  const nvfind_result* result;
  const nvfind_file* file;
  TEXT(nvfind_plan_target(plan));
  TEXT(nvfind_plan_missing_driver(plan, 0));
  for (size_t i = 0; (result = nvfind_plan_result(plan, i)); ++i) {
    TEXT(result->name);
    TEXT(result->kind);
    TEXT(result->path);
    TEXT(result->found_via);
    TEXT(result->version);
    TEXT(result->cuda);
    NUMBER(result->handle != NULL);
  }
  for (size_t i = 0; (file = nvfind_plan_file(plan, i)); ++i) {
    TEXT(file->name);
    TEXT(file->kind);
    TEXT(file->role);
    TEXT(file->path);
    TEXT(file->found_via);
    TEXT(file->soname);
    for (size_t need = 0; need < file->need_count; ++need) NUMBER(file->needs[need]);
    NUMBER(file->driver);
    NUMBER(file->preload);
    NUMBER(file->deepbind);
    NUMBER(file->loaded);
    TEXT(file->dll_directory);
    TEXT(file->request);
    TEXT(file->version);
    TEXT(file->cuda);
    NUMBER(file->stub);
    TEXT(file->release);
    NUMBER(file->late);
  }
}

static void show_and_free(nvfind_plan* plan) {
  show_plan(plan);
  nvfind_plan_free(plan);
}

static const char* const acme[] = {"acme", "headers:acme", "acme-gpu", "acme-deep"};

static void resolve(const nvfind_resolver* resolver) {
  nvfind_plan* plan;
  const nvfind_warning* warning;
  NUMBER(nvfind_explain(resolver, acme, 4, &plan, NULL));
  show_search(nvfind_plan_search(plan, 0));
  for (size_t i = 0; (warning = nvfind_plan_warning(plan, i)); ++i) {
    if (strcmp(warning->code, "prefix-passed-over") != 0) continue;
    TEXT(warning->code);
    SENTENCE(warning->message);
    SENTENCE(warning->fix);
    show_cause(warning->cause, "path");
  }
  show_and_free(plan);
}

static void fail(const nvfind_resolver* resolver) {
  const char* const requests[] = {"acme-driver", "no-such-name", "acme-d3d", "acme-unbound", NULL};
  for (size_t i = 0; i < 5; ++i) {
    nvfind_plan* plan;
    nvfind_error* error;
    NUMBER(nvfind_resolve_and_load(resolver, requests + i, 1, &plan, &error));
    NUMBER(plan == NULL);
    TEXT(nvfind_status_name(nvfind_error_status(error)));
    SENTENCE(nvfind_error_message(error));
    show_cause(nvfind_error_cause(error), "requests");
    if (i == 0) show_search(nvfind_error_search(error, 0));
    nvfind_error_free(error);
  }
}

static void reports(const nvfind_options* options, const nvfind_resolver* resolver) {
  const char* const paths[] = {"app", "broken"};
  report("list", nvfind_list(resolver, &json, NULL));
  report("doctor", nvfind_doctor(resolver, &json, NULL));
  report("layers", nvfind_catalog_layers(options, &json, NULL));
  report("validate", nvfind_catalog_validate(options, paths + 1, 1, &json, NULL));
  report("show", nvfind_catalog_show(options, "acme-base", &json, NULL));
  report("new", nvfind_catalog_new(options, "linked/lib/libacme_extra.so.1", &json, NULL));
  report("install", nvfind_catalog_install("update", &json, NULL));
  report("env", nvfind_env(resolver, acme, 1, &json, NULL));
  report("flags", nvfind_flags(resolver, acme, 1, 1, &json, NULL));
  report("scan", nvfind_scan(resolver, paths, 1, "rpath", 2, &json, NULL));
  report("bundle", nvfind_bundle(resolver, acme, 1, "new", 1, &json, NULL));
}

static nvfind_resolver* resolver_for(nvfind_options* options, const char* variable) {
  const char* const variables[] = {"NVFIND_CATALOG_PATH=layer", "KIT=kit-12.4", variable};
  nvfind_resolver* resolver;
  nvfind_options_set_flag(options, NVFIND_FLAG_THIS_PROCESS, 0);
  nvfind_options_set_environment(options, variables, 3);
  NUMBER(nvfind_resolver_new(options, &resolver, NULL));
  nvfind_options_free(options);
  return resolver;
}

/* A whole plan, a range that nothing meets, a stub, and the major of the Python packages. */
static void choices(void) {
  const char* const requests[] = {"acme-net>=3.2", "acme-net>=3.3", "acme-driver", "acme-base"};
  nvfind_options* options = nvfind_options_new();
  nvfind_resolver* resolver;
  nvfind_plan* plan;
  nvfind_error* error;
  const nvfind_cause* cause;
  nvfind_options_set(options, NVFIND_OPTION_PREFIX, "net-3.1");
  nvfind_options_set(options, NVFIND_OPTION_PREFIX, "net-3.2");
  nvfind_options_set(options, NVFIND_OPTION_PREFIX, "stock");
  number("set", nvfind_options_set(options, NVFIND_OPTION_CALLER, "variables"));
  NUMBER(nvfind_options_set_flag(options, NVFIND_FLAG_WHOLE_PLAN, 1));
  NUMBER(nvfind_options_set_flag(options, NVFIND_FLAG_ALLOW_STUBS, 1));
  resolver = resolver_for(options, "LATE=");
  NUMBER(nvfind_explain(resolver, requests, 1, &plan, NULL));
  show_search(nvfind_plan_search(plan, 0));
  show_and_free(plan);
  NUMBER(nvfind_resolve(resolver, requests + 1, 1, &plan, &error));
  SENTENCE(nvfind_error_fix(error));
  cause = nvfind_error_cause(error);
  show_cause(cause, "requests");
  NUMBER(cause->ground_count > 0);
  show_cause(cause->grounds[0], "path");
  nvfind_error_free(error);
  NUMBER(nvfind_resolve(resolver, requests + 2, 1, &plan, NULL));
  show_and_free(plan);
  nvfind_resolver_free(resolver);

  options = nvfind_options_new();
  nvfind_options_set(options, NVFIND_OPTION_SITE_PACKAGES, "built-for-11");
  NUMBER(nvfind_options_set_flag(options, NVFIND_FLAG_FOLLOW_PACKAGES, 1));
  resolver = resolver_for(options, "LATE=late");
  NUMBER(nvfind_resolve(resolver, requests + 3, 1, &plan, NULL));
  show_and_free(plan);
  nvfind_resolver_free(resolver);
}

static void other_programs(void) {
  const char* const programs[] = {"bin/bound-3.1"};
  nvfind_resolver* resolver = resolver_for(nvfind_options_new(), "EARLY=stock");
  report("check", nvfind_check(resolver, programs, 1, &json, NULL));
  report("toolkit", nvfind_toolkit(resolver, acme, 1, "toolkits/copies", 1, 1, &json, NULL));
  nvfind_resolver_free(resolver);
}

static void load(const nvfind_resolver* resolver) {
  nvfind_plan *plan, *loaded;
  int (*answer)(void);
  void* address;
  NUMBER(nvfind_resolve(resolver, acme, 2, &plan, NULL));
  report("plan", nvfind_plan_json(plan, &json, NULL));
  NUMBER(nvfind_load_plan(resolver, plan, &loaded, NULL));
  nvfind_plan_free(plan);
  address = nvfind_symbol(nvfind_plan_result(loaded, 0), "answer");
  memcpy(&answer, &address, sizeof answer);
  NUMBER(answer());
  show_and_free(loaded);
  report("process", nvfind_check_process(resolver, (int)getpid(), &json, NULL));
  number("find", nvfind_find("acme-base", &plan, NULL));
  show_and_free(plan);
  number("load", nvfind_load("acme-extra", &plan, NULL));
  show_and_free(plan);
}

int main(void) {
  const char* const variables[] = {"KIT=kit-12.4", "DRIVER=driver"};
  const char* const command[] = {"kit-12.4/tools/acmec"};
  nvfind_options* options = nvfind_options_new();
  nvfind_resolver* resolver;
  int exit_code;
  SENTENCE(nvfind_version());
  number("set", nvfind_options_set(options, NVFIND_OPTION_CATALOG, "layer"));
  number("set", nvfind_options_set(options, NVFIND_OPTION_PREFIX, "damaged"));
  number("set", nvfind_options_set(options, NVFIND_OPTION_CUDA, "12"));
  NUMBER(nvfind_options_set_flag(options, NVFIND_FLAG_THIS_PROCESS, 0));
  NUMBER(nvfind_options_set_environment(options, variables, 2));
  NUMBER(nvfind_resolver_new(options, &resolver, NULL));
  resolve(resolver);
  nvfind_resolver_free(resolver);
  nvfind_options_free(options);

  choices();
  other_programs();

  NUMBER(nvfind_resolver_new(NULL, &resolver, NULL));
  resolve(resolver);
  fail(resolver);
  reports(NULL, resolver);
  load(resolver);
  fflush(stdout);
  nvfind_run(resolver, acme, 1, command, 1, &exit_code, NULL);
  return EXIT_FAILURE;
}

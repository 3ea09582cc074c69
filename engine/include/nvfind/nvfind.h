/* nvfind's C API: finds and loads NVIDIA libraries, headers and tools wherever they were installed.
 *
 * A function that can fail returns a status. It then sets its output to NULL and, if `error` is not NULL,
 * makes an error for the caller to free; on success `*error` is NULL. There is no other error state.
 *
 * Handles may be shared between threads, but options must not be changed while another thread uses them.
 * Every `_free` takes NULL. A view, such as `nvfind_result`, lives as long as the handle that gave it, and
 * later releases may add members at its end. Strings are the file system's bytes; on Windows they are UTF-8.
 */
#ifndef NVFIND_NVFIND_H
#define NVFIND_NVFIND_H

/* NOLINTBEGIN(modernize-*): this is C. */
#include <stddef.h>

#include <nvfind/export.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum nvfind_status {
  NVFIND_OK = 0,
  NVFIND_NOT_FOUND = 1,
  NVFIND_CONFLICT = 2,
  NVFIND_USAGE = 3, /* Also for a NULL that must not be. */
  NVFIND_UNKNOWN_NAME = 4,
  NVFIND_BAD_CATALOG = 5,
  NVFIND_NOT_AVAILABLE = 6,
  NVFIND_LOAD_FAILED = 7,
  NVFIND_SYSTEM_ERROR = 8 /* Out of memory, or of another resource. The error may then be NULL. */
} nvfind_status;

typedef struct nvfind_error nvfind_error;
typedef struct nvfind_options nvfind_options;
typedef struct nvfind_resolver nvfind_resolver;
typedef struct nvfind_plan nvfind_plan;

/* Views. Kinds, roles, outcomes, flaws and actions are spelled as in the JSON output. What is unknown is
 * NULL. */

typedef struct nvfind_fact {
  const char* name;
  const char* value;
} nvfind_fact;

/* Why something happened. Reasons and messages are worded from it. */
typedef struct nvfind_cause {
  const char* code;
  const nvfind_fact* facts;
  size_t fact_count;
  const struct nvfind_cause* const* grounds; /* The causes behind this one. */
  size_t ground_count;
} nvfind_cause;

typedef struct nvfind_package {
  const char* name;
  const char* range;
} nvfind_package;

/* One step of a fix. What its action does not use is NULL or empty. */
typedef struct nvfind_step {
  const char* action;
  const char* text; /* As a command, or as an instruction. */
  const char* installer;
  const char* mode;
  const char* variable;
  const char* value;
  const char* path;
  const nvfind_package* packages;
  size_t package_count;
  const char* const* words;
  size_t word_count;
  const struct nvfind_step* const* alternatives; /* Any one of these may be taken in its place. */
  size_t alternative_count;
} nvfind_step;

typedef struct nvfind_result {
  const char* name;
  const char* kind;
  const char* path; /* For headers, the directory to pass to -I. */
  const char* found_via;
  const char* version;
  const char* cuda;
  void*
      handle; /* From dlopen, or an HMODULE; NULL unless it is a library of a loaded plan. Never close it. */
} nvfind_result;

typedef struct nvfind_file {
  const char* name;
  const char* kind;
  const char* role;
  const char* path;
  const char* found_via;
  const char* soname;
  const size_t* needs; /* Its dependencies and companions, as indices of the plan's files. */
  size_t need_count;
  int driver;  /* It belongs to the driver, and must not be shipped. */
  int preload; /* 0 for a companion that its library finds unaided. */
  int deepbind;
  int loaded; /* The process had it already. */
  const char* dll_directory;
  const char* request; /* The shortest request for it; NULL for a companion or a system library. */
  const char* version;
  const char* cuda;
  int stub;            /* It only serves to link against, and must not be shipped. */
  const char* release; /* The version that a range is held to; it ends in ".*" if only that much is known. */
  int late; /* A library opens it only for some work, so it is run and shipped with, but not loaded. */
} nvfind_file;

typedef struct nvfind_warning {
  const char* code;
  const char* message;
  const char* fix;
  const nvfind_cause* cause;
  const nvfind_step* const* steps; /* The fix as data. */
  size_t step_count;
} nvfind_warning;

/* One place that was looked at, or one file. */
typedef struct nvfind_look {
  const char* source;
  const char* found_via;
  const char* place;
  const char* path;
  const char* outcome;
  const char* flaw;
  const char* reason;
  const nvfind_cause* cause;
} nvfind_look;

/* The search for one kind of one entry. */
typedef struct nvfind_search {
  const char* name;
  const char* kind;
  const char* const* file_names;
  size_t file_name_count;
  const nvfind_look* const* looks;
  size_t look_count;
} nvfind_search;

NVFIND_API const char* nvfind_version(void);
/* "ok", "not-found", "conflict" and so on. */
NVFIND_API const char* nvfind_status_name(nvfind_status status);

/* One request, with the process-wide resolver: the plan has just its result. Loading again makes no search.
 */

NVFIND_API nvfind_status nvfind_find(const char* request, nvfind_plan** plan, nvfind_error** error);
NVFIND_API nvfind_status nvfind_load(const char* request, nvfind_plan** plan, nvfind_error** error);

/* The address of a symbol of a loaded library; NULL if it has none. Libraries are never unloaded. */
NVFIND_API void* nvfind_symbol(const nvfind_result* library, const char* name);

/* Options: the command line's. */

typedef enum nvfind_option {
  NVFIND_OPTION_CATALOG = 0, /* These four add to a list, in which the first wins. */
  NVFIND_OPTION_PREFIX = 1,
  NVFIND_OPTION_SITE_PACKAGES = 2,
  NVFIND_OPTION_PROGRAM_PREFIX = 3,
  NVFIND_OPTION_CUDA = 4,
  NVFIND_OPTION_TARGET = 5,
  NVFIND_OPTION_SYSROOT = 6,
  NVFIND_OPTION_PLAN = 7,
  /* For bindings: how a fix names options. "c", "python", or "variables" for none. */
  NVFIND_OPTION_CALLER = 8,
  NVFIND_OPTION_GPU = 9, /* It adds to a list. */
  NVFIND_OPTION_DRIVER = 10
} nvfind_option;

typedef enum nvfind_flag {
  NVFIND_FLAG_ALLOW_STUBS = 0,
  NVFIND_FLAG_ISOLATED = 1,
  NVFIND_FLAG_LOCAL = 2,
  NVFIND_FLAG_THIS_PROCESS = 3,    /* On at first. Off, what the process has loaded does not count. */
  NVFIND_FLAG_FOLLOW_PACKAGES = 4, /* Prefer the CUDA major of the active environment. */
  NVFIND_FLAG_WHOLE_PLAN = 5,      /* Add what the libraries may open later, for a plan to save or ship. */
  NVFIND_FLAG_PROBE = 6            /* nvfind_doctor also asks the driver itself, in a child process. */
} nvfind_flag;

/* NULL if there is no memory. */
NVFIND_API nvfind_options* nvfind_options_new(void);
NVFIND_API void nvfind_options_free(nvfind_options* options);
NVFIND_API nvfind_status nvfind_options_set(nvfind_options* options, nvfind_option option, const char* value);
NVFIND_API nvfind_status nvfind_options_set_flag(nvfind_options* options, nvfind_flag flag, int value);
/* Replaces the process's variables with these, each "NAME=value". */
NVFIND_API nvfind_status nvfind_options_set_environment(nvfind_options* options, const char* const* variables,
                                                        size_t count);

/* Resolvers. The requests of one call, each "[KIND:]NAME[RANGE]", are solved together. */

/* `options` may be NULL, and is copied. */
NVFIND_API nvfind_status nvfind_resolver_new(const nvfind_options* options, nvfind_resolver** resolver,
                                             nvfind_error** error);
NVFIND_API void nvfind_resolver_free(nvfind_resolver* resolver);

/* Runs and loads nothing. */
NVFIND_API nvfind_status nvfind_resolve(const nvfind_resolver* resolver, const char* const* requests,
                                        size_t count, nvfind_plan** plan, nvfind_error** error);
/* The same, and the searches also have the places beyond the answer. */
NVFIND_API nvfind_status nvfind_explain(const nvfind_resolver* resolver, const char* const* requests,
                                        size_t count, nvfind_plan** plan, nvfind_error** error);
/* Here an absent driver refuses the files that need it. */
NVFIND_API nvfind_status nvfind_resolve_and_load(const nvfind_resolver* resolver, const char* const* requests,
                                                 size_t count, nvfind_plan** loaded, nvfind_error** error);
/* For the code that `nvfind lazy` writes. Chooses as many of these libraries as can be had together, and
 * loads only the one at `index`, which is the plan's result. A range is only a preference. `cuda` is a major,
 * or 0. The site directory of the module that has the address `caller` is searched first. */
NVFIND_API nvfind_status nvfind_load_one_of(const char* const* requests, size_t count, size_t index,
                                            unsigned cuda, const void* caller, nvfind_plan** loaded,
                                            nvfind_error** error);
/* `loaded` is a new plan, whose results have handles. */
NVFIND_API nvfind_status nvfind_load_plan(const nvfind_resolver* resolver, const nvfind_plan* plan,
                                          nvfind_plan** loaded, nvfind_error** error);

/* Plans and errors. Each of these gives NULL past the last. */

/* In the order of the requests. */
NVFIND_API const nvfind_result* nvfind_plan_result(const nvfind_plan* plan, size_t index);
/* In the order of loading. */
NVFIND_API const nvfind_file* nvfind_plan_file(const nvfind_plan* plan, size_t index);
NVFIND_API const nvfind_warning* nvfind_plan_warning(const nvfind_plan* plan, size_t index);
/* The entries of the driver that the plan needs and this machine lacks. */
NVFIND_API const char* nvfind_plan_missing_driver(const nvfind_plan* plan, size_t index);
NVFIND_API const nvfind_search* nvfind_plan_search(const nvfind_plan* plan, size_t index);
NVFIND_API const nvfind_search* nvfind_error_search(const nvfind_error* error, size_t index);

NVFIND_API const char* nvfind_plan_target(const nvfind_plan* plan);
NVFIND_API void nvfind_plan_free(nvfind_plan* plan);

NVFIND_API nvfind_status nvfind_error_status(const nvfind_error* error);
/* What was asked, what was seen and what to do, in several lines. */
NVFIND_API const char* nvfind_error_message(const nvfind_error* error);
/* The last line of the message, without its "fix: "; NULL if there is none. */
NVFIND_API const char* nvfind_error_fix(const nvfind_error* error);
/* The fix as data; NULL past the last step. */
NVFIND_API const nvfind_step* nvfind_error_step(const nvfind_error* error, size_t index);
NVFIND_API const nvfind_cause* nvfind_error_cause(const nvfind_error* error);
NVFIND_API void nvfind_error_free(nvfind_error* error);

/* Reports: the object that the command of that name prints with --json. `options` may be NULL. */

NVFIND_API nvfind_status nvfind_plan_json(const nvfind_plan* plan, char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_list(const nvfind_resolver* resolver, char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_doctor(const nvfind_resolver* resolver, char** json, nvfind_error** error);
/* `list --all`. `under` and `format`, which is "cyclonedx", may be NULL. */
NVFIND_API nvfind_status nvfind_inventory(const nvfind_resolver* resolver, const char* under,
                                          const char* format, char** json, nvfind_error** error);
/* `report`, from nvfind_doctor or nvfind_check, with the `differences` from a saved one of its kind. */
NVFIND_API nvfind_status nvfind_compare(const char* saved, const char* report, char** json,
                                        nvfind_error** error);
/* The `catalog` member of doctor's object. */
NVFIND_API nvfind_status nvfind_catalog_layers(const nvfind_options* options, char** json,
                                               nvfind_error** error);
/* Problems in the files are in the report, and are no failure. */
NVFIND_API nvfind_status nvfind_catalog_validate(const nvfind_options* options, const char* const* paths,
                                                 size_t count, char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_catalog_show(const nvfind_options* options, const char* name, char** json,
                                             nvfind_error** error);
NVFIND_API nvfind_status nvfind_catalog_new(const nvfind_options* options, const char* library_path,
                                            char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_catalog_install(const char* directory, char** json, nvfind_error** error);

NVFIND_API nvfind_status nvfind_env(const nvfind_resolver* resolver, const char* const* requests,
                                    size_t count, char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_flags(const nvfind_resolver* resolver, const char* const* requests,
                                      size_t count, int with_headers, char** json, nvfind_error** error);
/* `format` may be NULL. */
NVFIND_API nvfind_status nvfind_scan(const nvfind_resolver* resolver, const char* const* paths, size_t count,
                                     const char* format, unsigned depth, char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_bundle(const nvfind_resolver* resolver, const char* const* requests,
                                       size_t count, const char* directory, int dry_run, char** json,
                                       nvfind_error** error);

/* `directory` may be NULL, for the user's cache, but not empty. */
NVFIND_API nvfind_status nvfind_toolkit(const nvfind_resolver* resolver, const char* const* requests,
                                        size_t count, const char* directory, int copy, int dry_run,
                                        char** json, nvfind_error** error);

/* What the loader would give these programs and libraries, or has given a process. Problems are no failure.
 */
NVFIND_API nvfind_status nvfind_check(const nvfind_resolver* resolver, const char* const* paths, size_t count,
                                      char** json, nvfind_error** error);
NVFIND_API nvfind_status nvfind_check_process(const nvfind_resolver* resolver, int pid, char** json,
                                              nvfind_error** error);

/* Replaces this process with the command. On Windows it waits for it, and gives its exit code. */
NVFIND_API nvfind_status nvfind_run(const nvfind_resolver* resolver, const char* const* requests,
                                    size_t count, const char* const* command, size_t word_count,
                                    int* exit_code, nvfind_error** error);

/* Frees a report. */
NVFIND_API void nvfind_text_free(char* text);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*) */

#endif

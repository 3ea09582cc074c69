/* The module nvfind.lib._nvfind: the C API, with its views as dicts. Causes and steps have the shape that
 * they have in the JSON output. nvfind/lib/_nvfind.pyi has the signatures. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <nvfind/nvfind.h>
#include <string.h>

/* Each gives a new reference, or NULL with an exception. */
typedef PyObject* Convert(const void* view);

static PyObject* text(const void* bytes) {
  return bytes ? PyUnicode_DecodeFSDefault(bytes) : Py_BuildValue("");
}

static PyObject* list_of(const void* items, size_t count, size_t size, Convert* convert) {
  PyObject* list = PyList_New((Py_ssize_t)count);
  for (size_t i = 0; list && i < count; ++i) {
    PyObject* item = convert((const char*)items + i * size);
    if (!item || PyList_SetItem(list, (Py_ssize_t)i, item) < 0) Py_CLEAR(list);
  }
  return list;
}

/* The key and the value of a dict, for "sN". An N that is NULL makes Py_BuildValue fail, and release the
 * rest. */
#define TEXT_OF(view, name) #name, text((view)->name)
#define FLAG_OF(view, name) #name, PyBool_FromLong((view)->name)
#define LIST_OF(view, name, count, convert) \
  #name, list_of((view)->name, (view)->count, sizeof *(view)->name, convert)

static PyObject* text_at(const void* item) { return text(*(const char* const*)item); }
static PyObject* index_at(const void* item) { return PyLong_FromSize_t(*(const size_t*)item); }

static PyObject* fact_at(const void* item) {
  const nvfind_fact* fact = item;
  return Py_BuildValue("(NN)", text(fact->name), text(fact->value));
}

static PyObject* cause_at(const void* item) {
  const nvfind_cause* cause = *(const nvfind_cause* const*)item;
  if (!cause) return Py_BuildValue("{ss}", "cause", NULL);
  return Py_BuildValue("{sssNsN}", "cause", cause->code, LIST_OF(cause, facts, fact_count, fact_at),
                       LIST_OF(cause, grounds, ground_count, cause_at));
}

static PyObject* package_at(const void* item) {
  const nvfind_package* package = item;
  return Py_BuildValue("{sNsN}", TEXT_OF(package, name), TEXT_OF(package, range));
}

static PyObject* step_at(const void* item) {
  const nvfind_step* step = *(const nvfind_step* const*)item;
  return Py_BuildValue(
      "{sNsNsNsNsNsNsNsNsNsN}", TEXT_OF(step, action), TEXT_OF(step, text), TEXT_OF(step, installer),
      TEXT_OF(step, mode), TEXT_OF(step, variable), TEXT_OF(step, value), TEXT_OF(step, path),
      LIST_OF(step, packages, package_count, package_at), LIST_OF(step, words, word_count, text_at),
      LIST_OF(step, alternatives, alternative_count, step_at));
}

static PyObject* look_at(const void* item) {
  const nvfind_look* look = *(const nvfind_look* const*)item;
  return Py_BuildValue("{sNsNsNsNsNsNsNsN}", TEXT_OF(look, source), TEXT_OF(look, found_via),
                       TEXT_OF(look, place), TEXT_OF(look, path), TEXT_OF(look, outcome), TEXT_OF(look, flaw),
                       TEXT_OF(look, reason), "cause", cause_at(&look->cause));
}

static PyObject* search_of(const nvfind_search* search) {
  return Py_BuildValue("{sNsNsNsN}", TEXT_OF(search, name), TEXT_OF(search, kind),
                       LIST_OF(search, file_names, file_name_count, text_at),
                       LIST_OF(search, looks, look_count, look_at));
}

static PyObject* result_of(const nvfind_result* result) {
  return Py_BuildValue("{sNsNsNsNsNsNsN}", TEXT_OF(result, name), TEXT_OF(result, kind),
                       TEXT_OF(result, path), TEXT_OF(result, found_via), TEXT_OF(result, version),
                       TEXT_OF(result, cuda), "handle",
                       result->handle ? PyLong_FromVoidPtr(result->handle) : text(NULL));
}

static PyObject* file_of(const nvfind_file* file) {
  return Py_BuildValue("{sNsNsNsNsNsNsNsNsNsNsN sNsNsNsNsNsN sN}", TEXT_OF(file, name), TEXT_OF(file, kind),
                       TEXT_OF(file, role), TEXT_OF(file, path), TEXT_OF(file, found_via),
                       TEXT_OF(file, soname), TEXT_OF(file, dll_directory), TEXT_OF(file, request),
                       TEXT_OF(file, version), TEXT_OF(file, cuda), TEXT_OF(file, release),
                       FLAG_OF(file, driver), FLAG_OF(file, preload), FLAG_OF(file, deepbind),
                       FLAG_OF(file, loaded), FLAG_OF(file, stub), FLAG_OF(file, late),
                       LIST_OF(file, needs, need_count, index_at));
}

static PyObject* warning_of(const nvfind_warning* warning) {
  return Py_BuildValue("{sNsNsNsNsN}", TEXT_OF(warning, code), TEXT_OF(warning, message),
                       TEXT_OF(warning, fix), "cause", cause_at(&warning->cause),
                       LIST_OF(warning, steps, step_count, step_at));
}

static PyObject* step_of(const nvfind_step* step) { return step_at(&step); }

/* Defines `name`, which lists all that a getter of the C API gives. */
#define ALL_OF(name, Handle, getter, convert)                      \
  static PyObject* name(const Handle* handle) {                    \
    PyObject* list = PyList_New(0);                                \
    for (size_t i = 0; list && handle && getter(handle, i); ++i) { \
      PyObject* item = convert(getter(handle, i));                 \
      if (!item || PyList_Append(list, item) < 0) Py_CLEAR(list);  \
      Py_XDECREF(item);                                            \
    }                                                              \
    return list;                                                   \
  }
ALL_OF(results_of, nvfind_plan, nvfind_plan_result, result_of)
ALL_OF(files_of, nvfind_plan, nvfind_plan_file, file_of)
ALL_OF(warnings_of, nvfind_plan, nvfind_plan_warning, warning_of)
ALL_OF(searches_of, nvfind_plan, nvfind_plan_search, search_of)
ALL_OF(searches_behind, nvfind_error, nvfind_error_search, search_of)
ALL_OF(steps_of, nvfind_error, nvfind_error_step, step_of)

typedef struct {
  const char* action;
  nvfind_options* options;
  const char** words;
  size_t word_count;
  const char* directory;
  int number;
  nvfind_plan* plan;
  char* report;
  nvfind_error* error;
} Call;

static nvfind_status carry_out(Call* call) {
  nvfind_resolver* resolver = NULL;
  nvfind_status status = nvfind_resolver_new(call->options, &resolver, &call->error);
  if (status != NVFIND_OK) return status;
  const char* const* words = call->words;
  const size_t count = call->word_count;
  if (strcmp(call->action, "resolve_and_load") == 0) {
    status = nvfind_resolve_and_load(resolver, words, count, &call->plan, &call->error);
  } else if (strcmp(call->action, "explain") == 0) {
    status = nvfind_explain(resolver, words, count, &call->plan, &call->error);
  } else if (strcmp(call->action, "check") == 0) {
    status = nvfind_check(resolver, words, count, &call->report, &call->error);
  } else if (strcmp(call->action, "check_process") == 0) {
    status = nvfind_check_process(resolver, call->number, &call->report, &call->error);
  } else if (strcmp(call->action, "toolkit") == 0) {
    status =
        nvfind_toolkit(resolver, words, count, call->directory, call->number, 0, &call->report, &call->error);
  } else if (strcmp(call->action, "bundle") == 0) {
    status = nvfind_bundle(resolver, words, count, call->directory, 1, &call->report, &call->error);
  } else {
    status = nvfind_resolve(resolver, words, count, &call->plan, &call->error);
  }
  nvfind_resolver_free(resolver);
  return status;
}

static PyObject* outcome_of(const Call* call, nvfind_status status) {
  if (call->report) return Py_BuildValue("{sy}", "report", call->report);
  if (call->plan)
    return Py_BuildValue("{sNsNsNsN}", "results", results_of(call->plan), "files", files_of(call->plan),
                         "warnings", warnings_of(call->plan), "searches",
                         searches_of(call->number ? call->plan : NULL));
  if (!call->error) return PyErr_NoMemory();
  const nvfind_cause* cause = nvfind_error_cause(call->error);
  return Py_BuildValue("{sssNsNsNsNsN}", "error", nvfind_status_name(status), "message",
                       text(nvfind_error_message(call->error)), "fix", text(nvfind_error_fix(call->error)),
                       "cause", cause_at(&cause), "steps", steps_of(call->error), "searches",
                       searches_behind(call->error));
}

/* They live as long as the tuple. The caller frees the array with PyMem_Free. */
static const char** words_in(PyObject* tuple, size_t* count) {
  const Py_ssize_t size = PyTuple_Size(tuple);
  if (size < 0) return NULL;
  *count = (size_t)size;
  const char** words = PyMem_Malloc((*count + 1) * sizeof *words);
  if (!words) PyErr_NoMemory();
  for (Py_ssize_t i = 0; words && i < size; ++i) {
    if ((words[i] = PyBytes_AsString(PyTuple_GetItem(tuple, i)))) continue;
    PyMem_Free((void*)words);
    words = NULL;
  }
  return words;
}

/* A value is bytes for an option, a bool for a flag, and a tuple for the variables. */
static int set_option(nvfind_options* options, PyObject* pair) {
  int key = 0;
  PyObject* value = NULL;
  if (!PyArg_ParseTuple(pair, "iO", &key, &value)) return 0;
  if (PyBytes_Check(value)) {
    nvfind_options_set(options, (nvfind_option)key, PyBytes_AsString(value));
  } else if (PyBool_Check(value)) {
    nvfind_options_set_flag(options, (nvfind_flag)key, value == Py_True);
  } else {
    size_t count = 0;
    const char** variables = words_in(value, &count);
    if (!variables) return 0;
    nvfind_options_set_environment(options, variables, count);
    PyMem_Free((void*)variables);
  }
  return 1;
}

static PyObject* call_engine(PyObject* module, PyObject* arguments) {
  (void)module;
  Call call = {0};
  PyObject *options = NULL, *words = NULL, *directory = NULL, *outcome = NULL;
  if (!PyArg_ParseTuple(arguments, "sO!OOi", &call.action, &PyTuple_Type, &options, &words, &directory,
                        &call.number) ||
      (directory != Py_None && !(call.directory = PyBytes_AsString(directory))) ||
      !(call.words = words_in(words, &call.word_count)))
    return NULL;
  int is_ready = (call.options = nvfind_options_new()) || PyErr_NoMemory();
  for (Py_ssize_t i = 0; is_ready && i < PyTuple_Size(options); ++i)
    is_ready = set_option(call.options, PyTuple_GetItem(options, i));
  if (is_ready) {
    /* Without the GIL, since a library's constructor may call Python. */
    PyThreadState* thread = PyEval_SaveThread();
    const nvfind_status status = carry_out(&call);
    PyEval_RestoreThread(thread);
    outcome = outcome_of(&call, status);
  }
  nvfind_error_free(call.error);
  nvfind_text_free(call.report);
  nvfind_plan_free(call.plan);
  nvfind_options_free(call.options);
  PyMem_Free((void*)call.words);
  return outcome;
}

static PyObject* version(PyObject* module, PyObject* unused) {
  (void)module;
  (void)unused;
  return text(nvfind_version());
}

static PyMethodDef methods[] = {{"call", call_engine, METH_VARARGS, NULL},
                                {"version", version, METH_NOARGS, NULL},
                                {NULL, NULL, 0, NULL}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_nvfind", .m_methods = methods};

PyMODINIT_FUNC PyInit__nvfind(void) { return PyModuleDef_Init(&definition); }

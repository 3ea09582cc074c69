/* The module that glibc's loader calls under `nvfind run` and `nvfind trace`; `man 7 rtld-audit` has the
 * interface. It is in every child, so it has no C library and does little unless a name is the catalog's. On
 * any failure it says so, and leaves the name as it was. It has no la_symbind or la_plt function, so calls
 * are not slowed. The loader's lock is held in all of these but la_objclose. */

#include <link.h>

#include "ask.h"
#include "dynamic.h"
#include "guard.h"
#include "log.h"
#include "restart.h"
#include "say.h"
#include "static_tls.h"

#define EXPORTED __attribute__((visibility("default")))

static bool is_on = false;

static bool is_watching = false;     /* The search that is going on is for a name of the catalog's. */
static const char* answers = "";     /* They cover the whole load that is going on. */
static bool is_answers_load = false; /* A file has been mapped since they were given. */
static const char* line_on_open = "";

__attribute__((constructor)) static void start(int count, char** arguments, char** variables) {
  if (!read_state(count, arguments, variables)) return;
  static_room = undo_restart();
  is_on = copy_environment();
  /* With any module glibc frees, at exit, memory that malloc never gave, and valgrind reports it. Nor could a
   * process start anew and stay under valgrind. */
  const char* name = last_part(state.started_as);
  if (is_on && (same(name, "valgrind") || same(name, "valgrind.bin")))
    restart_unwatched("it would find faults in glibc's audit code");
}

static bool is_catalogs(const char* name) {
  for (const char* start = setting(setting_name_start, NULL); start != NULL;
       start = setting(setting_name_start, start)) {
    if (after(last_part(name), start) != NULL) return true;
  }
  return false;
}

/* A name that ends in a dot stands for each version that extends it. */
static const char* enforced(const char* name) {
  for (const char* own = setting(setting_enforced_name, NULL); own != NULL;
       own = setting(setting_enforced_name, own)) {
    const char* rest = after(last_part(name), own);
    if (rest != NULL && (*rest == '\0' || rest[-1] == '.')) return setting(setting_enforced_file, own);
  }
  return NULL;
}

/* The path field of the answer for a name; NULL if there is none. */
static const char* answer_for(const char* name) {
  for (const char* field = answers; *field != '\0'; field = next_field(next_field(next_field(field)))) {
    if (same(field, name)) return next_field(field);
  }
  return NULL;
}

static const char* supplied(const char* name, const Object* asker) {
  if (!is_answers_load) answers = "";
  if (answer_for(name) == NULL && is_watching && setting(setting_engine, NULL) != NULL) {
    answers = ask_engine(name, asker);
    is_answers_load = false;
  }
  const char* path = answer_for(name);
  if (path == NULL) return NULL;
  /* A change is told only if the file is then mapped: RTLD_NOLOAD searches too. */
  if (path[0] != '\0') line_on_open = next_field(path);
  if (path[0] == '\0' && next_field(path)[0] != '\0') SAY(next_field(path));
  return path[0] != '\0' ? path : NULL;
}

static Object* note_object(const char* name, long name_space) {
  Buffer path = {0};
  if (name[0] != '/' && name[0] != '\0') put_path(&path, name);
  if (path.size > 0) name = path.bytes;
  Object** place = &state.objects;
  while (*place != NULL && !((*place)->is_closed && !(*place)->is_logged && same((*place)->path, name)))
    place = &(*place)->next;
  Object* object = *place != NULL ? *place : take(sizeof *object);
  if (object != NULL && object->path == NULL) object->path = joined(name, "");
  release(&path);
  if (object == NULL || object->path == NULL) return NULL;
  object->name_space = name_space;
  object->is_closed = false;
  return *place = object;
}

/* Until la_objopen has been called for a file, its cookie is the loader's own. */
static Object* object_of(const uintptr_t* cookie) {
  Object* object = state.objects;
  while (object != NULL && (uintptr_t)object != *cookie) object = object->next;
  return object;
}

EXPORTED unsigned la_version(unsigned version) { return is_on ? version : 0; }

EXPORTED char* la_objsearch(const char* name, uintptr_t* cookie, unsigned rule) {
  const Object* asker = object_of(cookie);
  if (rule == LA_SER_ORIG) {
    forget_restriction();
    line_on_open = "";
    is_watching = asker != NULL && is_catalogs(name);
    if (is_watching) log_search(name, asker);
    const char* path = enforced(name);
    if (path == NULL && asker != NULL) path = supplied(name, asker);
    if (path != NULL) name = path;
  }
  if (is_watching && last_part(name) != name) log_try(name, rule);
  return (char*)name;
}

EXPORTED unsigned la_objopen(struct link_map* map, Lmid_t name_space, uintptr_t* cookie) {
  /* The kernel's vDSO has a name and no file. */
  const bool has_file = map->l_name[0] == '\0' || after(map->l_name, "linux-vdso") == NULL;
  /* An audit module that comes after this one is mapped before the program is told of. */
  const bool is_programs = state.objects != NULL || name_space == LM_ID_BASE;
  Object* object = has_file && is_programs ? note_object(map->l_name, name_space) : NULL;
  *cookie = (uintptr_t)object;
  if (object == NULL) return 0;
  /* The program comes first, and then the loader itself. */
  if (object == state.objects->next && state.loader == NULL) state.loader = (const char*)map->l_addr;
  if (!state.has_started && name_space == LM_ID_BASE) make_room_for(map);
  if (object->path[0] != '\0') log_open(object);
  if (setting(setting_log, NULL) != NULL && needs_any(map, is_catalogs)) log_need();
  if (object->path[0] == '\0') return 0;
  if (line_on_open[0] != '\0') SAY(line_on_open);
  line_on_open = "";
  is_answers_load = true;
  return 0;
}

EXPORTED unsigned la_objclose(uintptr_t* cookie) {
  Object* object = object_of(cookie);
  if (object != NULL) object->is_closed = true;
  return 0;
}

EXPORTED void la_activity(uintptr_t* cookie, unsigned activity) {
  if (activity != LA_ACT_CONSISTENT) return;
  state.has_started |= object_of(cookie) != NULL;
  forget_restriction();
  is_answers_load = false;
}

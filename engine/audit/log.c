#include "log.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

/* The process that has written a first record. After a fork it is another, which writes its own. */
static long logged_process = 0;
static size_t image = 0;

static void start_record(Buffer* record, const char* kind) {
  put_field(record, kind);
  put_number(record, image);
  put_field(record, "");
}

/* In one write each, so that the records of several processes do not mix. */
static void append_to_logs(Buffer* records) {
  for (const char* path = setting('T', NULL); path != NULL; path = setting('T', path)) {
    const long file = SYSTEM(openat, AT_FDCWD, path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file < 0) continue;
    SYSTEM(write, file, records->bytes, records->size);
    SYSTEM(close, file);
  }
  release(records);
}

static void put_record(Buffer* records, const char* kind, const char* first, const char* second) {
  start_record(records, kind);
  put_field(records, first);
  put_field(records, second);
}

static void put_process(Buffer* records) {
  struct timespec now = {0, 0};
  SYSTEM(clock_gettime, CLOCK_MONOTONIC, &now);
  logged_process = SYSTEM(getpid, 0);
  image = ((size_t)now.tv_sec * 1000000000 + (size_t)now.tv_nsec) ^ (size_t)logged_process << 40U;
  start_record(records, "process");
  put_number(records, (size_t)logged_process);
  put_field(records, "");
  put_link(records, "/proc/self/exe");
  for (const char* field = state.environment; *field != '\0'; field = next_field(field)) {
    const char* value = after(field, "LD_LIBRARY_PATH=");
    if (value != NULL) put_record(records, "path", value, "");
  }
  for (Object* object = state.objects; object != NULL; object = object->next) {
    object->is_logged = !object->is_closed && object->path[0] != '\0';
    if (object->is_logged) put_record(records, "had", object->path, "");
  }
}

static bool is_logging(void) { return logged_process != 0 && logged_process == SYSTEM(getpid, 0); }

static void log_one(const char* kind, const char* first) {
  Buffer records = {0};
  put_record(&records, kind, first, "");
  append_to_logs(&records);
}

void log_search(const char* name, const Object* asker) {
  if (setting('T', NULL) == NULL) return;
  Buffer records = {0};
  if (!is_logging()) put_process(&records);
  put_record(&records, "search", name, asker->path);
  append_to_logs(&records);
}

void log_try(const char* path, unsigned rule) {
  if (!is_logging() || SYSTEM(faccessat, AT_FDCWD, path, F_OK) != 0) return;
  Buffer records = {0};
  start_record(&records, "try");
  put_path(&records, path);
  put_number(&records, rule);
  put_field(&records, "");
  append_to_logs(&records);
}

void log_open(Object* object) {
  object->is_logged = is_logging();
  if (object->is_logged) log_one("open", object->path);
}

void log_close(const Object* object) {
  if (object->is_logged && is_logging()) log_one("close", object->path);
}

void log_restart(void) {
  if (is_logging()) log_one("restart", "");
}

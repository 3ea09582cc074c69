#include "log.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <time.h>
#include <unistd.h>

#include "guard.h"
#include "say.h"

/* The process that has written a first record. After a fork it is another, which writes its own. */
static long logged_process = 0;
static struct LogPiece piece;
static bool has_given_up = false;

typedef struct {
  uint64_t identity;
  long tracer;
  const char* path;
} Address;

static Address address_in(const char* text) {
  Address address = {.identity = read_number(&text)};
  text += *text == ':';
  address.tracer = (long)read_number(&text);
  address.path = text + (*text == ':');
  return address;
}

/* The trace may have ended, and its path lead to another's file by now. */
static long open_pipe(const Address* address, int access) {
  static struct stat found;
  if (SYSTEM(newfstatat, AT_FDCWD, address->path, &found) != 0 || identity_of(&found) != address->identity)
    return -1;
  return SYSTEM(openat, AT_FDCWD, address->path, access | O_NONBLOCK | O_CLOEXEC);
}

/* Calls `use` on the pipe of each trace. False if that fails for one that may still be running. */
static bool use_pipes(enum AuditSetting kind, int access, bool (*use)(long, const Buffer*),
                      const Buffer* data) {
  bool is_fine = true;
  for (const char* way = setting(kind, NULL); way != NULL;) {
    const Address first = address_in(way);
    long end = -1;
    for (; way != NULL && address_in(way).identity == first.identity; way = setting(kind, way)) {
      const Address address = address_in(way);
      if (end < 0) end = open_pipe(&address, access);
    }
    if (end >= 0) {
      is_fine &= use(end, data);
      SYSTEM(close, end);
    } else if (restriction() != NULL || SYSTEM(kill, first.tracer, 0) != -ESRCH) {
      is_fine = false;
    }
  }
  return is_fine;
}

static bool take_token(long end, const Buffer* unused) {
  (void)unused;
  char token = 0;
  return SYSTEM(read, end, &token, 1) == 1;
}

static void stop_logging(const char* reason) {
  has_given_up = true;
  SAY(last_part(state.first_argument), " is not traced from here on: ", reason);
  use_pipes(setting_tokens, O_RDONLY, take_token, NULL);
}

static bool write_pieces(long end, const Buffer* records) {
  enum { patience_seconds = 10 };
  static char bytes[4096];
  for (size_t done = 0; done < records->size;) {
    const size_t room = sizeof bytes - sizeof piece;
    piece.size = records->size - done < room ? records->size - done : room;
    memcpy(bytes, &piece, sizeof piece);
    memcpy(bytes + sizeof piece, records->bytes + done, piece.size);
    const long result = SYSTEM(write, end, bytes, sizeof piece + piece.size);
    struct pollfd waited = {(int)end, POLLOUT, 0};
    struct timespec limit = {patience_seconds, 0};
    if (result > 0) {
      done += piece.size;
    } else if (result != -EAGAIN || SYSTEM(ppoll, &waited, 1, &limit) == 0) {
      return false;
    }
  }
  return true;
}

static void send_records(Buffer* records) {
  if (records->failed) {
    stop_logging(error_text(-ENOMEM));
  } else if (!use_pipes(setting_log, O_RDWR, write_pieces, records)) { /* As a reader, it gets no SIGPIPE. */
    stop_logging("it cannot reach nvfind");
  }
  release(records);
}

static void put_record(Buffer* records, const char* kind, const char* first, const char* second) {
  put_field(records, kind);
  put_field(records, first);
  put_field(records, second);
}

static bool may_log(void) {
  if (has_given_up || setting(setting_log, NULL) == NULL) return false;
  if (restriction() != NULL) stop_logging(restriction());
  return !has_given_up;
}

static bool is_logging(void) {
  return logged_process != 0 && may_log() && logged_process == SYSTEM(getpid, 0);
}

static void put_process(Buffer* records) {
  struct timespec now = {0, 0};
  SYSTEM(clock_gettime, CLOCK_MONOTONIC, &now);
  logged_process = SYSTEM(getpid, 0);
  piece.image = mixed(mixed((uint64_t)logged_process, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
  put_field(records, "program");
  put_program(records);
  put_field(records, "pid");
  put_number(records, (size_t)logged_process);
  put_bytes(records, "\0", 2);
  for (Object* object = state.objects; object != NULL; object = object->next) {
    object->is_logged = !object->is_closed && object->path[0] != '\0';
    if (object->is_logged) put_record(records, "had", object->path, "");
  }
}

/* A file is closed with no call of ours, since a process may have shut itself in by then. */
static void put_closings(Buffer* records) {
  for (Object* object = state.objects; object != NULL; object = object->next) {
    if (object->is_logged && object->is_closed) put_record(records, "close", object->path, "");
    object->is_logged &= !object->is_closed;
  }
}

static void log_record(const char* kind, const char* first, const char* second) {
  Buffer records = {0};
  if (is_logging()) {
    put_closings(&records);
  } else {
    put_process(&records);
  }
  put_record(&records, kind, first, second);
  send_records(&records);
}

void log_search(const char* name, const Object* asker) {
  if (may_log()) log_record("search", name, asker->path);
}

void log_try(const char* path, unsigned rule) {
  static struct stat found;
  if (!is_logging() || SYSTEM(newfstatat, AT_FDCWD, path, &found) != 0) return;
  Buffer records = {0};
  put_field(&records, "try");
  put_path(&records, path);
  put_number(&records, rule);
  put_field(&records, "");
  send_records(&records);
}

void log_need(void) {
  if (may_log()) log_record("need", "", "");
}

void log_open(Object* object) {
  if (!is_logging()) return;
  log_record("open", object->path, "");
  object->is_logged = true;
}

void log_restart(void) {
  if (is_logging()) log_record("restart", "", "");
}

void log_unwatched(const char* reason) {
  if (may_log()) log_record("unwatched", reason, "");
}

#include "say.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <time.h>

#include "guard.h"
#include "state.h"

size_t lines_said = 0;
size_t lines_to_skip = 0;

/* A new file may get the inode of one that was deleted, so the time of birth counts too. */
static bool is_users_stream(bool may_ask_birth) {
  static struct stat file;
  static struct statx more;
  const char* known = setting(setting_stream, NULL);
  if (known == NULL || SYSTEM(newfstatat, 2, "", &file, AT_EMPTY_PATH) != 0 ||
      identity_of(&file) != read_number(&known))
    return false;
  known += *known == ':';
  const size_t birth = read_number(&known);
  if (birth == 0 || !may_ask_birth) return true;
  return SYSTEM(statx, 2, "", AT_EMPTY_PATH, STATX_BTIME, &more) == 0 &&
         mixed((uint64_t)more.stx_btime.tv_sec, more.stx_btime.tv_nsec) == birth;
}

/* A reader that has gone or stopped, or a limit on the size of files, must cost the program nothing. */
static void write_guarded(void* data) {
  const Buffer* line = data;
  const unsigned long all = ~0UL;
  unsigned long before = 0;
  struct pollfd stream = {2, POLLOUT, 0};
  struct timespec patience = {1, 0};
  if (!is_users_stream(true)) return;
  SYSTEM(rt_sigprocmask, SIG_SETMASK, &all, &before, sizeof all);
  if (SYSTEM(ppoll, &stream, 1, &patience) >= 0 && stream.revents == POLLOUT) {
    const long result = SYSTEM(write, 2, line->bytes, line->size);
    const unsigned long raised = 1UL << ((result == -EPIPE ? SIGPIPE : SIGXFSZ) - 1);
    const struct timespec at_once = {0, 0};
    if (result == -EPIPE || result == -EFBIG) SYSTEM(rt_sigtimedwait, &raised, 0, &at_once, sizeof raised);
  }
  SYSTEM(rt_sigprocmask, SIG_SETMASK, &before, 0, sizeof before);
}

/* With no call but `write` that the loader does not make itself. */
static void write_plainly(const Buffer* line) {
  Buffer limits = {0};
  put_file(&limits, "/proc/self/limits");
  put_field(&limits, "");
  const char* size = limits.failed ? NULL : find_text(limits.bytes, "Max file size ");
  while (size != NULL && (after(size, "Max file size") != NULL || *size == ' '))
    size += *size == ' ' ? 1 : length_of("Max file size");
  if (size != NULL && after(size, "unlimited") != NULL && is_users_stream(false))
    SYSTEM(write, 2, line->bytes, line->size);
  release(&limits);
}

static bool is_new_line(const Buffer* line) {
  typedef struct Said {
    const struct Said* next;
    uint64_t hash;
  } Said;
  static const Said* last = NULL;
  const uint64_t hash = hash_of(line);
  for (const Said* said = last; said != NULL; said = said->next) {
    if (said->hash == hash) return false;
  }
  Said* said = take(sizeof *said);
  if (said == NULL) return false;
  *said = (Said){last, hash};
  last = said;
  return true;
}

void say_parts(const char* const* parts) {
  /* Its own memory, since it may have to tell that there is no more. A pipe takes so much at once. */
  static char text[4096];
  Buffer line = {.bytes = text, .room = sizeof text};
  put_text(&line, "nvfind: ");
  for (; *parts != NULL; ++parts) {
    for (const char* c = *parts; *c != '\0' && line.size < sizeof text - 1; ++c)
      text[line.size++] = (unsigned char)*c < ' ' || *c == '\x7f' ? '?' : *c;
  }
  text[line.size++] = '\n';
  if (!is_new_line(&line) || ++lines_said <= lines_to_skip) return;
  if (has_own_filter()) {
    write_plainly(&line);
    return;
  }
  /* In a child, no other thread can replace the descriptor between the look and the write. */
  if (obstacle_to_children() != NULL || run_apart(write_guarded, &line) != 0) write_guarded(&line);
}

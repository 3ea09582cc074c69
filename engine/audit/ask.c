/* A go-between starts the engine and talks to it. It shares our memory, so nothing is copied, and has its own
 * descriptors, so the program never has one of ours. It ends with no signal, which a process that has called
 * exec cannot, so the program's SIGCHLD and `wait` see nothing. */
#include "ask.h"

#include <errno.h>
#include <linux/sched.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum { stack_size = 1 << 16, longest_answer = 1 << 20, most_seconds = 60 };

typedef struct {
  Buffer question;
  char* answer; /* Shared, since an emulator makes a copy of all else. */
  char* stacks;
  unsigned long signals; /* The program's mask. */
  int ends[2];
} Exchange;

static void become_engine(void* data) {
  const Exchange* exchange = data;
  const char* arguments[] = {setting('H', NULL), "--answer-loader", NULL};
  /* The program's handlers must not run in its memory from here. */
  const unsigned long default_action[4] = {0};
  for (int number = 1; number <= 64; ++number) SYSTEM(rt_sigaction, number, default_action, 0, sizeof(long));
  SYSTEM(rt_sigprocmask, SIG_SETMASK, &exchange->signals, 0, sizeof(long));
  SYSTEM(close, exchange->ends[0]);
  for (int descriptor = 0; descriptor < 2; ++descriptor) SYSTEM(dup3, exchange->ends[1], descriptor);
  if (exchange->ends[1] > 1) SYSTEM(close, exchange->ends[1]);
  SYSTEM(execve, arguments[0], arguments, &arguments[2]);
}

static bool is_ready(int descriptor, short event) {
  struct pollfd waited = {descriptor, event, 0};
  const struct timespec limit = {most_seconds, 0};
  return SYSTEM(ppoll, &waited, 1, &limit) > 0;
}

/* True if the answer is whole: it then ends in an empty field, after a NUL of its own. */
static bool talk(const Exchange* exchange) {
  const int end = exchange->ends[0];
  for (size_t sent = 0; sent < exchange->question.size;) {
    const long more = is_ready(end, POLLOUT)
                          ? SYSTEM(sendto, end, exchange->question.bytes + sent,
                                   exchange->question.size - sent, MSG_NOSIGNAL | MSG_DONTWAIT)
                          : -1;
    if (more <= 0) return false;
    sent += (size_t)more;
  }
  SYSTEM(shutdown, end, SHUT_WR);
  /* The last bytes stay zero, so that a reader of fields always stops. */
  for (size_t got = 0; got < longest_answer - 8 && is_ready(end, POLLIN);) {
    const long more = SYSTEM(read, end, exchange->answer + 1 + got, longest_answer - 8 - got);
    if (more <= 0) return more == 0;
    got += (size_t)more;
  }
  return false;
}

static void go_between(void* data) {
  Exchange* exchange = data;
  const unsigned long default_action[4] = {0};
  SYSTEM(rt_sigaction, SIGCHLD, default_action, 0, sizeof(long));
  if (SYSTEM(socketpair, AF_UNIX, SOCK_STREAM, 0, exchange->ends) != 0) return;
  const long engine =
      start_child(CLONE_VM | CLONE_VFORK | SIGCHLD, exchange->stacks + stack_size, become_engine, exchange);
  if (engine < 0) return;
  SYSTEM(close, exchange->ends[1]);
  const bool is_whole = talk(exchange);
  if (!is_whole) SYSTEM(kill, engine, SIGKILL);
  int status = -1;
  SYSTEM(wait4, engine, &status);
  exchange->answer[0] = (char)(is_whole && status == 0);
}

static void write_question(Buffer* question, const char* name, const Object* asker) {
  put_field(question, name);
  put_field(question, asker->path);
  put_field(question, state.has_started ? "started" : "");
  put_link(question, "/proc/self/exe");
  put_field(question, state.started_as);
  put_field(question, state.first_argument);
  for (const char* field = state.environment; *field != '\0'; field = next_field(field))
    put_field(question, field);
  put_field(question, "");
  for (const Object* object = state.objects; object != NULL; object = object->next) {
    if (!object->is_closed && object->name_space == asker->name_space && object->path[0] != '\0')
      put_field(question, object->path);
  }
}

const char* ask_engine(const char* name, const Object* asker) {
  static char* answer = NULL;
  /* New pages each time: after a fork the old ones would be shared with another process. */
  if (answer != NULL) SYSTEM(munmap, answer, longest_answer);
  answer = map_pages(longest_answer, true);
  Exchange exchange = {.answer = answer, .stacks = map_pages(2 * stack_size, false)};
  write_question(&exchange.question, name, asker);
  if (answer != NULL && exchange.stacks != NULL && !exchange.question.failed) {
    const unsigned long all = ~0UL;
    SYSTEM(rt_sigprocmask, SIG_SETMASK, &all, &exchange.signals, sizeof(long));
    char* const stack_top = exchange.stacks + 2 * stack_size;
    long child = start_child(CLONE_VM | CLONE_VFORK, stack_top, go_between, &exchange);
    /* qemu has only children that end with SIGCHLD. */
    if (child == -EINVAL)
      child = start_child(CLONE_VM | CLONE_VFORK | SIGCHLD, stack_top, go_between, &exchange);
    if (child > 0) SYSTEM(wait4, child, 0, __WALL);
    SYSTEM(rt_sigprocmask, SIG_SETMASK, &exchange.signals, 0, sizeof(long));
  }
  release(&exchange.question);
  if (exchange.stacks != NULL) SYSTEM(munmap, exchange.stacks, 2 * stack_size);
  return answer != NULL && answer[0] != 0 ? answer + 1 : "";
}

/* A go-between starts the engine and talks to it, so the program never has a descriptor of ours. It also
 * keeps the engine's SIGCHLD from the program. act/watch/answer_linux.cpp has the other side. */
#include "ask.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "guard.h"
#include "remembered.h"
#include "say.h"

enum { most_seconds = 60 };

/* In shared pages, since an emulator makes a copy of all else. */
typedef struct {
  const Buffer* question;
  int ends[2];
  long start_failure; /* Minus an errno. */
  bool is_late;
  bool is_whole;
  size_t size;
  char answer[longest_answer];
} Exchange;

/* All signals stay blocked, so one that is sent to the whole job is for the program alone to heed. */
static void become_engine(void* data) {
  Exchange* exchange = data;
  const char* arguments[] = {setting(setting_engine, NULL), "--answer-loader", NULL};
  /* The ends are 0 and 1. The engine gets one of them as both, and no standard error. */
  SYSTEM(dup3, exchange->ends[1], exchange->ends[0]);
  SYSTEM(openat, AT_FDCWD, "/dev/null", O_WRONLY);
  exchange->start_failure = SYSTEM(execve, arguments[0], arguments, &arguments[2]);
}

static bool is_ready(Exchange* exchange, short event) {
  struct pollfd waited = {exchange->ends[0], event, 0};
  struct timespec limit = {most_seconds, 0};
  exchange->is_late = SYSTEM(ppoll, &waited, 1, &limit) == 0;
  return waited.revents != 0;
}

static bool talk(Exchange* exchange) {
  const int end = exchange->ends[0];
  const Buffer* question = exchange->question;
  for (size_t sent = 0; sent < question->size;) {
    if (!is_ready(exchange, POLLOUT)) return false;
    const long more =
        SYSTEM(sendto, end, question->bytes + sent, question->size - sent, MSG_NOSIGNAL | MSG_DONTWAIT);
    if (more <= 0) return false;
    sent += (size_t)more;
  }
  SYSTEM(shutdown, end, SHUT_WR);
  while (exchange->size < longest_answer && is_ready(exchange, POLLIN)) {
    const long more = SYSTEM(read, end, exchange->answer + exchange->size, longest_answer - exchange->size);
    if (more <= 0) return more == 0;
    exchange->size += (size_t)more;
  }
  return false;
}

/* The program's descriptors and soft limits are not the engine's, and it must leave no core file. */
static void shed_inheritance(void) {
  enum { enough_descriptors = 16 };
  for (int descriptor = 0; descriptor < enough_descriptors; ++descriptor) SYSTEM(close, descriptor);
  static const int kinds[] = {RLIMIT_CORE, RLIMIT_NOFILE, RLIMIT_NPROC, RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; ++i) {
    struct rlimit limit = {0, 0};
    if (SYSTEM(prlimit64, 0, kinds[i], 0, &limit) != 0) continue;
    limit.rlim_cur = kinds[i] == RLIMIT_CORE ? 0 : limit.rlim_max;
    SYSTEM(prlimit64, 0, kinds[i], &limit);
  }
  const unsigned long default_action[4] = {0};
  SYSTEM(rt_sigaction, SIGCHLD, default_action, 0, sizeof(long));
}

static void go_between(void* data) {
  static _Alignas(16) char stack[1 << 12];
  Exchange* exchange = data;
  shed_inheritance();
  long engine = SYSTEM(socketpair, AF_UNIX, SOCK_STREAM, 0, exchange->ends);
  if (engine == 0)
    engine = start_child(CLONE_VM | CLONE_VFORK | SIGCHLD, stack + sizeof stack, become_engine, exchange);
  if (engine < 0) {
    exchange->start_failure = engine;
    return;
  }
  SYSTEM(close, exchange->ends[1]);
  const bool is_whole = talk(exchange);
  if (!is_whole) SYSTEM(kill, engine, SIGKILL);
  int status = -1;
  SYSTEM(wait4, engine, &status);
  /* An answer starts as its question does, which tells it from what another program would print. */
  exchange->is_whole = is_whole && status == 0 && same(exchange->answer, NVFIND_QUESTION);
}

static void write_question(Buffer* question, const char* name, const Object* asker) {
  put_field(question, NVFIND_QUESTION);
  put_field(question, name);
  put_field(question, asker->path);
  put_field(question, state.has_started ? "started" : "");
  put_program(question);
  put_path(question, "."); /* So that a question from another directory is another question. */
  put_field(question, state.program != NULL ? state.program : state.started_as);
  put_field(question, state.first_argument);
  for (const char* field = state.environment; *field != '\0'; field = next_field(field))
    put_field(question, field);
  put_field(question, "");
  for (const Object* object = state.objects; object != NULL; object = object->next) {
    if (!object->is_closed && object->name_space == asker->name_space && object->path[0] != '\0')
      put_field(question, object->path);
  }
}

static const char* give_up(const char* what, const char* detail) {
  SAY("no library is supplied to ", last_part(state.first_argument), ": ", what, detail);
  return "";
}

static const char* ask_anew(const Buffer* question) {
  static bool was_late = false; /* Then it is not waited for again. */
  if (was_late) return "";
  if (obstacle_to_children() != NULL) return give_up(obstacle_to_children(), "");
  /* New pages each time: after a fork the old ones would be shared with another process. */
  Exchange* exchange = (Exchange*)map_pages(sizeof *exchange, true);
  if (exchange == NULL) return give_up(error_text(-ENOMEM), "");
  exchange->question = question;
  long failure = run_apart(go_between, exchange);
  if (failure == 0) failure = exchange->start_failure;
  was_late = exchange->is_late;
  const char* answer = NULL;
  if (failure != 0) {
    answer = give_up("nvfind cannot be started: ", error_text(failure));
  } else if (!exchange->is_whole) {
    answer = give_up(was_late ? "nvfind took over a minute to answer" : "nvfind ended without an answer",
                     was_late ? "" : "; it may lack memory or descriptors, or have been replaced");
  } else {
    answer = remember(question, next_field(exchange->answer), exchange->size - sizeof NVFIND_QUESTION);
  }
  SYSTEM(munmap, exchange, sizeof *exchange);
  return answer != NULL ? answer : give_up(error_text(-ENOMEM), "");
}

const char* ask_engine(const char* name, const Object* asker) {
  if (restriction() != NULL) return give_up(restriction(), "");
  if (state.search_option != NULL) return give_up("its loader was given ", state.search_option);
  Buffer question = {0};
  write_question(&question, name, asker);
  const char* answer = question.failed ? give_up(error_text(-ENOMEM), "") : recall(&question);
  if (answer == NULL) answer = ask_anew(&question);
  release(&question);
  return answer;
}

#include "guard.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <signal.h>
#include <sys/wait.h>

#include "state.h"

static const char own_filter[] = "it has a seccomp filter of its own";
static bool is_known = false;
static const char* known_restriction = NULL;

static size_t number_after(const char* text, const char* label) {
  const char* place = find_text(text, label);
  if (place != NULL) place += length_of(label);
  return place != NULL ? read_number(&place) : 0;
}

static const char* read_restriction(void) {
  /* Kept, so that a process at its limit of memory can still be told apart. */
  static Buffer status;
  if (status.failed) release(&status);
  status.size = 0;
  long result = put_file(&status, "/proc/thread-self/status");
  if (result == -ENOENT) result = put_file(&status, "/proc/self/status");
  put_field(&status, "");
  if (result == -ENOENT || result == -EACCES) return "it cannot read /proc";
  if (result != 0 || status.failed) return error_text(status.failed ? -ENOMEM : result);
  /* Linux has the count from 5.9. */
  size_t filters = number_after(status.bytes, "\nSeccomp_filters:\t");
  if (filters == 0) filters = number_after(status.bytes, "\nSeccomp:\t") != 0;
  const char* trusted = setting(setting_filters, NULL);
  return filters > (trusted != NULL ? read_number(&trusted) : 0) ? own_filter : NULL;
}

const char* restriction(void) {
  if (!is_known) known_restriction = read_restriction();
  is_known = true;
  return known_restriction;
}

bool has_own_filter(void) { return restriction() == own_filter; }

void forget_restriction(void) { is_known = false; }

const char* obstacle_to_children(void) {
  if (restriction() != NULL) return restriction();
  /* A new namespace of process ids ends with its first process. Until that is there, the link may dangle. */
  static const char link[] = "/proc/thread-self/ns/pid_for_children";
  static struct stat own;
  static struct stat childs;
  const bool differs = SYSTEM(newfstatat, AT_FDCWD, link, &childs, AT_SYMLINK_NOFOLLOW) == 0 &&
                       SYSTEM(newfstatat, AT_FDCWD, "/proc/thread-self/ns/pid", &own) == 0 &&
                       (SYSTEM(newfstatat, AT_FDCWD, link, &childs) != 0 || childs.st_ino != own.st_ino);
  return differs ? "its children start in another namespace" : NULL;
}

long run_apart(void (*work)(void*), void* argument) {
  /* The loader's lock is held, so there is one such child at a time. */
  static _Alignas(16) char stack[1 << 14];
  const unsigned long all = ~0UL;
  unsigned long before = 0;
  SYSTEM(rt_sigprocmask, SIG_SETMASK, &all, &before, sizeof all);
  /* It ends with no signal. qemu has only children that end with SIGCHLD. */
  long child = start_child(CLONE_VM | CLONE_VFORK, stack + sizeof stack, work, argument);
  if (child == -EINVAL)
    child = start_child(CLONE_VM | CLONE_VFORK | SIGCHLD, stack + sizeof stack, work, argument);
  if (child > 0) SYSTEM(wait4, child, 0, __WALL);
  SYSTEM(rt_sigprocmask, SIG_SETMASK, &before, 0, sizeof before);
  return child < 0 ? child : 0;
}

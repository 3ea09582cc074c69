/* A program that knows nothing of nvfind, for tests/unit/harmless_test_posix.cpp. Its arguments are things to
 * do, in order. Any other word is opened with dlopen. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static char** rest;
static volatile sig_atomic_t seen[NSIG];

static int number(void) { return atoi(*rest++); }

static void require(int condition) {
  if (!condition) _exit(99);
}

static void filter(const int* calls, size_t count, unsigned listed, unsigned others) {
  struct sock_filter code[64] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr))};
  unsigned short size = 1;
  for (size_t i = 0; i < count; ++i) {
    code[size++] = (struct sock_filter)BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)calls[i], 0, 1);
    code[size++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, listed);
  }
  code[size++] = (struct sock_filter)BPF_STMT(BPF_RET | BPF_K, others);
  const struct sock_fprog program = {size, code};
  require(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
          prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0);
}

static void forbid_clone(void) { filter((int[]){SYS_clone}, 1, SECCOMP_RET_KILL_PROCESS, SECCOMP_RET_ALLOW); }

static void filter_like_docker(void) {
  filter((int[]){SYS_reboot, SYS_statx}, 2, SECCOMP_RET_ERRNO | EPERM, SECCOMP_RET_ALLOW);
}

static void allow_only_loading(void) {
  const int calls[] = {SYS_openat, SYS_read,     SYS_pread64, SYS_newfstatat, SYS_fstat, SYS_mmap,
                       SYS_munmap, SYS_mprotect, SYS_close,   SYS_brk,        SYS_write, SYS_exit_group};
  filter(calls, COUNT(calls), SECCOMP_RET_ALLOW, SECCOMP_RET_KILL_PROCESS);
}

static void allow_only_ending(void) {
  filter((int[]){SYS_write, SYS_exit_group}, 2, SECCOMP_RET_ALLOW, SECCOMP_RET_KILL_PROCESS);
}

/* limit KIND soft|hard VALUE. For files, the value is how many more it may open. */
static void limit(void) {
  const char* kind = *rest++;
  const int resource = !strcmp(kind, "size")        ? RLIMIT_FSIZE
                       : !strcmp(kind, "files")     ? RLIMIT_NOFILE
                       : !strcmp(kind, "processes") ? RLIMIT_NPROC
                                                    : RLIMIT_AS;
  struct rlimit limits;
  getrlimit(resource, &limits);
  const int is_hard = !strcmp(*rest++, "hard");
  limits.rlim_cur = (rlim_t)number();
  int lowest_free = 0;
  while (fcntl(lowest_free, F_GETFD) >= 0) ++lowest_free;
  if (resource == RLIMIT_NOFILE) limits.rlim_cur += (rlim_t)lowest_free;
  if (is_hard) limits.rlim_max = limits.rlim_cur;
  require(setrlimit(resource, &limits) == 0);
}

/* Root is exempt from the limit of processes. */
static void leave_root(void) { require(getuid() != 0 || (setgid(65534) == 0 && setuid(65534) == 0)); }

/* The data file becomes descriptor 2. It may even get the inode of "old-log". */
static void open_data(void) {
  usleep(20000);
  unlink("old-log");
  close(2);
  require(open("data", O_WRONLY | O_CREAT, 0666) == 2 && write(2, "begin ", 6) == 6 &&
          lockf(2, F_TLOCK, 0) == 0);
}

static void end_data(void) {
  int status = 0;
  if (fork() == 0) _exit(lockf(2, F_TEST, 0) != 0);
  wait(&status);
  dprintf(2, "end, locked: %d\n", WEXITSTATUS(status));
}

static void* measure_stack(void* room) {
  pthread_attr_t attributes;
  void* lowest = NULL;
  size_t size = 0;
  pthread_getattr_np(pthread_self(), &attributes);
  pthread_attr_getstack(&attributes, &lowest, &size);
  *(long*)room = (char*)&size - (char*)lowest;
  return NULL;
}

static void* fill_stack(void* unused) {
  volatile char block[10 * 1024];
  for (size_t i = sizeof block; i > 0; --i) block[i - 1] = 1;
  return unused;
}

static void in_small_thread(void* (*work)(void*), void* argument) {
  pthread_attr_t small;
  pthread_t thread;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 16 * 1024);
  require(pthread_create(&thread, &small, work, argument) == 0 && pthread_join(thread, NULL) == 0);
}

static void use_small_stack(void) { in_small_thread(fill_stack, NULL); }

static void print_stack_room(void) {
  long room = 0;
  in_small_thread(measure_stack, &room);
  dprintf(1, "%ld\n", room);
}

static void note_signal(int which) { ++seen[which]; }

static void count_signals(void) {
  for (int i = 1; i < NSIG; ++i) signal(i, note_signal);
}

static void ignore_hangup(void) { signal(SIGHUP, SIG_IGN); }

/* All that a process can learn of itself, but for nvfind's own variables. */
static void describe(void) {
  sigset_t blocked;
  sigset_t pending;
  char name[16];
  sigprocmask(SIG_BLOCK, NULL, &blocked);
  sigpending(&pending);
  for (int i = 1; i < NSIG; ++i) {
    struct sigaction action = {0};
    sigaction(i, NULL, &action);
    if (seen[i] || sigismember(&blocked, i) || sigismember(&pending, i) || action.sa_handler == SIG_IGN)
      dprintf(1, "signal %d: %d %d %d\n", i, seen[i], sigismember(&blocked, i), sigismember(&pending, i));
  }
  for (int i = 0; i < 256; ++i) {
    if (fcntl(i, F_GETFD) >= 0) dprintf(1, "descriptor %d\n", i);
  }
  char** variable = environ;
  for (; *variable != NULL; ++variable) {
    if (strncmp(*variable, "_", 1) != 0 && strncmp(*variable, "LD_AUDIT=", 9) != 0)
      dprintf(1, "%s\n", *variable);
  }
  prctl(PR_GET_NAME, name);
  /* Go's runtime looks for the auxiliary vector there. */
  dprintf(1, "%s %s %s, children %d, vector %lu\n", name, program_invocation_name,
          (char*)getauxval(AT_EXECFN), waitpid(-1, NULL, WNOHANG | __WALL), ((unsigned long*)variable)[1]);
}

static void start_child(void) {
  int status = -1;
  if (fork() == 0) _exit(7);
  wait(&status);
  dprintf(1, "child %d\n", status);
}

static void unshare_process_ids(void) { require(unshare(CLONE_NEWUSER | CLONE_NEWPID) == 0); }

static void lead_group(void) { setpgid(0, 0); }

static void tell_parent(void) { kill(getppid(), SIGUSR1); }

static void execute(void) { execvp(rest[0], rest); }

static void run_command(void) { require(system(*rest++) == 0); }

/* repeat COUNT NAME: prints how often it could be opened. */
static void repeat(void) {
  int opened = 0;
  for (int left = number(); left > 0; --left) {
    void* library = dlopen(*rest, RTLD_NOW);
    opened += library != NULL;
    if (library != NULL) dlclose(library);
  }
  dprintf(1, "%s opened %d times\n", *rest++, opened);
}

/* For `drive`, which has descriptor 9 of this process as a pipe. */
static void get_ready(void) { close(9); }

static void await_signal(void) {
  const int which = number();
  while (!seen[which]) usleep(1000);
  for (int i = 0; i < 15; ++i) usleep(10000); /* For a second one. */
}

static void await_end(void) {
  sleep(5);
  close(creat("survived", 0666));
}

/* drive job|process|storm|suspend SIGNAL COMMAND...: starts a job as a shell does, and signals it. */
static void drive(void) {
  const char* how = *rest++;
  const int which = number();
  int ready[2];
  int alive[2];
  int status = 0;
  char nothing = 0;
  require(pipe2(ready, O_CLOEXEC) == 0 && pipe2(alive, O_CLOEXEC) == 0);
  const pid_t job = fork();
  if (job == 0 && setpgid(0, 0) == 0 && dup2(ready[1], 9) == 9 && dup2(alive[1], 8) == 8) execute();
  close(ready[1]);
  close(alive[1]);
  require(read(ready[0], &nothing, 1) == 0);
  kill(strcmp(how, "process") ? -job : job, which);
  if (!strcmp(how, "suspend")) {
    waitpid(job, &status, WUNTRACED);
    dprintf(1, "stopped by %d\n", WSTOPSIG(status));
    kill(-job, SIGUSR2);
    kill(-job, SIGCONT);
  }
  while (waitpid(job, &status, strcmp(how, "storm") ? 0 : WNOHANG) <= 0) {
    kill(-job, which);
    usleep(300);
  }
  require(read(alive[0], &nothing, 1) == 0);
  dprintf(1, "status %d, told %d\n", status & ~0x80, seen[SIGUSR1]);
  exit(0);
}

static void catch_one(void) { signal(number(), note_signal); }

int main(int count, char** words) {
  static const struct {
    const char* name;
    void (*work)(void);
  } habits[] = {
      {"forbid-clone", forbid_clone},
      {"like-docker", filter_like_docker},
      {"only-loading", allow_only_loading},
      {"only-ending", allow_only_ending},
      {"limit", limit},
      {"leave-root", leave_root},
      {"open-data", open_data},
      {"end-data", end_data},
      {"small-stack", use_small_stack},
      {"stack-room", print_stack_room},
      {"count-signals", count_signals},
      {"catch", catch_one},
      {"ignore-hangup", ignore_hangup},
      {"describe", describe},
      {"fork", start_child},
      {"unshare", unshare_process_ids},
      {"lead-group", lead_group},
      {"tell-parent", tell_parent},
      {"exec", execute},
      {"system", run_command},
      {"repeat", repeat},
      {"ready", get_ready},
      {"await", await_signal},
      {"linger", await_end},
      {"drive", drive},
  };
  for (rest = words + (count > 0); *rest != NULL;) {
    const char* word = *rest++;
    size_t i = 0;
    while (i < COUNT(habits) && strcmp(habits[i].name, word) != 0) ++i;
    if (i < COUNT(habits)) {
      habits[i].work();
    } else if (word[0] == '?') { /* It can do without this one. */
      dlopen(word + 1, RTLD_NOW);
    } else {
      const char* outcome = dlopen(word, RTLD_NOW) ? "opened\n" : "missing\n";
      require(write(1, outcome, strlen(outcome)) > 0);
    }
  }
  return 42;
}

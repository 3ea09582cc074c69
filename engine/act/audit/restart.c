#include "restart.h"

#include <elf.h>
#include <fcntl.h>

#include "log.h"
#include "say.h"

#define TUNABLES "GLIBC_TUNABLES="
#define TUNABLE_NAME "glibc.rtld.optional_static_tls"
/* The loader passes over a tunable that it does not know. This one has the room, the lines that were said,
 * and whether the variable was set. All from here on is ours. */
#define NOTE "nvfind.restart="
#define MODULE_NAME "/libnvfind-audit.so"

size_t undo_restart(void) {
  char** const tunables = find_variable(TUNABLES);
  const char* note = tunables != NULL ? find_text(*tunables, NOTE) : NULL;
  char* old = note != NULL ? joined(*tunables, "") : NULL;
  if (old == NULL) return 0;
  old[note - *tunables - (note[-1] == ':')] = '\0';
  note += length_of(NOTE);
  const size_t room = read_number(&note);
  note += *note == '.';
  lines_to_skip = read_number(&note);
  /* The array cannot shrink, since some runtimes find the auxiliary vector at its end. */
  *tunables = after(note, ".set") != NULL ? old : joined("_NVFIND_SPARE=", "");
  return room;
}

/* glibc has it from 2.32, and RHEL 8's 2.28 has it too. So the loader's own text is asked, not its version.
 */
bool can_get_room(void) {
  const Elf64_Ehdr* header = (const Elf64_Ehdr*)state.loader;
  if (header == NULL) return false;
  const Elf64_Phdr* segments = (const Elf64_Phdr*)(state.loader + header->e_phoff);
  for (const Elf64_Phdr* segment = segments; segment < segments + header->e_phnum; ++segment) {
    if (segment->p_type != PT_LOAD || (segment->p_flags & PF_R) == 0) continue;
    const char* bytes = state.loader + segment->p_vaddr;
    for (size_t i = 0; i + sizeof TUNABLE_NAME <= segment->p_filesz; ++i) {
      if (bytes[i] == TUNABLE_NAME[0] && after(bytes + i, TUNABLE_NAME) != NULL) return true;
    }
  }
  return false;
}

static bool is_this_program(const char* path) {
  struct stat given;
  struct stat own;
  return SYSTEM(newfstatat, AT_FDCWD, path, &given) == 0 &&
         SYSTEM(newfstatat, AT_FDCWD, "/proc/self/exe", &own) == 0 &&
         identity_of(&given) == identity_of(&own);
}

/* By the path that it was started by, so that its name stays. `value` replaces the variable that starts with
 * `name`. An empty one removes it: old loaders take an empty LD_AUDIT for a reason to size the block early.
 */
static void start_anew(const char* name, const Buffer* value) {
  size_t count = 0;
  while (state.variables[count] != NULL) ++count;
  const char** variables = take((count + 2) * sizeof(char*));
  if (variables == NULL || value->failed || (state.is_loader_the_command && state.program == NULL)) return;
  const char* changed = value->bytes[0] != '\0' ? joined(name, value->bytes) : NULL;
  count = 0;
  for (char** variable = state.variables; *variable != NULL; ++variable) {
    if (after(*variable, name) == NULL && !same(*variable, "_NVFIND_SPARE=")) variables[count++] = *variable;
    if (after(*variable, name) == NULL || changed == NULL) continue;
    variables[count++] = changed;
    changed = NULL;
  }
  variables[count] = changed;
  char** arguments = state.arguments;
  if (is_this_program(state.started_as)) SYSTEM(execve, state.started_as, arguments, variables);
  /* The kernel has put a script's interpreter, and perhaps an option, before the script. */
  for (int i = 1; i <= 2 && arguments[i - 1] != NULL && arguments[i] != NULL; ++i) {
    if (same(arguments[i], state.started_as)) SYSTEM(execve, state.started_as, arguments + i, variables);
  }
  SYSTEM(execve, "/proc/self/exe", arguments, variables);
}

void restart_with_room(size_t bytes) {
  char** const tunables = find_variable(TUNABLES);
  const char* old = tunables != NULL ? after(*tunables, TUNABLES) : "";
  size_t users = 512; /* glibc's default. The last setting counts. */
  for (const char* c = find_text(old, TUNABLE_NAME "="); c != NULL; c = find_text(c, TUNABLE_NAME "=")) {
    c += length_of(TUNABLE_NAME "=");
    users = read_number(&c);
  }
  Buffer value = {0};
  put_text(&value, old);
  put_text(&value, old[0] != '\0' ? ":" NOTE : NOTE);
  put_number(&value, bytes);
  put_text(&value, ".");
  put_number(&value, lines_said);
  put_text(&value, tunables != NULL ? ".set:" TUNABLE_NAME "=" : ":" TUNABLE_NAME "=");
  put_number(&value, users + bytes);
  put_field(&value, "");
  log_restart();
  start_anew(TUNABLES, &value);
  release(&value);
}

void restart_unwatched(const char* reason) {
  char** const modules = find_variable("LD_AUDIT=");
  if (modules == NULL || find_text(*modules, MODULE_NAME) == NULL) return;
  Buffer others = {0};
  const char* element = after(*modules, "LD_AUDIT=");
  for (const char* c = element; *c != '\0'; ++c) {
    const char* rest = after(c, MODULE_NAME);
    if (rest != NULL && (*rest == ':' || *rest == '\0')) element = rest + (*rest == ':');
    if (*c != ':' || c < element) continue;
    put_bytes(&others, element, (size_t)(c + 1 - element));
    element = c + 1;
  }
  put_field(&others, element);
  SAY(last_part(state.program != NULL ? state.program : state.started_as), " runs without nvfind: ", reason);
  log_restart();
  log_unwatched(reason);
  start_anew("LD_AUDIT=", &others);
  release(&others);
}

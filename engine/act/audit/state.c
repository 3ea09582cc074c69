#include "state.h"

#include <elf.h>

State state;

const char* setting(enum AuditSetting letter, const char* previous) {
  for (const char* field = previous != NULL ? next_field(previous) : state.settings; *field != '\0';
       field = next_field(field)) {
    if (*field == (char)letter) return field + 1;
  }
  return NULL;
}

char** find_variable(const char* start) {
  for (char** variable = state.variables; *variable != NULL; ++variable) {
    if (after(*variable, start) != NULL) return variable;
  }
  return NULL;
}

static char* decode(const char* text) {
  char* fields = take(length_of(text) + 2);
  for (char* end = fields; fields != NULL && *text != '\0'; ++text) {
    if (text[0] == '%' && text[1] != '\0' && text[2] != '\0') {
      const char digits[] = {'0', 'x', text[1], text[2], '\0'};
      const char* number = digits;
      *end++ = (char)read_number(&number);
      text += 2;
    } else {
      *end++ = *text == ',' ? '\0' : *text;
    }
  }
  return fields;
}

bool copy_environment(void) {
  state.environment = "";
  if (setting(setting_engine, NULL) == NULL && setting(setting_log, NULL) == NULL) return true;
  size_t size = 1;
  for (char** variable = state.variables; *variable != NULL; ++variable) size += length_of(*variable) + 1;
  char* end = take(size);
  state.environment = end;
  for (char** variable = state.variables; end != NULL && *variable != NULL; ++variable) {
    for (const char* c = *variable; *c != '\0'; ++c) *end++ = *c;
    end += **variable != '\0';
  }
  return end != NULL;
}

/* In `ld.so OPTION... PROGRAM ARGUMENT...`, the loader has dropped all before the program. The kernel still
 * knows those words. The buffers are never released. */
static void read_loaders_command(size_t own_count) {
  Buffer line = {0};
  size_t count = 0;
  if (put_file(&line, "/proc/self/cmdline") != 0) return;
  for (size_t i = 0; i < line.size; ++i) count += line.bytes[i] == '\0';
  char** words = count > own_count && own_count > 0 ? take((count + 1) * sizeof *words) : NULL;
  if (words == NULL) return;
  for (size_t i = 0, at = 0; i < count; at += length_of(words[i++]) + 1) words[i] = line.bytes + at;
  for (size_t i = 1; i < count - own_count; ++i) {
    if (same(words[i], "--library-path")) state.library_path = words[i + 1];
    if (after(words[i], "--inhibit-") != NULL || after(words[i], "--glibc-hwcaps-") != NULL)
      state.search_option = words[i];
  }
  Buffer paths = {0};
  put_link(&paths, "/proc/self/exe");
  put_path(&paths, words[count - own_count]);
  if (paths.failed) return;
  state.arguments = words;
  state.started_as = paths.bytes;
  state.program = next_field(paths.bytes);
}

bool read_state(int count, char** arguments, char** variables) {
  if (count < 0 || arguments == NULL || variables == NULL) return false;
  state.arguments = arguments;
  state.variables = variables;
  /* The kernel's auxiliary vector follows the variables. */
  while (*variables != NULL) ++variables;
  const char* started_as = "";
  for (const Elf64_auxv_t* item = (const Elf64_auxv_t*)(variables + 1); item->a_type != AT_NULL; ++item) {
    if (item->a_type == AT_EXECFN) started_as = (const char*)item->a_un.a_val;
    if (item->a_type == AT_BASE) state.is_loader_the_command = item->a_un.a_val == 0;
  }
  state.started_as = joined(started_as, "");
  state.first_argument = joined(arguments[0] != NULL ? arguments[0] : "", "");
  if (state.is_loader_the_command) read_loaders_command((size_t)count);
  /* A child may have kept LD_AUDIT alone, and its thread-local data still needs room. */
  char** const own = find_variable(NVFIND_SETTINGS_VARIABLE "=");
  state.settings = decode(own != NULL ? after(*own, NVFIND_SETTINGS_VARIABLE "=") : "");
  return state.settings != NULL && state.started_as != NULL && state.first_argument != NULL;
}

void put_program(Buffer* buffer) {
  if (state.program != NULL) {
    put_field(buffer, state.program);
  } else {
    put_link(buffer, "/proc/self/exe");
  }
  const char* variable = "";
  for (const char* field = state.environment; *field != '\0'; field = next_field(field)) {
    if (after(field, "LD_LIBRARY_PATH=") != NULL) variable = after(field, "LD_LIBRARY_PATH=");
  }
  put_field(buffer, state.library_path != NULL ? state.library_path : variable);
}

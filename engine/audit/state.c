#include "state.h"

#include <elf.h>

State state;

const char* setting(char letter, const char* previous) {
  for (const char* field = previous != NULL ? next_field(previous) : state.settings; *field != '\0';
       field = next_field(field)) {
    if (*field == letter) return field + 1;
  }
  return NULL;
}

char** find_variable(const char* start) {
  for (char** variable = state.variables; *variable != NULL; ++variable) {
    if (after(*variable, start) != NULL) return variable;
  }
  return NULL;
}

/* A setting is a line, and a backslash makes the next byte plain. */
static char* decode(const char* text) {
  char* fields = take(length_of(text) + 2);
  for (char* end = fields; fields != NULL && *text != '\0'; ++text) {
    const bool is_plain = *text == '\\' && text[1] != '\0';
    text += is_plain;
    *end++ = *text == '\n' && !is_plain ? '\0' : *text;
  }
  return fields;
}

static char* copy_environment(void) {
  size_t size = 1;
  for (char** variable = state.variables; *variable != NULL; ++variable) size += length_of(*variable) + 1;
  char* fields = take(size);
  char* end = fields;
  for (char** variable = state.variables; fields != NULL && *variable != NULL; ++variable) {
    for (const char* c = *variable; *c != '\0'; ++c) *end++ = *c;
    end += **variable != '\0';
  }
  return fields;
}

bool read_state(char** arguments, char** variables) {
  state.arguments = arguments;
  state.variables = variables;
  char** const own = variables != NULL ? find_variable(SETTINGS_VARIABLE) : NULL;
  if (own == NULL) return false;
  /* The kernel's auxiliary vector follows the variables. */
  while (*variables != NULL) ++variables;
  const char* started_as = "";
  for (const Elf64_auxv_t* item = (const Elf64_auxv_t*)(variables + 1); item->a_type != AT_NULL; ++item) {
    if (item->a_type == AT_EXECFN) started_as = (const char*)item->a_un.a_val;
    if (item->a_type == AT_BASE) state.loader = (const char*)item->a_un.a_val;
  }
  state.started_as = joined(started_as, "");
  state.first_argument = joined(arguments[0] != NULL ? arguments[0] : "", "");
  state.settings = decode(after(*own, SETTINGS_VARIABLE));
  if (state.settings == NULL || state.started_as == NULL || state.first_argument == NULL) return false;
  state.environment = setting('H', NULL) != NULL || setting('T', NULL) != NULL ? copy_environment() : "";
  return state.environment != NULL;
}

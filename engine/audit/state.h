/* What the audit module knows of its process. watch/settings.hpp has the other side of what it is told. */
#ifndef NVFIND_AUDIT_STATE_H
#define NVFIND_AUDIT_STATE_H

#include "runtime.h"

#define SETTINGS_VARIABLE "_NVFIND_AUDIT="

/* One file that the loader has mapped. */
typedef struct Object {
  struct Object* next;
  const char* path; /* Absolute; empty for the program. */
  long name_space;
  bool is_closed;
  bool is_logged; /* Its closing is worth a record. */
} Object;

typedef struct {
  char** arguments;
  char** variables;        /* The process's own array. */
  const char* started_as;  /* The path that the kernel was given. */
  const char* loader;      /* Where it is mapped; NULL if it was itself started as the program. */
  const char* settings;    /* Fields, each a letter and a value, up to an empty one. */
  const char* environment; /* Fields likewise. It is a copy, since programs write over theirs. */
  const char* first_argument;
  Object* objects;
  bool has_started; /* The program's own libraries are all mapped. */
  size_t lines_said;
  size_t lines_to_skip; /* They were said before the process started anew. */
} State;

extern State state;

/* False if there are no settings, or no memory. */
bool read_state(char** arguments, char** variables);

static inline const char* next_field(const char* field) { return field + length_of(field) + 1; }

/* The value of the first setting with this letter after `previous`, which may be NULL. NULL if there is none.
 */
const char* setting(char letter, const char* previous);

/* The place in `state.variables` of the one that starts with "NAME="; NULL if there is none. */
char** find_variable(const char* start);

#endif

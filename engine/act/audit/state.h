/* What the audit module knows of its process. */
#ifndef NVFIND_AUDIT_STATE_H
#define NVFIND_AUDIT_STATE_H

#include "protocol.h"
#include "runtime.h"

/* One file that the loader has mapped. */
typedef struct Object {
  struct Object* next;
  const char* path; /* Absolute; empty for the program. */
  long name_space;
  bool is_closed;
  bool is_logged; /* The log has it as open. */
} Object;

typedef struct {
  char** arguments;           /* As the kernel was given them, with the loader's own options. */
  char** variables;           /* The process's own array. */
  const char* started_as;     /* The path that the kernel was given. */
  const char* first_argument; /* The program's. This and the following are copies, since programs write */
  const char* environment;    /* over theirs. It has fields, up to an empty one. */
  const char* settings;       /* Fields likewise, each a letter and a value. */
  const char* loader;         /* Where it is mapped. */

  /* If the loader was itself started as the command: */
  bool is_loader_the_command;
  const char* program;
  const char* library_path;  /* NULL unless an option replaces the variable. */
  const char* search_option; /* NULL unless another option changes the search. */

  Object* objects;
  bool has_started; /* The program's own libraries are all mapped. */
} State;

extern State state;

/* False if there is no memory. It makes no system call in an ordinary process. */
bool read_state(int count, char** arguments, char** variables);
/* False likewise. It is a step of its own, since a process that has started anew first mends its variables.
 */
bool copy_environment(void);

/* The value of the first setting with this letter after `previous`, which may be NULL. NULL if there is none.
 */
const char* setting(enum AuditSetting letter, const char* previous);

/* The place in `state.variables` of the one that starts with "NAME="; NULL if there is none. */
char** find_variable(const char* start);

/* Two fields: the program's file, and the library path that the loader goes by. */
void put_program(Buffer* buffer);

#endif

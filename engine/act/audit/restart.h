/* Starting the process anew, before any of its own code has run. These return only if that fails. */
#ifndef NVFIND_AUDIT_RESTART_H
#define NVFIND_AUDIT_RESTART_H

#include "runtime.h"

/* With so many bytes of static TLS beyond the user's own setting. */
void restart_with_room(size_t bytes);

/* With the module taken off LD_AUDIT, and a word to the user. */
void restart_unwatched(const char* reason);

/* Puts the variables back as they were, so that children do not inherit the room. Returns that room. */
size_t undo_restart(void);

/* Whether the loader has the setting that `restart_with_room` uses. */
bool can_get_room(void);

#endif

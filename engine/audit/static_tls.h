/* With any audit module, glibc sizes the static TLS block before it has seen the program's libraries (its bug
 * 31991), so a program linked to jemalloc would not start. A large reserve for all would come out of every
 * thread's stack. So the reserve is small, and a process whose libraries need more starts anew with that
 * much. None of its own code has run by then. */
#ifndef NVFIND_AUDIT_STATIC_TLS_H
#define NVFIND_AUDIT_STATIC_TLS_H

#include <link.h>

/* After a new start, puts the variables back as they were, so that children do not inherit the reserve. */
void undo_restart(void);

/* For each library that is mapped as the process starts. It may not return. */
void make_room_for(const struct link_map* map);

#endif

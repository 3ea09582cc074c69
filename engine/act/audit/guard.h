/* What the module may safely do in this thread, now.
 *
 * A seccomp filter may kill for any system call, and a process cannot read its filters. Those that nvfind
 * itself was started under, such as a container's, are trusted. Under any other the module keeps to the calls
 * that the loader is about to make anyway: opening for reading, reading, stat, mapping and closing. */
#ifndef NVFIND_AUDIT_GUARD_H
#define NVFIND_AUDIT_GUARD_H

#include "runtime.h"

/* Why it must keep to those calls; NULL if it need not. Call it only where the loader opens files itself. */
const char* restriction(void);
/* The restriction is a filter, and not just a failure to tell. */
bool has_own_filter(void);
/* The program may have run since the last look. */
void forget_restriction(void);

/* Why no child may be started; NULL if one may. */
const char* obstacle_to_children(void);

/* Runs `work` in a child, and waits for it. The child has our memory, its own copy of the descriptors and of
 * the limits, and all signals blocked. The program's SIGCHLD and `wait` see nothing of it. Returns 0, or
 * minus an errno. */
long run_apart(void (*work)(void*), void* argument);

#endif

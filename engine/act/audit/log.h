/* The records that `nvfind trace` reads; act/watch/trace_log.hpp has their format. They go through a pipe,
 * which no full disk and no limit on files can stop. A process writes none until it asks for a name of the
 * catalog's. */
#ifndef NVFIND_AUDIT_LOG_H
#define NVFIND_AUDIT_LOG_H

#include "state.h"

void log_search(const char* name, const Object* asker);
/* A path that the search is about to try, if something is there. `rule` is one of LA_SER_*. */
void log_try(const char* path, unsigned rule);
/* The load may fail before it comes to a name of the catalog's. */
void log_need(void);
void log_open(Object* object);
/* The process is about to start anew, and will say all again. */
void log_restart(void);
/* The process goes on without the module. */
void log_unwatched(const char* reason);

#endif

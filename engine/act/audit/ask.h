/* The engine runs in a process of its own, so that nothing of it is ever in the program's. */
#ifndef NVFIND_AUDIT_ASK_H
#define NVFIND_AUDIT_ASK_H

#include "state.h"

/* Asks what to give for a name. Returns fields in threes, up to an empty one: a name, the path to give for it
 * or nothing, and a line to say or nothing. They last until the next call. If it cannot ask, it says why, and
 * they are empty. */
const char* ask_engine(const char* name, const Object* asker);

#endif

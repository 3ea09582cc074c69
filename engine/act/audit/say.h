/* Lines for the user. Descriptor 2 may be the program's data by now, or a pipe that its parent parses, so a
 * line is written only while that is the very stream that nvfind was started with. */
#ifndef NVFIND_AUDIT_SAY_H
#define NVFIND_AUDIT_SAY_H

#include "runtime.h"

/* The parts, up to a NULL, as one line that starts with "nvfind: ". A process says each line once. */
void say_parts(const char* const* parts);
#define SAY(...) say_parts((const char* const[]){__VA_ARGS__, NULL})

/* A process that starts anew comes to the same lines again, and must skip so many. */
extern size_t lines_said;
extern size_t lines_to_skip;

#endif

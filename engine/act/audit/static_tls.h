/* With any audit module, glibc sizes the static TLS block before it has seen the program's libraries (its bug
 * 31991). Their data then comes out of what is kept for dlopen, so a program linked to jemalloc would not
 * start. A reserve for all would come out of every thread's stack. So there is none, and a process whose
 * libraries need room starts anew with just that much. */
#ifndef NVFIND_AUDIT_STATIC_TLS_H
#define NVFIND_AUDIT_STATIC_TLS_H

#include <link.h>

/* What an earlier start of this process has asked for. */
extern size_t static_room;

/* For the program, and each library that is mapped as it starts. It may not return. */
void make_room_for(const struct link_map* map);

#endif

/* Facts about a file that the loader has mapped and not yet relocated. */
#ifndef NVFIND_AUDIT_DYNAMIC_H
#define NVFIND_AUDIT_DYNAMIC_H

#include <link.h>

#include "runtime.h"

bool defines(const struct link_map* map, const char* name);

bool needs_any(const struct link_map* map, bool (*is_wanted)(const char* name));

/* Zeroed if it has none. */
Elf64_Phdr tls_segment(const struct link_map* map);

/* Calls `note` for each relocation that takes a library's thread-local data into the static block. The name
 * is NULL for the file's own data. The loader insists on some of them, and does the rest if there is room. */
void each_static_use(const struct link_map* map, void (*note)(const char* name, bool insists));

#endif

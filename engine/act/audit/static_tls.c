#include "static_tls.h"

#include "dynamic.h"
#include "restart.h"

enum {
  own_share = 288,      /* What glibc adds for an audit module's libc, which we do not have. */
  block_alignment = 64, /* That of the thread's own data, which the block cannot exceed later. */
  tolerated = 512,      /* Where there is no more room to be had, so much may come out of dlopen's. */
};

typedef struct Library {
  struct Library* next;
  const struct link_map* map;
  bool is_insisted_on;
  bool is_counted;
} Library;

/* A variable that one file takes from another. */
typedef struct Import {
  struct Import* next;
  const char* name;
  bool insists;
} Import;

size_t static_room = 0;
static size_t needed = 0;
static size_t padding = 0; /* The most that alignment can add to it. */
static bool is_misaligned = false;
static Library* libraries = NULL; /* The newest first. */
static Import* imports = NULL;

static void count_library(Library* library, bool insists) {
  /* The program's own data is in the block from the start. */
  if (library->map->l_name[0] == '\0' || library->is_insisted_on || (library->is_counted && !insists)) return;
  const Elf64_Phdr segment = tls_segment(library->map);
  const size_t alignment = segment.p_align > 0 ? segment.p_align : 1;
  /* CUDA's runtime aligns its data to a page, and is content with memory from the heap. */
  is_misaligned |= insists && alignment > block_alignment;
  if (!library->is_counted && alignment <= block_alignment) {
    needed += (segment.p_memsz + alignment - 1) / alignment * alignment;
    padding += alignment;
  }
  library->is_counted = true;
  library->is_insisted_on = insists;
}

static void note_use(const char* name, bool insists) {
  if (name == NULL) {
    count_library(libraries, insists);
    return;
  }
  for (Library* library = libraries; library != NULL; library = library->next) {
    if (defines(library->map, name)) count_library(library, insists);
  }
  Import* import = take(sizeof *import);
  if (import == NULL) return;
  *import = (Import){imports, name, insists};
  imports = import;
}

void make_room_for(const struct link_map* map) {
  Library* library = take(sizeof *library);
  if (library == NULL) return;
  *library = (Library){.next = libraries, .map = map};
  libraries = library;
  for (const Import* import = imports; import != NULL; import = import->next) {
    if (defines(map, import->name)) count_library(library, import->insists);
  }
  each_static_use(map, note_use);

  /* The loader would get this allocator's data from the allocator itself, without end. */
  if (!library->is_insisted_on && defines(map, "malloc") && tls_segment(map).p_memsz > 0)
    restart_unwatched("its malloc keeps thread-local data on the heap");
  if (is_misaligned) restart_unwatched("its thread-local data is aligned to more than 64 bytes");
  is_misaligned = false;
  if (needed <= own_share + static_room) return;
  if (can_get_room()) {
    restart_with_room(needed + padding - own_share);
  } else if (needed > tolerated) {
    restart_unwatched("this glibc has no room for its thread-local data beside an audit module");
  }
  static_room = needed - own_share; /* It has not started anew, and may do well as it is. */
}

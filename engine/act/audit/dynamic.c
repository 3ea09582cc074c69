#include "dynamic.h"

#include <elf.h>
#include <fcntl.h>

#if defined(__x86_64__)
enum { static_relocation = R_X86_64_TPOFF64, descriptor_relocation = R_X86_64_TLSDESC };
#else
enum { static_relocation = R_AARCH64_TLS_TPREL, descriptor_relocation = R_AARCH64_TLSDESC };
#endif

static Elf64_Xword value_of(const struct link_map* map, Elf64_Sxword tag) {
  for (const Elf64_Dyn* item = map->l_ld; item != NULL && item->d_tag != DT_NULL; ++item) {
    if (item->d_tag == tag) return item->d_un.d_val;
  }
  return 0;
}

/* The loader has added the base to an address, unless the dynamic section is read-only. */
static const void* table_of(const struct link_map* map, Elf64_Sxword tag) {
  const Elf64_Addr address = value_of(map, tag);
  return (const void*)(address != 0 && address < map->l_addr ? address + map->l_addr : address);
}

/* The range of the symbol table that can hold this name, by either kind of hash table. */
static void symbols_for(const struct link_map* map, const char* name, size_t* first, size_t* end) {
  /* Four words, a filter of table[2] double words, table[0] buckets, and the chains from symbol table[1]. */
  const Elf64_Word* table = table_of(map, DT_GNU_HASH);
  if (table == NULL) {
    table = table_of(map, DT_HASH);
    *end = table != NULL ? table[1] : 0;
    return;
  }
  const Elf64_Word* buckets = table + 4 + (2 * (size_t)table[2]);
  Elf64_Word hash = 5381;
  for (const char* c = name; *c != '\0'; ++c) hash = (hash * 33) + (unsigned char)*c;
  *first = *end = table[0] != 0 ? buckets[hash % table[0]] : 0;
  for (bool is_last = *first == 0; !is_last; ++*end)
    is_last = (buckets[table[0] + *end - table[1]] & 1U) != 0;
}

bool defines(const struct link_map* map, const char* name) {
  const Elf64_Sym* symbols = table_of(map, DT_SYMTAB);
  const char* names = table_of(map, DT_STRTAB);
  size_t first = 0;
  size_t end = 0;
  symbols_for(map, name, &first, &end);
  for (size_t i = first; symbols != NULL && names != NULL && i < end; ++i) {
    if (symbols[i].st_shndx != SHN_UNDEF && same(names + symbols[i].st_name, name)) return true;
  }
  return false;
}

bool needs_any(const struct link_map* map, bool (*is_wanted)(const char* name)) {
  const char* names = table_of(map, DT_STRTAB);
  for (const Elf64_Dyn* item = map->l_ld; names != NULL && item->d_tag != DT_NULL; ++item) {
    if (item->d_tag == DT_NEEDED && is_wanted(names + item->d_un.d_val)) return true;
  }
  return false;
}

/* From the file: only the loader knows where its headers are mapped. */
Elf64_Phdr tls_segment(const struct link_map* map) {
  enum { most_segments = 32 };
  Elf64_Ehdr header;
  Elf64_Phdr segments[most_segments];
  const long file = SYSTEM(openat, AT_FDCWD, map->l_name, O_RDONLY | O_CLOEXEC);
  if (file < 0) return (Elf64_Phdr){0};
  const bool has_header = SYSTEM(pread64, file, &header, sizeof header) == (long)sizeof header;
  const long size = has_header ? SYSTEM(pread64, file, segments, sizeof segments, header.e_phoff) : 0;
  SYSTEM(close, file);
  for (long i = 0; i < size / (long)sizeof segments[0] && i < header.e_phnum; ++i) {
    if (segments[i].p_type == PT_TLS) return segments[i];
  }
  return (Elf64_Phdr){0};
}

static void each_use_in(const struct link_map* map, const Elf64_Rela* relocations, size_t first, size_t bytes,
                        void (*note)(const char*, bool)) {
  const Elf64_Sym* symbols = table_of(map, DT_SYMTAB);
  const char* names = table_of(map, DT_STRTAB);
  if (relocations == NULL || symbols == NULL || names == NULL) return;
  for (size_t i = first; i < bytes / sizeof *relocations; ++i) {
    const size_t type = ELF64_R_TYPE(relocations[i].r_info);
    if (type != static_relocation && type != descriptor_relocation) continue;
    const size_t symbol = ELF64_R_SYM(relocations[i].r_info);
    const bool is_own = symbol == 0 || symbols[symbol].st_shndx != SHN_UNDEF;
    note(is_own ? NULL : names + symbols[symbol].st_name, type == static_relocation);
  }
}

void each_static_use(const struct link_map* map, void (*note)(const char* name, bool insists)) {
  /* The relative ones come first, and are most of them. */
  each_use_in(map, table_of(map, DT_RELA), value_of(map, DT_RELACOUNT), value_of(map, DT_RELASZ), note);
  each_use_in(map, table_of(map, DT_JMPREL), 0, value_of(map, DT_PLTRELSZ), note);
}

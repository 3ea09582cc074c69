#include "static_tls.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "log.h"

#define TUNABLES "GLIBC_TUNABLES="
#define TUNABLE_NAME "glibc.rtld.optional_static_tls"
#define TUNABLE TUNABLE_NAME "="
#if defined(__x86_64__)
#define STATIC_RELOCATION R_X86_64_TPOFF64
#else
#define STATIC_RELOCATION R_AARCH64_TLS_TPREL
#endif
#define MODULE_NAME "/libnvfind-audit.so"

enum {
  own_share = 288,      /* What glibc adds for an audit module's libc, which we do not have. */
  block_alignment = 64, /* That of the thread's own data, which the block cannot exceed later. */
  slack = 2048,
  fixed_reserve = 1024, /* Without the tunable, libraries may have most of what glibc keeps for dlopen. */
  most_restarts = 32,
};

static size_t needed = 0;
static size_t reserved = 0;
static size_t restarts = 0;

/* What the user's own tunable, or glibc's default, leaves to dlopen. */
static size_t users_reserve(void) {
  const char* text = setting('R', NULL);
  return text != NULL ? read_number(&text) : 0;
}

static size_t tunables_reserve(void) {
  char** const variable = find_variable(TUNABLES);
  size_t value = 0;
  for (const char* c = variable != NULL ? *variable : ""; *c != '\0'; ++c) {
    const char* number = after(c, TUNABLE);
    if (number != NULL) value = read_number(&number);
  }
  return value;
}

/* glibc has it from 2.32, and RHEL 8's 2.28 has it too. So the loader's own text is asked, not its version.
 */
static bool search_loader_for_tunable(void) {
  const Elf64_Ehdr* header = (const Elf64_Ehdr*)state.loader;
  const Elf64_Phdr* segments = (const Elf64_Phdr*)(state.loader + header->e_phoff);
  for (const Elf64_Phdr* segment = segments; segment < segments + header->e_phnum; ++segment) {
    if (segment->p_type != PT_LOAD || (segment->p_flags & PF_R) == 0) continue;
    const char* bytes = state.loader + segment->p_vaddr;
    for (size_t i = 0; i + sizeof TUNABLE_NAME <= segment->p_filesz; ++i) {
      if (bytes[i] == TUNABLE_NAME[0] && after(bytes + i, TUNABLE_NAME) != NULL) return true;
    }
  }
  return false;
}

/* Few programs have enough thread-local data to need this. It sets `reserved` right if the answer is no. */
static bool has_tunable(void) {
  static enum { unknown, no, yes } answer = unknown;
  if (answer != unknown) return answer == yes;
  /* A loader that was itself started as the program cannot start anew, whatever it has. */
  answer = state.loader == NULL || search_loader_for_tunable() ? yes : no;
  if (answer == no) reserved = fixed_reserve;
  return answer == yes;
}

void undo_restart(void) {
  const size_t value = tunables_reserve();
  reserved = own_share + (value > users_reserve() ? value - users_reserve() : 0);
  const char* text = state.settings[0] == 'Z' ? state.settings + 1 : NULL;
  char** const tunables = find_variable(TUNABLES);
  if (text == NULL || tunables == NULL) return;
  restarts = read_number(&text);
  ++text;
  state.lines_to_skip = read_number(&text);
  ++text;
  const size_t old_length = read_number(&text);
  char** const own = find_variable(SETTINGS_VARIABLE);
  char* settings = joined(SETTINGS_VARIABLE, after(*own, SETTINGS_VARIABLE) + length_of(state.settings) + 1);
  char* old_tunables = joined(*tunables, "");
  if (settings == NULL || old_tunables == NULL || old_length > length_of(old_tunables)) return;
  old_tunables[old_length] = '\0';
  *tunables = old_tunables;
  *own = settings;
}

static bool is_this_program(const char* path) {
  struct stat given;
  struct stat own;
  return SYSTEM(newfstatat, AT_FDCWD, path, &given) == 0 &&
         SYSTEM(newfstatat, AT_FDCWD, "/proc/self/exe", &own) == 0 && given.st_dev == own.st_dev &&
         given.st_ino == own.st_ino;
}

/* By the path that it was started by, so that its name stays. `changed` are fields that replace variables.
 * An empty value removes one: old loaders take an empty LD_AUDIT for a reason to size the block early. */
static void start_anew(const Buffer* changed) {
  size_t count = 0;
  while (state.variables[count] != NULL) ++count;
  const char** variables = take((count + 3) * sizeof(char*));
  if (variables == NULL || changed->failed || state.loader == NULL) return;
  for (size_t i = 0; i < count; ++i) variables[i] = state.variables[i];
  for (const char* field = changed->bytes; field < changed->bytes + changed->size;
       field = next_field(next_field(field))) {
    char** const old = find_variable(field);
    const size_t place = old != NULL ? (size_t)(old - state.variables) : count++;
    variables[place] = joined(field, next_field(field));
    if (next_field(field)[0] != '\0') continue;
    variables[place] = variables[--count];
    variables[count] = NULL;
  }
  log_restart();
  char** arguments = state.arguments;
  if (is_this_program(state.started_as)) SYSTEM(execve, state.started_as, arguments, variables);
  /* The kernel has put a script's interpreter, and perhaps an option, before the script. */
  for (int i = 1; i <= 2 && arguments[i - 1] != NULL && arguments[i] != NULL; ++i) {
    if (same(arguments[i], state.started_as)) SYSTEM(execve, state.started_as, arguments + i, variables);
  }
  SYSTEM(execve, "/proc/self/exe", arguments, variables);
}

static void restart_with_room(void) {
  char** const tunables = find_variable(TUNABLES);
  const char* old = tunables != NULL ? after(*tunables, TUNABLES) : "";
  Buffer changed = {0};
  put_field(&changed, TUNABLES);
  put_text(&changed, old);
  put_text(&changed, old[0] != '\0' ? ":" TUNABLE : TUNABLE);
  put_number(&changed, users_reserve() + needed + slack);
  put_field(&changed, "");
  put_field(&changed, SETTINGS_VARIABLE);
  const size_t numbers[] = {restarts + 1, state.lines_said, length_of(TUNABLES) + length_of(old)};
  for (size_t i = 0; i < 3; ++i) {
    put_text(&changed, i == 0 ? "Z" : ",");
    put_number(&changed, numbers[i]);
  }
  put_text(&changed, "\n");
  put_field(&changed, after(*find_variable(SETTINGS_VARIABLE), SETTINGS_VARIABLE));
  start_anew(&changed);
  release(&changed);
}

static void restart_without_us(void) {
  char** const modules = find_variable("LD_AUDIT=");
  if (modules == NULL) return;
  Buffer changed = {0};
  put_field(&changed, "LD_AUDIT=");
  const char* element = after(*modules, "LD_AUDIT=");
  for (const char* c = element; *c != '\0'; ++c) {
    const char* rest = after(c, MODULE_NAME);
    if (rest != NULL && (*rest == ':' || *rest == '\0')) element = rest + (*rest == ':');
    if (*c != ':' || c < element) continue;
    put_bytes(&changed, element, (size_t)(c + 1 - element));
    element = c + 1;
  }
  put_field(&changed, element);
  say("nvfind: this program's thread-local data does not allow an audit module, so it runs without nvfind\n");
  start_anew(&changed);
  release(&changed);
}

/* From the file: only the loader knows where its headers are mapped. */
static Elf64_Phdr tls_segment(const char* path) {
  enum { most_segments = 32 };
  Elf64_Ehdr header;
  Elf64_Phdr segments[most_segments];
  const long file = SYSTEM(openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return (Elf64_Phdr){0};
  const bool has_header = SYSTEM(pread64, file, &header, sizeof header) == (long)sizeof header;
  const long size = has_header ? SYSTEM(pread64, file, segments, sizeof segments, header.e_phoff) : 0;
  SYSTEM(close, file);
  for (long i = 0; i < size / (long)sizeof segments[0] && i < header.e_phnum; ++i) {
    if (segments[i].p_type == PT_TLS) return segments[i];
  }
  return (Elf64_Phdr){0};
}

/* The loader has added the base to an address, unless the dynamic section is read-only. */
static const void* table_at(const struct link_map* map, Elf64_Addr address) {
  return (const void*)(address < map->l_addr ? address + map->l_addr : address);
}

/* Only such a relocation, for data of its own, makes the loader insist on the static block. */
static bool needs_static_block(const struct link_map* map) {
  const Elf64_Rela* relocations = NULL;
  const Elf64_Sym* symbols = NULL;
  size_t count = 0;
  for (const Elf64_Dyn* item = map->l_ld; item->d_tag != DT_NULL; ++item) {
    if (item->d_tag == DT_RELA) relocations = table_at(map, item->d_un.d_ptr);
    if (item->d_tag == DT_SYMTAB) symbols = table_at(map, item->d_un.d_ptr);
    if (item->d_tag == DT_RELASZ) count = item->d_un.d_val / sizeof *relocations;
  }
  for (size_t i = 0; relocations != NULL && symbols != NULL && i < count; ++i) {
    const size_t symbol = ELF64_R_SYM(relocations[i].r_info);
    if (ELF64_R_TYPE(relocations[i].r_info) == STATIC_RELOCATION &&
        (symbol == 0 || symbols[symbol].st_shndx != SHN_UNDEF))
      return true;
  }
  return false;
}

/* The range of the symbol table that can hold this name, by either kind of hash table. */
static void symbols_for(const struct link_map* map, const char* name, size_t* first, size_t* end) {
  for (const Elf64_Dyn* item = map->l_ld; item->d_tag != DT_NULL; ++item) {
    if (item->d_tag == DT_HASH) *end = ((const Elf64_Word*)table_at(map, item->d_un.d_ptr))[1];
    if (item->d_tag != DT_GNU_HASH) continue;
    /* Four words, a filter of table[2] double words, table[0] buckets, and the chains from symbol table[1].
     */
    const Elf64_Word* table = table_at(map, item->d_un.d_ptr);
    const Elf64_Word* buckets = table + 4 + (2 * (size_t)table[2]);
    Elf64_Word hash = 5381;
    for (const char* c = name; *c != '\0'; ++c) hash = (hash * 33) + (unsigned char)*c;
    *first = *end = table[0] != 0 ? buckets[hash % table[0]] : 0;
    for (bool is_last = *first == 0; !is_last; ++*end)
      is_last = (buckets[table[0] + *end - table[1]] & 1U) != 0;
    return;
  }
}

static bool defines(const struct link_map* map, const char* name) {
  const Elf64_Sym* symbols = NULL;
  const char* names = NULL;
  for (const Elf64_Dyn* item = map->l_ld; item->d_tag != DT_NULL; ++item) {
    if (item->d_tag == DT_SYMTAB) symbols = table_at(map, item->d_un.d_ptr);
    if (item->d_tag == DT_STRTAB) names = table_at(map, item->d_un.d_ptr);
  }
  size_t first = 0;
  size_t end = 0;
  symbols_for(map, name, &first, &end);
  for (size_t i = first; symbols != NULL && names != NULL && i < end; ++i) {
    if (symbols[i].st_shndx != SHN_UNDEF && same(names + symbols[i].st_name, name)) return true;
  }
  return false;
}

void make_room_for(const struct link_map* map) {
  const Elf64_Phdr segment = tls_segment(map->l_name);
  /* The loader would get this allocator's data from the allocator itself, without end. */
  if (segment.p_memsz > 0 && defines(map, "malloc") && !needs_static_block(map)) restart_without_us();
  const bool is_aligned = segment.p_align <= block_alignment;
  /* CUDA's runtime aligns its data to a page, and is content with memory from the heap. */
  if (!is_aligned && !needs_static_block(map)) return;
  needed += segment.p_memsz + segment.p_align;
  if (needed <= reserved && needed <= fixed_reserve && is_aligned) return;
  const bool can_grow = has_tunable() && restarts < most_restarts;
  if (needed <= reserved && is_aligned) return;
  if (is_aligned && can_grow) {
    restart_with_room();
  } else {
    restart_without_us();
  }
  reserved = needed + slack; /* It could not start anew, and may do well as it is. */
}

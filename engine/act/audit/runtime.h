/* What the audit module has in place of a C library: a second libc would cost every child a third more time.
 */
#ifndef NVFIND_AUDIT_RUNTIME_H
#define NVFIND_AUDIT_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>

enum { longest_path = 4096 };

/* A failure is minus its errno. Arguments that are left out are 0. */
#define SYSTEM(name, ...) SYSTEM_WITH(SYS_##name, __VA_ARGS__, 0, 0, 0, 0, 0, 0)
#define SYSTEM_WITH(number, a, b, c, d, e, f, ...) \
  system_call(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f))
long system_call(long number, long a, long b, long c, long d, long e, long f);

/* `clone`, with a child that ends when `work` returns. */
long start_child(unsigned long flags, char* stack_top, void (*work)(void*), void* argument);

void* memcpy(void* to, const void* from, size_t size);
size_t length_of(const char* text);
bool same(const char* a, const char* b);
/* What follows `start` in `text`; NULL if it does not start so. */
const char* after(const char* text, const char* start);
/* NULL if it is not there. */
const char* find_text(const char* text, const char* part);
/* For what a system call has returned. */
const char* error_text(long result);
const char* last_part(const char* path);
/* Moves `*text` past the number, which may be hexadecimal after "0x". */
size_t read_number(const char** text);

static inline const char* next_field(const char* field) { return field + length_of(field) + 1; }

/* Zeroed pages; NULL if there are none. */
char* map_pages(size_t size, bool shared);
/* Zeroed memory that is never freed; NULL if there is none. */
void* take(size_t size);
/* The two texts as one, in such memory. */
char* joined(const char* first, const char* second);

/* Bytes that grow. After a failure it holds nothing, and stays so. */
typedef struct {
  char* bytes;
  size_t size;
  size_t room;
  bool failed;
} Buffer;

void put_bytes(Buffer* buffer, const char* bytes, size_t size);
void put_text(Buffer* buffer, const char* text);
void put_number(Buffer* buffer, size_t number);
/* The text and a NUL. */
void put_field(Buffer* buffer, const char* text);
/* The same for a path, made absolute. */
void put_path(Buffer* buffer, const char* path);
/* The same for what a link holds; an empty field if it cannot be read. */
void put_link(Buffer* buffer, const char* link);
/* All of a file. Returns 0, or minus an errno. */
long put_file(Buffer* buffer, const char* path);
uint64_t hash_of(const Buffer* buffer);
void release(Buffer* buffer);

#endif

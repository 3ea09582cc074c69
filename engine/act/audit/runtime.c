#include "runtime.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>

#include "protocol.h"

/* The compiler may call these two of its own accord. */
void* memcpy(void* to, const void* from, size_t size) {
  for (size_t i = 0; i < size; ++i) ((volatile char*)to)[i] = ((const char*)from)[i];
  return to;
}

void* memset(void* to, int byte, size_t size) {
  for (size_t i = 0; i < size; ++i) ((volatile char*)to)[i] = (char)byte;
  return to;
}

#if defined(__x86_64__)

long system_call(long number, long a, long b, long c, long d, long e, long f) {
  register long r10 __asm__("r10") = d;
  register long r8 __asm__("r8") = e;
  register long r9 __asm__("r9") = f;
  __asm__ volatile("syscall"
                   : "+a"(number)
                   : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                   : "rcx", "r11", "memory");
  return number;
}

long start_child(unsigned long flags, char* stack_top, void (*work)(void*), void* argument) {
  register void (*r12)(void*) __asm__("r12") = work;
  register void* r13 __asm__("r13") = argument;
  long result = SYS_clone;
  __asm__ volatile(
      "syscall\n test %%rax, %%rax\n jnz 1f\n"
      "mov %%r13, %%rdi\n call *%%r12\n"
      "mov %[exit], %%eax\n xor %%edi, %%edi\n syscall\n 1:"
      : "+a"(result)
      : "D"(flags), "S"(stack_top), "r"(r12), "r"(r13), [exit] "i"(SYS_exit)
      : "rcx", "r11", "memory");
  return result;
}

#elif defined(__aarch64__)

long system_call(long number, long a, long b, long c, long d, long e, long f) {
  register long x8 __asm__("x8") = number;
  register long x0 __asm__("x0") = a;
  register long x1 __asm__("x1") = b;
  register long x2 __asm__("x2") = c;
  register long x3 __asm__("x3") = d;
  register long x4 __asm__("x4") = e;
  register long x5 __asm__("x5") = f;
  __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
  return x0;
}

long start_child(unsigned long flags, char* stack_top, void (*work)(void*), void* argument) {
  register long x8 __asm__("x8") = SYS_clone;
  register long x0 __asm__("x0") = (long)flags;
  register char* x1 __asm__("x1") = stack_top;
  register void (*x19)(void*) __asm__("x19") = work;
  register void* x20 __asm__("x20") = argument;
  __asm__ volatile(
      "svc 0\n cbnz x0, 1f\n"
      "mov x0, x20\n blr x19\n"
      "mov x8, %[exit]\n mov x0, 0\n svc 0\n 1:"
      : "+r"(x0)
      : "r"(x8), "r"(x1), "r"(x19), "r"(x20), [exit] "i"(SYS_exit)
      : "memory");
  return x0;
}

#endif

size_t length_of(const char* text) {
  size_t length = 0;
  while (text[length] != '\0') ++length;
  return length;
}

const char* after(const char* text, const char* start) {
  for (; *start != '\0'; ++start, ++text) {
    if (*text != *start) return NULL;
  }
  return text;
}

bool same(const char* a, const char* b) {
  const char* rest = after(a, b);
  return rest != NULL && *rest == '\0';
}

const char* last_part(const char* path) {
  const char* part = path;
  for (; *path != '\0'; ++path) {
    if (*path == '/') part = path + 1;
  }
  return part;
}

const char* find_text(const char* text, const char* part) {
  for (; *text != '\0'; ++text) {
    if (after(text, part) != NULL) return text;
  }
  return NULL;
}

const char* error_text(long result) {
  switch (-result) {
    case ENOENT:
      return "no such file";
    case EPERM:
    case EACCES:
      return "permission denied";
    case EAGAIN:
      return "the limit of processes is reached";
    case ENOMEM:
      return "there is not enough memory";
    case ENFILE:
    case EMFILE:
      return "too many files are open";
    default:
      return "the system refuses";
  }
}

size_t read_number(const char** text) {
  const char* hexadecimal = after(*text, "0x");
  const size_t base = hexadecimal != NULL ? 16 : 10;
  size_t number = 0;
  for (*text = hexadecimal != NULL ? hexadecimal : *text;; ++*text) {
    const char c = **text;
    const size_t digit = c >= '0' && c <= '9' ? (size_t)(c - '0') : (size_t)((c | ' ') - 'a') + 10;
    if (digit >= base || (digit < 10 && c > '9')) return number;
    number = number * base + digit;
  }
}

char* map_pages(size_t size, bool shared) {
  const long address = SYSTEM(mmap, 0, size, PROT_READ | PROT_WRITE,
                              MAP_ANONYMOUS | MAP_NORESERVE | (shared ? MAP_SHARED : MAP_PRIVATE), -1);
  return address < 0 ? NULL : (char*)address;
}

void* take(size_t size) {
  enum { chunk = 1 << 16 };
  static _Alignas(16) char first[chunk];
  static char* next = first;
  static size_t left = chunk;
  size = (size + 15) & ~(size_t)15;
  if (size > left) {
    char* more = map_pages(size + chunk, false);
    if (more == NULL) return NULL;
    next = more;
    left = size + chunk;
  }
  left -= size;
  next += size;
  return next - size;
}

char* joined(const char* first, const char* second) {
  const size_t head = length_of(first);
  const size_t tail = length_of(second);
  char* text = take(head + tail + 1);
  if (text != NULL) memcpy((char*)memcpy(text, first, head) + head, second, tail);
  return text;
}

/* Room for `more` bytes at the end; NULL if there is none. */
static char* room_for(Buffer* buffer, size_t more) {
  if (buffer->failed) return NULL;
  if (buffer->size + more > buffer->room) {
    const size_t room = 2 * (buffer->size + more + longest_path);
    const Buffer larger = {map_pages(room, false), buffer->size, room, false};
    if (larger.bytes != NULL) memcpy(larger.bytes, buffer->bytes, buffer->size);
    release(buffer);
    *buffer = larger.bytes != NULL ? larger : (Buffer){.failed = true};
  }
  return buffer->failed ? NULL : buffer->bytes + buffer->size;
}

void put_bytes(Buffer* buffer, const char* bytes, size_t size) {
  char* end = size > 0 ? room_for(buffer, size) : NULL;
  if (end == NULL) return;
  memcpy(end, bytes, size);
  buffer->size += size;
}

void put_text(Buffer* buffer, const char* text) { put_bytes(buffer, text, length_of(text)); }

void put_number(Buffer* buffer, size_t number) {
  if (number >= 10) put_number(buffer, number / 10);
  put_bytes(buffer, &"0123456789"[number % 10], 1);
}

void put_field(Buffer* buffer, const char* text) { put_bytes(buffer, text, length_of(text) + 1); }

void put_path(Buffer* buffer, const char* path) {
  char* end = path[0] == '/' || path[0] == '\0' ? NULL : room_for(buffer, longest_path);
  const long size = end != NULL ? SYSTEM(getcwd, end, longest_path) : 0;
  if (size > 0) {
    end[size - 1] = '/';
    buffer->size += (size_t)size;
  }
  put_field(buffer, path);
}

void put_link(Buffer* buffer, const char* link) {
  char* end = room_for(buffer, longest_path);
  const long size = end != NULL ? SYSTEM(readlinkat, AT_FDCWD, link, end, longest_path) : 0;
  if (size > 0) buffer->size += (size_t)size;
  put_field(buffer, "");
}

long put_file(Buffer* buffer, const char* path) {
  const long file = SYSTEM(openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return file;
  long got = 1;
  while (got > 0) {
    char* end = room_for(buffer, longest_path);
    got = end != NULL ? SYSTEM(read, file, end, longest_path) : -ENOMEM;
    if (got > 0) buffer->size += (size_t)got;
  }
  SYSTEM(close, file);
  return got;
}

uint64_t hash_of(const Buffer* buffer) {
  uint64_t hash = 1;
  for (size_t i = 0; i < buffer->size; ++i) hash = mixed(hash, (unsigned char)buffer->bytes[i]);
  return hash;
}

void release(Buffer* buffer) {
  if (buffer->bytes != NULL) SYSTEM(munmap, buffer->bytes, buffer->room);
  *buffer = (Buffer){0};
}

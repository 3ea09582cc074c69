// The parts of the generated files that are the same for every library.
#pragma once

#include <string_view>

namespace nvfind {

inline constexpr std::string_view lazy_header = R"c(/* Written by `nvfind lazy`. Do not edit. */
#ifndef NVFIND_LAZY_H
#define NVFIND_LAZY_H

#ifdef _WIN32
#define NVFIND_LAZY_HIDDEN
#else
#define NVFIND_LAZY_HIDDEN __attribute__((visibility("hidden")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Whether one of the lazy libraries is there. This loads it, and the answer never changes. */
NVFIND_LAZY_HIDDEN int nvfind_lazy_available(const char* library);
/* Why it is not, with the fix, in several lines; NULL if it is there. */
NVFIND_LAZY_HIDDEN const char* nvfind_lazy_why_not(const char* library);

#ifdef __cplusplus
}
#endif

#endif
)c";

inline constexpr std::string_view lazy_source_start =
    R"c(/* Written by `nvfind lazy`. Do not edit. It compiles as C or as C++. */
#include "nvfind_lazy.h"

#include <ctype.h>
#include <errno.h>
#include <nvfind/nvfind.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

)c";

inline constexpr std::string_view lazy_source_binding = R"c(
/* Each function jumps through its slot. That first leads to nvfind_lazy_enter, which has nvfind_lazy_bind fill it in.
 * No lock is taken, since a call may come from a constructor, which holds the loader's. */
typedef void (*lazy_code)(void);
enum { LAZY_STATUS, LAZY_FATAL, LAZY_HARMLESS, LAZY_REASON, LAZY_POINTER };

#ifdef __cplusplus
extern "C" {
#endif
NVFIND_LAZY_HIDDEN void nvfind_lazy_enter(void);
NVFIND_LAZY_HIDDEN lazy_code nvfind_lazy_bind(lazy_code* slot);
#define LAZY_SLOT(number, library, failure, name) nvfind_lazy_enter,
NVFIND_LAZY_HIDDEN extern lazy_code nvfind_lazy_slots[];
__attribute__((used)) lazy_code nvfind_lazy_slots[] = {LAZY_FUNCTIONS(LAZY_SLOT)};
#ifdef __cplusplus
}
#endif

#define LAZY_FUNCTION(number, library, failure, name) {library, LAZY_##failure, name},
static const struct {
  unsigned short library;
  unsigned char failure;
  char name[LAZY_LONGEST_NAME + 1];
} lazy_functions[] = {LAZY_FUNCTIONS(LAZY_FUNCTION)};

#define LAZY_STATUSES(number, entry, request, absent, too_old) \
  static int lazy_absent_##number(void) { return absent; }    \
  static int lazy_too_old_##number(void) { return too_old; }
LAZY_LIBRARIES(LAZY_STATUSES)
#define LAZY_LIBRARY(number, entry, request, absent, too_old) {entry, lazy_absent_##number, lazy_too_old_##number},
static const struct {
  const char* entry;
  int (*absent)(void);
  int (*too_old)(void);
} lazy_libraries[] = {LAZY_LIBRARIES(LAZY_LIBRARY)};
#define LAZY_REQUEST(number, entry, request, absent, too_old) request,
static const char* const lazy_requests[] = {LAZY_LIBRARIES(LAZY_REQUEST)};

#define LAZY_COUNT(array) (sizeof(array) / sizeof *(array))
#define LAZY_GET(place) __atomic_load_n(&(place), __ATOMIC_ACQUIRE)
#define LAZY_PUT(place, value) __atomic_store_n(&(place), value, __ATOMIC_RELEASE)
#define LAZY_CLAIM(place, expected, value) \
  __atomic_compare_exchange_n(&(place), &(expected), value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)

typedef struct {
  nvfind_plan* plan;
  nvfind_error* error;
} lazy_outcome;

static lazy_outcome* lazy_outcomes[LAZY_COUNT(lazy_libraries)];
static const char* lazy_last_lack[LAZY_COUNT(lazy_libraries)];
static char* lazy_lacks[LAZY_COUNT(lazy_functions)];

/* Of threads that race, the first to finish decides. */
static const lazy_outcome* lazy_open(size_t library) {
  static const lazy_outcome no_memory = {NULL, NULL};
  lazy_outcome* known = LAZY_GET(lazy_outcomes[library]);
  lazy_outcome* own = known != NULL ? NULL : (lazy_outcome*)calloc(1, sizeof *own);
  if (own == NULL) return known != NULL ? known : &no_memory;
  nvfind_load_one_of(lazy_requests, LAZY_COUNT(lazy_requests), library, LAZY_CUDA, lazy_outcomes, &own->plan, &own->error);
  if (LAZY_CLAIM(lazy_outcomes[library], known, own)) return own;
  nvfind_plan_free(own->plan);
  nvfind_error_free(own->error);
  free(own);
  return known;
}

static const char* lazy_why_absent(const lazy_outcome* outcome) {
  if (outcome->plan != NULL) return NULL;
  return outcome->error != NULL ? nvfind_error_message(outcome->error) : "nvfind is out of memory";
}

static lazy_code lazy_find(size_t function) {
  const nvfind_plan* plan = lazy_open(lazy_functions[function].library)->plan;
  void* address = plan != NULL ? nvfind_symbol(nvfind_plan_result(plan, 0), lazy_functions[function].name) : NULL;
  lazy_code code;
  memcpy(&code, &address, sizeof code);
  return code;
}

/* For a library that is there, and lacks the function. */
static const char* lazy_why_lacking(size_t function, const nvfind_plan* plan) {
  const char* path = nvfind_plan_result(plan, 0)->path;
  const char* fix = "install the release that the program was built against, or a later one";
  const nvfind_warning* warning;
  char* known = LAZY_GET(lazy_lacks[function]);
  char* own;
  size_t size;
  size_t i;
  if (known != NULL) return known;
  for (i = 0; (warning = nvfind_plan_warning(plan, i)) != NULL; ++i) {
    if (warning->cause != NULL && strcmp(warning->cause->code, "older-than-built") == 0) fix = warning->fix;
  }
  size = strlen(path) + strlen(fix) + LAZY_LONGEST_NAME + 32;
  own = (char*)malloc(size);
  if (own == NULL) return "the library lacks a function";
  snprintf(own, size, "%s has no %s\n  fix: %s", path, lazy_functions[function].name, fix);
  if (LAZY_CLAIM(lazy_lacks[function], known, own)) return own;
  free(own);
  return known;
}

/* nvfind's text for a status, or NULL if the library's own function is to give it. */
__attribute__((unused)) static const char* lazy_text(size_t function, int status, lazy_code own) {
  const size_t library = lazy_functions[function].library;
  const char* text = lazy_why_absent(lazy_open(library));
  if (text == NULL && status == lazy_libraries[library].too_old()) text = LAZY_GET(lazy_last_lack[library]);
  return text == NULL && own == NULL ? "the library has no text for this status" : text;
}

#define LAZY_TELLER_REASON(number)                                       \
  static const char* lazy_tell_##number(uintptr_t status) {              \
    const lazy_code own = lazy_find(number);                             \
    const char* text = lazy_text(number, (int)status, own);              \
    return text != NULL ? text : ((const char* (*)(uintptr_t))own)(status); \
  }
#define LAZY_TELLER_POINTER(number)                                      \
  static int lazy_tell_##number(int status, const char** place) {        \
    const lazy_code own = lazy_find(number);                             \
    const char* text = lazy_text(number, status, own);                   \
    if (text == NULL) return ((int (*)(int, const char**))own)(status, place); \
    if (place != NULL) *place = text;                                    \
    return 0;                                                            \
  }
#define LAZY_TELLER(number, failure) LAZY_TELLER_##failure(number)
LAZY_TELLERS(LAZY_TELLER)

static uintptr_t lazy_do_nothing(void) { return 0; }

/* `*is_final` is cleared if each call has to come here, to note what it lacks. */
static lazy_code lazy_choose(size_t function, int* is_final) {
  const size_t library = lazy_functions[function].library;
  const lazy_outcome* outcome = lazy_open(library);
  const lazy_code own = lazy_find(function);
  const char* why;
#define LAZY_TELLS(number, failure) \
  if (function == number) return (lazy_code)lazy_tell_##number;
  LAZY_TELLERS(LAZY_TELLS)
  if (own != NULL) return own;
  if (lazy_functions[function].failure == LAZY_HARMLESS) return (lazy_code)lazy_do_nothing;
  why = outcome->plan != NULL ? lazy_why_lacking(function, outcome->plan) : lazy_why_absent(outcome);
  if (lazy_functions[function].failure == LAZY_FATAL) {
    fprintf(stderr, "nvfind: the program has called %s, which cannot report that it failed: %s\n",
            lazy_functions[function].name, why);
    abort();
  }
  if (outcome->plan == NULL) return (lazy_code)lazy_libraries[library].absent;
  *is_final = 0;
  LAZY_PUT(lazy_last_lack[library], why);
  return (lazy_code)lazy_libraries[library].too_old;
}

__attribute__((used)) lazy_code nvfind_lazy_bind(lazy_code* slot) {
  const int old_errno = errno;
  int is_final = 1;
  const lazy_code code = lazy_choose((size_t)(slot - nvfind_lazy_slots), &is_final);
  if (is_final) LAZY_PUT(*slot, code);
  errno = old_errno;
  return code;
}

const char* nvfind_lazy_why_not(const char* library) {
  size_t i;
  for (i = 0; library != NULL && i < LAZY_COUNT(lazy_libraries); ++i) {
    const char* entry = lazy_libraries[i].entry;
    size_t at = 0;
    while (entry[at] != 0 && tolower((unsigned char)entry[at]) == tolower((unsigned char)library[at])) ++at;
    if (entry[at] == 0 && library[at] == 0) return lazy_why_absent(lazy_open(i));
  }
  return "no library of that name is linked lazily";
}

int nvfind_lazy_available(const char* library) { return nvfind_lazy_why_not(library) == NULL; }
)c";

/// nvfind_lazy_enter keeps every register that may hold an argument. On x86-64 xsave keeps the vector ones
/// whole.
inline constexpr std::string_view lazy_source_jumps = R"c(
#ifdef _WIN32
#define LAZY_BEGIN(name) \
  ".section .drectve\n.ascii \" -exclude-symbols:" name "\"\n.text\n.balign 16\n.globl " name "\n.def " name \
  "; .scl 2; .type 32; .endef\n" name ":\n"
#define LAZY_END(name) ".data\n.balign 8\n.globl __imp_" name "\n__imp_" name ": .quad " name "\n.text\n"
#define LAZY_CFI(text)
#else
#define LAZY_BEGIN(name) \
  ".pushsection .text\n.balign 16\n.globl " name "\n.hidden " name "\n.type " name ", %function\n" name ":\n"
#define LAZY_END(name) ".size " name ", .-" name "\n.popsection\n"
#define LAZY_CFI(text) text
#endif

#if defined(__x86_64__)
#define LAZY_JUMP(number, library, failure, name) \
  __asm__(LAZY_BEGIN(name) "endbr64\nlea nvfind_lazy_slots+8*" #number "(%rip), %r11\njmp *(%r11)\n" LAZY_END(name));
__asm__(".lcomm nvfind_lazy_area, 4\n"
        LAZY_BEGIN("nvfind_lazy_enter") LAZY_CFI(".cfi_startproc\n")
        "endbr64\npush %rbp\nmov %rsp, %rbp\n" LAZY_CFI(".cfi_def_cfa %rbp, 16\n.cfi_offset %rbp, -16\n")
        "push %rax\npush %rdi\npush %rsi\npush %rdx\npush %rcx\npush %r8\npush %r9\npush %r10\npush %rbx\npush %r11\n"
        LAZY_CFI(".cfi_offset %rbx, -88\n")
        /* The size of the area: 512 without xsave, or else up to the end of the widest registers. */
        "mov nvfind_lazy_area(%rip), %ebx\ntest %ebx, %ebx\njnz 2f\n"
        "mov $1, %eax\ncpuid\nmov $512, %ebx\nbt $27, %ecx\njnc 1f\n"
        "mov $13, %eax\nmov $6, %ecx\ncpuid\nadd %eax, %ebx\ncmp $1024, %ebx\njae 1f\nmov $1024, %ebx\n"
        "1: mov %ebx, nvfind_lazy_area(%rip)\n"
        "2: sub %rbx, %rsp\nand $-64, %rsp\ncmp $512, %ebx\njne 3f\nfxsave (%rsp)\njmp 4f\n"
        "3: lea 512(%rsp), %rdi\nmov $8, %ecx\nxor %eax, %eax\nrep stosq\nmov $0x46, %eax\nxor %edx, %edx\nxsave (%rsp)\n"
        "4: mov -80(%rbp), %rdi\nmov %rdi, %rcx\nsub $32, %rsp\ncall nvfind_lazy_bind\nadd $32, %rsp\nmov %rax, %r11\n"
        "cmp $512, %ebx\njne 5f\nfxrstor (%rsp)\njmp 6f\n"
        "5: mov $0x46, %eax\nxor %edx, %edx\nxrstor (%rsp)\n"
        "6: lea -72(%rbp), %rsp\npop %rbx\npop %r10\npop %r9\npop %r8\npop %rcx\npop %rdx\npop %rsi\npop %rdi\npop %rax\npop %rbp\n"
        LAZY_CFI(".cfi_def_cfa %rsp, 8\n") "jmp *%r11\n" LAZY_CFI(".cfi_endproc\n") LAZY_END("nvfind_lazy_enter"));
#elif defined(__aarch64__) && !defined(_WIN32)
#define LAZY_JUMP(number, library, failure, name)                                                              \
  __asm__(LAZY_BEGIN(name) "hint 34\nadrp x16, nvfind_lazy_slots+8*" #number "\nadd x16, x16, :lo12:nvfind_lazy_slots+8*" #number \
          "\nldr x17, [x16]\nbr x17\n" LAZY_END(name));
#define LAZY_REGISTERS(pair, one)                                                                              \
  pair " x0, x1, [sp, 16]\n" pair " x2, x3, [sp, 32]\n" pair " x4, x5, [sp, 48]\n" pair " x6, x7, [sp, 64]\n" one " x8, [sp, 80]\n" \
  pair " q0, q1, [sp, 96]\n" pair " q2, q3, [sp, 128]\n" pair " q4, q5, [sp, 160]\n" pair " q6, q7, [sp, 192]\n"
__asm__(LAZY_BEGIN("nvfind_lazy_enter") ".cfi_startproc\nhint 34\nstp x29, x30, [sp, -224]!\n"
        ".cfi_def_cfa_offset 224\n.cfi_offset x29, -224\n.cfi_offset x30, -216\nmov x29, sp\n"
        LAZY_REGISTERS("stp", "str") "mov x0, x16\nbl nvfind_lazy_bind\nmov x17, x0\n" LAZY_REGISTERS("ldp", "ldr")
        "ldp x29, x30, [sp], 224\n.cfi_def_cfa_offset 0\n.cfi_restore x29\n.cfi_restore x30\nbr x17\n.cfi_endproc\n"
        LAZY_END("nvfind_lazy_enter"));
#else
#error "Lazy linking needs GCC or clang, for x86-64 or for Linux on aarch64"
#endif
LAZY_FUNCTIONS(LAZY_JUMP)
)c";

}  // namespace nvfind

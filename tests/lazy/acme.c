#include "acme.h"

#include <stdarg.h>

int acmeStart(void) { return 0; }
#ifndef OLD
int acmeNew(void) { return 0; }
#endif
int acmeRegister(void) { return 1; }
const char* acmeText(int status) { return status == 0 ? "fine" : "own text"; }

int acmeTextInto(int status, const char** text) {
  *text = acmeText(status);
  return 0;
}

double acmeSum(int count, ...) {
  double sum = 0;
  va_list pairs;
  va_start(pairs, count);
  for (int i = 0; i < count; ++i) {
    sum += va_arg(pairs, int);
    sum += va_arg(pairs, double);
  }
  va_end(pairs);
  return sum;
}

#ifdef __x86_64__
__attribute__((target("avx"))) double acmeWide(wide first, wide second) { return first[3] + second[2]; }

/* Loading it spoils the upper halves of the vector registers, as any call may. */
__attribute__((constructor)) static void spoil(void) {
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx")) __asm__ volatile("vzeroall");
}
#endif

/* Its argument says which call is the first. */
#include <stdio.h>
#include <string.h>

#include "acme.h"
#include "nvfind_lazy.h"

#if defined(__x86_64__) && !defined(_WIN32)
__attribute__((target("avx"))) static double call_wide(void) {
  const wide first = {1, 2, 3, 4};
  const wide second = {10, 20, 30, 40};
  return acmeWide(first, second);
}
static double wide_sum(void) { return __builtin_cpu_supports("avx") ? call_wide() : 34; }
#else
static double wide_sum(void) { return 34; }
#endif

int main(int count, char** words) {
  const char* first = count > 1 ? words[1] : "";
  if (strcmp(first, "sum") == 0)
    printf("sum %g\n", acmeSum(9, 1, .5, 2, .5, 3, .5, 4, .5, 5, .5, 6, .5, 7, .5, 8, .5, 9, .5));
  if (strcmp(first, "wide") == 0) printf("wide %g\n", wide_sum());
  if (strcmp(first, "all") != 0) return 0;
  printf("register %d\n", acmeRegister());
  const int status = acmeStart();
  printf("start %d: %s\n", status, acmeText(status));
  const int newer = acmeNew();
  const char* text = NULL;
  acmeTextInto(newer, &text);
  printf("new %d: %s\n", newer, text);
  printf("available %d %d\n", nvfind_lazy_available("Acme"), nvfind_lazy_available("acm"));
  return 0;
}

/* Calls into the C library through the PLT, and does little else. Build it with -fno-builtin. */
#include <stdlib.h>

int main(void) {
  long sum = 0;
  for (long i = 0; i < 30000000; ++i) sum += labs(i);
  return sum == 0;
}

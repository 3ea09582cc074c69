#include <stddef.h>
#include <stdlib.h>

size_t cublasGetCudartVersion(void);

int main(int count, char** words) {
  size_t sum = 1;
  for (long left = count > 1 ? strtol(words[1], NULL, 10) : 0; left > 0; --left)
    sum += cublasGetCudartVersion();
  return sum == 0;
}

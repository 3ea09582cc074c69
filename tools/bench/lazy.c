#include <stdlib.h>

/* It only stores a number, whereas most of cuBLAS's functions first start the runtime. */
int cublasGetProperty(int type, int* value);

int main(int count, char** words) {
  int status = 0;
  for (long left = count > 1 ? strtol(words[1], NULL, 10) : 0; left > 0; --left) {
    int major = 0;
    status |= cublasGetProperty(0, &major);
  }
  return status;
}

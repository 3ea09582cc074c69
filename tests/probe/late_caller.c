/* Calls nvfind when main has returned: from a handler that was registered before the first call, from a
 * destructor, and from threads that are still running. Each reads catalog files that no earlier call has. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <nvfind/nvfind.h>

static void find(const char* request) {
  nvfind_resolver* resolver = NULL;
  nvfind_plan* plan = NULL;
  nvfind_error* error = NULL;
  if (nvfind_resolver_new(NULL, &resolver, &error) != NVFIND_OK ||
      nvfind_resolve(resolver, &request, 1, &plan, &error) != NVFIND_OK) {
    (void)puts(nvfind_error_message(error));
    (void)fflush(stdout);
    _exit(1);
  }
  nvfind_plan_free(plan);
  nvfind_resolver_free(resolver);
}

static void from_handler(void) {
  find("cublas");
  (void)puts("handler");
}

__attribute__((destructor)) static void from_destructor(void) {
  find("cublasLt");
  (void)puts("destructor");
}

static void* for_ever(void* request) {
  while (request != NULL) find(request);
  return NULL;
}

int main(int argc, char** argv) {
  if (atexit(from_handler) != 0) return 2;
  find("nvrtc");
  for (int i = 1; i < argc; ++i) {
    pthread_t thread = 0;
    if (pthread_create(&thread, NULL, for_ever, argv[i]) != 0) return 2;
  }
  return 0;
}

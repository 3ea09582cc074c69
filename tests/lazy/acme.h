/* A library to link lazily. acme.c is the library, and user.c a program that has never heard of nvfind. */
#pragma once

int acmeStart(void);
/* Only without OLD. */
int acmeNew(void);
int acmeRegister(void);
const char* acmeText(int status);
int acmeTextInto(int status, const char** text);
/* Adds `count` pairs of an int and a double, which is more than the registers hold. */
double acmeSum(int count, ...);

#ifdef __x86_64__
typedef double wide __attribute__((vector_size(32)));
__attribute__((target("avx"))) double acmeWide(wide first, wide second);
#endif

/* Marks what a shared nvfind exports. A DLL has only the C API, whose names it is given when it is linked. */
#ifndef NVFIND_EXPORT_H
#define NVFIND_EXPORT_H

#if defined(__GNUC__) && !defined(_WIN32)
#define NVFIND_API __attribute__((visibility("default")))
#else
#define NVFIND_API
#endif

#endif

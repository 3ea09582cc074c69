/* Programs probe for one name again and again, so the engine's last answers are kept.
 *
 * After an answer's empty field come the paths that it rests on, in pairs of fields: a `Basis` letter with
 * the path, and its fingerprint. If there are none, the answer serves only once. */
#ifndef NVFIND_AUDIT_REMEMBERED_H
#define NVFIND_AUDIT_REMEMBERED_H

#include "runtime.h"

/* Returns a copy that lasts until the next call; NULL if there is no memory. */
const char* remember(const Buffer* question, const char* answer, size_t size);

/* The answer to this very question, if all that it rests on is as it was; otherwise NULL. */
const char* recall(const Buffer* question);

#endif

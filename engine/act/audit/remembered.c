#include "remembered.h"

#include <fcntl.h>

#include "protocol.h"

typedef struct {
  uint64_t question;
  Buffer answer;
} Remembered;

enum { most_remembered = 32 };
static Remembered remembered[most_remembered];

static Remembered* place_of(uint64_t question) {
  for (Remembered* each = remembered; each < remembered + most_remembered; ++each) {
    if (each->question == question) return each;
  }
  return NULL;
}

const char* remember(const Buffer* question, const char* answer, size_t size) {
  static size_t turn = 0;
  const uint64_t hash = hash_of(question);
  Remembered* place = place_of(hash);
  if (place == NULL) place = &remembered[turn++ % most_remembered];
  release(&place->answer);
  place->question = hash;
  put_bytes(&place->answer, answer, size);
  put_bytes(&place->answer, "\0\0\0\0\0", 6); /* Wherever it ends, a reader of fields stops. */
  return place->answer.bytes;
}

static bool is_unchanged(const char* basis, const char* fingerprint) {
  static struct stat file;
  const long result =
      SYSTEM(newfstatat, AT_FDCWD, basis + 1, &file, *basis == basis_itself ? AT_SYMLINK_NOFOLLOW : 0);
  return read_number(&fingerprint) ==
         (result == 0 ? fingerprint_of(&file, (enum Basis)basis[0]) : (uint64_t)-result);
}

const char* recall(const Buffer* question) {
  const Remembered* known = place_of(hash_of(question));
  if (known == NULL || known->answer.bytes == NULL) return NULL;
  const char* field = known->answer.bytes;
  while (*field != '\0') field = next_field(next_field(next_field(field)));
  if (*++field == '\0') return NULL;
  for (; *field != '\0'; field = next_field(next_field(field))) {
    if (!is_unchanged(field, next_field(field))) return NULL;
  }
  return known->answer.bytes;
}

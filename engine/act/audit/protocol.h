/* What the audit module and the engine must agree on. It is read as C and as C++. */
#ifndef NVFIND_AUDIT_PROTOCOL_H
#define NVFIND_AUDIT_PROTOCOL_H

/* NOLINTBEGIN(modernize-*,performance-enum-size): this is C. */
#include <stdint.h>
#include <sys/stat.h>

/* Every child inherits it. Each setting is a letter, a value and a comma. The value has %XX for all but plain
 * characters, since scripts pass their environment through files and through the shell. */
#define NVFIND_SETTINGS_VARIABLE "_NVFIND_AUDIT"

enum AuditSetting {
  setting_name_start = 'N',    /* A name that starts so may be the catalog's. */
  setting_engine = 'H',        /* The command that answers, if libraries are supplied on demand. */
  setting_option = 'O',        /* For that command, as NAME=VALUE. */
  setting_enforced_name = 'E', /* The next enforced file is given for it. */
  setting_enforced_file = 'F',
  setting_stream = 'S',  /* The user's standard error, as IDENTITY:BIRTH. */
  setting_filters = 'C', /* How many seccomp filters nvfind itself was started under. */
  /* Ways to reach a pipe of `trace`, as IDENTITY:PID:PATH. Those to one pipe follow one another. */
  setting_log = 'T',
  setting_tokens = 'U', /* A process that cannot write to the log takes a byte from this one. */
};

/* The first field of a question. An upgrade may replace the engine under a running program. */
#define NVFIND_QUESTION "question 2"

enum { longest_answer = 1 << 20 };

/* The first letter of a path that an answer rests on. */
enum Basis { basis_itself = 'l', basis_followed = 's', basis_listed = 'd' };

/* Goes before each piece of the log. A pipe keeps a write of up to 4096 bytes in one piece. */
struct LogPiece {
  uint64_t image; /* Tells one process from the others, and from itself before an exec. */
  uint64_t size;
};

static inline uint64_t mixed(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 29U);
}

static inline uint64_t identity_of(const struct stat* file) {
  return mixed(mixed(mixed(1, file->st_dev), file->st_ino), file->st_mode & S_IFMT);
}

/* What is in a directory counts only if it was listed. A failure has its errno for a fingerprint. */
static inline uint64_t fingerprint_of(const struct stat* file, enum Basis basis) {
  const uint64_t hash = mixed(identity_of(file), file->st_mode);
  if (S_ISDIR(file->st_mode) && basis != basis_listed) return hash;
  return mixed(mixed(mixed(hash, (uint64_t)file->st_size), (uint64_t)file->st_ctim.tv_sec),
               (uint64_t)file->st_ctim.tv_nsec);
}
/* NOLINTEND(modernize-*,performance-enum-size) */

#endif

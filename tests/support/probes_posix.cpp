#include "support/catch.hpp"
#include "support/command.hpp"
#include "support/probes.hpp"
#include "support/scratch.hpp"

namespace nvfind::test {

void skip_unless_programs_start() {
  if (is_emulated()) skip_test("a program under qemu cannot start another of its kind");
}

void skip_without_strace() {
  if (is_slow()) skip_test("an emulator or a sanitizer makes system calls of its own");
  const Finished probe = run({{"strace", "-o", "/dev/null", "/bin/true"}});
  if (probe.code != 0) skip_test("strace is missing, or may not trace here. " + probe.err);
}

void skip_without_mounts() {
  const Scratch scratch;
  const Finished probe = run({{"unshare", "-rm", "mount", "--bind", scratch.path(), scratch.path()}});
  if (probe.code != 0) skip_test("unshare is missing, or may not make a mount namespace here. " + probe.err);
}

}  // namespace nvfind::test

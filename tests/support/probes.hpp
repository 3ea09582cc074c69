// Each of these skips the test case if this machine or build lacks something. None runs nvfind to find out.
#pragma once

namespace nvfind::test {

/// For a test in which one program starts another that was built for the target.
void skip_unless_programs_start();

/// Also skips under an emulator or a sanitizer, which make system calls of their own.
void skip_without_strace();

/// For `unshare -rm`, and mounts in it.
void skip_without_mounts();

}  // namespace nvfind::test

#include "decide/inspect/stack.hpp"

namespace nvfind {

Cause check_stack(Context& context, const LibraryInfo& library) {
  if (!library.wants_executable_stack) return {};
  // With either of these the stack is executable from the start.
  const LibraryInfo* program = context.loader.own().program.info;
  if ((program != nullptr && program->wants_executable_stack) ||
      has(split(context.environment.get("GLIBC_TUNABLES").value_or(""), ":"), "glibc.rtld.execstack=2"))
    return {};
  // Each release of glibc defines the symbol versions of those before it.
  const Reached libc = context.loader.reach("libc.so.6", {});
  return libc.binary != nullptr && has(libc.binary->info.versions, "GLIBC_2.41") ? cause<Why::stack_refused>()
                                                                                 : Cause();
}

}  // namespace nvfind

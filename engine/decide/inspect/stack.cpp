#include "decide/inspect/stack.hpp"

namespace nvfind {

Cause check_stack(Context& context, const LibraryInfo& library) {
  if (!library.wants_executable_stack) return {};
  // With either of these the stack is executable from the start.
  const LibraryInfo* program = context.loader.own().program.info;
  if ((program != nullptr && program->wants_executable_stack) ||
      has(split(context.environment.get("GLIBC_TUNABLES").value_or(""), ":"), "glibc.rtld.execstack=2"))
    return {};
  return context.machine.glibc().parts >= std::vector{2U, 41U} ? cause<Why::stack_refused>() : Cause();
}

}  // namespace nvfind

// Windows' loader has no audit interface.
#include <nvfind/resolver.hpp>

#include "act/watch/watch.hpp"

namespace nvfind {
namespace {

[[noreturn]] void refuse_to_watch() {
  throw Error(
      cause<Why::needs_glibc>("watching a program's loader"),
      "`nvfind check PROGRAM` tells what it needs, and `nvfind run REQUEST... -- PROGRAM` gives it that");
}

}  // namespace

Launch launch_on_demand(Context& /*context*/, const Strings& /*command*/, bool /*quiet*/) {
  refuse_to_watch();
}

Launch launch_enforcing(Context& /*context*/, Launch /*launch*/) { refuse_to_watch(); }

Trace trace_command(Options /*options*/, Catalog& /*catalog*/, const Strings& /*command*/,
                    const TraceOptions& /*how*/) {
  refuse_to_watch();
}

std::string answer_loader(const std::string& /*question*/) { refuse_to_watch(); }

}  // namespace nvfind

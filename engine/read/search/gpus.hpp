// The machine's GPUs, as its files show them or as they are stated. No GPU is woken.
#pragma once

#include "read/search/context.hpp"

namespace nvfind {

/// Windows has no such files, and this machine's say nothing of another platform's.
bool shows_devices(const Target& target);

/// Those that the kernel module uses, or else all on the bus, or else the board's.
const std::vector<Gpu>& present_gpus(Seen& seen);

/// Also those that the kernel module does not use.
std::vector<Gpu> all_gpus(Seen& seen);

/// The site's statement counts only on a machine with no kernel module and no GPU. Throws `usage` for a GPU
/// or a driver that cannot be read.
StatedMachine stated_machine(Seen& seen, const Lazy<Version>& module);

bool is_in_container(Context& context);

}  // namespace nvfind

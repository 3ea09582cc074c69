#include "decide/inspect/compat.hpp"

#include "read/search/gpus.hpp"

namespace nvfind {
namespace {

/// The note is a line of JSON, with `"driver":[535,570]` in it.
Strings branches_in(const std::string& note) {
  const auto key = lower(note).find("\"driver\"");
  const auto start = note.find('[', key);
  const auto end = note.find(']', start);
  return end == std::string::npos ? Strings() : split(note.substr(start + 1, end - start - 1), ", \n");
}

}  // namespace

Cause check_compat(Context& context, const Candidate& library) {
  const std::vector<Gpu>& stated = context.machine.stated().gpus;
  for (const Gpu& gpu : stated.empty() ? present_gpus(context.seen) : stated) {
    if (gpu.is_geforce) return cause<Why::compat_on_geforce>(gpu.label());
  }
  const Version& kernel = context.machine.kernel();
  const Strings branches =
      branches_in(context.binaries.section(library.path, context.catalog.gpu_rules().compat_note));
  if (!kernel || branches.empty() || has(branches, cat(kernel.parts[0]))) return {};
  return cause<Why::compat_over_other>(join(branches, ", "), kernel.text);
}

}  // namespace nvfind

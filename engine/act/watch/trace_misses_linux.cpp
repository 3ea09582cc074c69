#include "act/watch/trace_misses.hpp"
#include "base/path.hpp"
#include "decide/inspect/undeclared.hpp"

namespace nvfind {
namespace {

bool is_load_of_catalog(const Image& image, std::size_t index) {
  while (!image.file(index).is_opened && image.file(index).asked_by)
    index = image.file(index).asked_by.value_or(0);
  std::vector<std::size_t> reached = {index};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Strings& names = image.file(reached[i]).names;
    if (image.member(reached[i]) != nullptr ||
        (!names.empty() && outdated_entry(image.session.context.catalog, name_of(names[0]))))
      return true;
    for (const std::size_t need : image.file(reached[i]).needs) add_once(reached, need);
  }
  return false;
}

}  // namespace

bool is_out_of_reach(const Image& image, std::size_t index) {
  const Mapped& file = image.file(index);
  const Process& process = image.order.process();
  const auto has_name = [&](const process::Module& module) { return name_of(module.path) == file.names[0]; };
  return !file.reached && !file.is_opened && std::ranges::none_of(process.loaded, has_name) &&
         !image.session.context.loader.reach(process, file.names[0], image.order.chain_of(file.asked_by),
                                             Asked::by_program);
}

std::size_t first_miss(const TracedProcess& process, const std::string& name) {
  for (const TracedState& state : process.states) {
    const auto search = std::ranges::find(state.searches, name, &TracedSearch::name);
    if (search != state.searches.end()) return search->time;
  }
  return process.opened.size();
}

bool has_gone_on(Context& context, const TracedProcess& process, std::size_t time) {
  std::set<std::string> needed;
  for (std::size_t i = time; i < process.opened.size(); ++i) {
    const std::string& path = process.opened[i];
    const LibraryInfo& info = context.binaries.library(context.files.try_enter(path)).info;
    if (!needed.contains(name_of(path)) && name_of(parent_of(path)) != "lib-dynload" &&
        !context.catalog.request_for_library(name_of(path)) &&
        std::find(process.opened.begin(), process.opened.begin() + static_cast<std::ptrdiff_t>(time), path) ==
            process.opened.begin() + static_cast<std::ptrdiff_t>(time))
      return true;
    needed.insert(info.needed.begin(), info.needed.end());
  }
  return false;
}

std::vector<Fault> failed_loads(const Image& image) {
  std::vector<Fault> faults = judge_versions(image.order, image.members);
  for (std::size_t i = 0; i < image.order.mapped().size(); ++i) {
    const Member* asker = image.member(image.file(i).asked_by.value_or(i));
    if (image.member(i) == nullptr && (asker == nullptr || !asker->refusal) && is_out_of_reach(image, i))
      faults.push_back({Severity::error, cause_of_miss(image, i), i});
  }
  std::erase_if(faults, [&](const Fault& fault) {
    return !is_load_of_catalog(image, fault.other.value_or(fault.culprit));
  });
  return faults;
}

}  // namespace nvfind

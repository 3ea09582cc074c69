#include "read/search/loader.hpp"

namespace nvfind {

Cause Stop::why() const {
  Cause cause{rule};
  if (!owner.empty()) cause.facts = {{"owner", owner}};
  return cause;
}

Strings directories_of(const std::vector<Stop>& stops) {
  Strings directories;
  for (const Stop& stop : stops) directories.push_back(stop.directory);
  return directories;
}

std::vector<Stop> ahead_of_library_path(std::vector<Stop> order) {
  constexpr std::array behind = {Why::by_library_path, Why::by_runpath, Why::by_cache};
  order.erase(std::ranges::find_first_of(order, behind, {}, &Stop::rule), order.end());
  return order;
}

Strings Loader::path_directories() {
  const std::vector<Stop>& stops = own_order();
  return directories_of({stops.begin(), std::ranges::find(stops, Why::by_cache, &Stop::rule)});
}

Strings Loader::directories_by(const std::vector<Why>& rules) {
  Strings directories;
  for (const Stop& stop : own_order()) {
    if (has(rules, stop.rule)) directories.push_back(stop.directory);
  }
  return directories;
}

Strings Loader::run_path(const Requester& library) {
  std::vector<Stop> stops = order({}, {library}, Asked::by_loaded_library);
  std::erase_if(stops,
                [](const Stop& stop) { return stop.rule != Why::by_rpath && stop.rule != Why::by_runpath; });
  return directories_of(stops);
}

}  // namespace nvfind

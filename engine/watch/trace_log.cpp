#include "watch/trace_log.hpp"

#include <map>

#include "base/version.hpp"
#include "watch/fields.hpp"

namespace nvfind {
namespace {

unsigned number_from(const std::string& text) {
  const Version number = Version::whole(text);
  return number ? number.parts[0] : 0;
}

/// glibc has one number for both kinds of run path.
Why rule_from(unsigned number, bool is_as_asked) {
  const std::map<unsigned, Why> rules = {{0x01, is_as_asked ? Why::by_path : Why::by_nvfind},
                                         {0x02, Why::by_library_path},
                                         {0x04, Why::by_runpath},
                                         {0x08, Why::by_cache},
                                         {0x40, Why::by_default}};
  return rules.contains(number) ? rules.at(number) : Why::by_mapping;
}

void apply_record(TracedProcess& process, const std::string& kind, const std::string& first,
                  const std::string& second) {
  TracedState& now = process.states.back();
  TracedSearch* search =
      now.searches.empty() || now.searches.back().was_opened ? nullptr : &now.searches.back();
  if (kind == "path") process.library_path = first;
  if (kind == "had" || kind == "open") now.loaded.push_back(first);
  if (kind == "search") now.searches.push_back({first, second, {}});
  if (kind == "try" && search != nullptr) {
    search->path = first;
    search->rule = rule_from(number_from(second), first.ends_with(search->name) && has(search->name, '/'));
  }
  if (kind == "open" && search != nullptr && search->path == first) search->was_opened = true;
  if (kind == "restart") process.states = {{}};
  if (kind != "close") return;
  if (!now.searches.empty()) process.states.push_back({now.loaded, {}});
  std::erase(process.states.back().loaded, first);
}

}  // namespace

std::vector<TracedProcess> parse_trace_log(std::string_view text) {
  std::vector<TracedProcess> processes;
  std::map<std::string, std::size_t> by_image;
  for (FieldReader fields(text); !fields.is_done();) {
    const std::string kind = fields.next();
    const std::string image = fields.next();
    const std::string first = fields.next();
    const std::string second = fields.next();
    if (kind == "process") {
      by_image[image] = processes.size();
      processes.push_back({static_cast<int>(number_from(first)), second, {}});
    } else if (const auto known = by_image.find(image); known != by_image.end()) {
      apply_record(processes[known->second], kind, first, second);
    }
  }
  return processes;
}

}  // namespace nvfind

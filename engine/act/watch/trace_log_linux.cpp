#include "act/watch/trace_log.hpp"

#include <cstring>
#include <map>

#include "act/audit/protocol.h"
#include "act/watch/fields.hpp"
#include "base/version.hpp"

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
  if (kind == "program") std::tie(process.program, process.library_path) = std::tie(first, second);
  if (kind == "pid") process.pid = static_cast<int>(number_from(first));
  if (kind == "unwatched") process.why_unwatched = first;
  if (kind == "had" || kind == "open") {
    now.loaded.push_back(first);
    process.opened.push_back(first);
    now.time = process.opened.size();
  }
  now.is_new = now.is_new || kind == "open" || kind == "need";
  if (kind == "search") now.searches.push_back({first, second, {}, Why::none, false, process.opened.size()});
  if (kind == "try" && search != nullptr) {
    search->path = first;
    search->rule = rule_from(number_from(second), first.ends_with(search->name) && has(search->name, '/'));
  }
  if (kind == "open" && search != nullptr && search->path == first) search->was_opened = true;
  if (kind == "restart") process.states = {{}};
  if (kind != "close") return;
  if (!now.searches.empty() || now.is_new) process.states.push_back({now.loaded, {}});
  std::erase(process.states.back().loaded, first);
}

}  // namespace

std::vector<TracedProcess> parse_trace_log(std::string_view text) {
  Strings records;
  std::map<std::uint64_t, std::size_t> by_image;
  for (LogPiece piece{}; text.size() >= sizeof piece; text.remove_prefix(std::min(piece.size, text.size()))) {
    std::memcpy(&piece, text.data(), sizeof piece);
    text.remove_prefix(sizeof piece);
    const auto [known, is_new] = by_image.try_emplace(piece.image, records.size());
    if (is_new) records.emplace_back();
    records[known->second] += text.substr(0, piece.size);
  }
  std::vector<TracedProcess> processes(records.size());
  for (std::size_t i = 0; i < records.size(); ++i) {
    for (FieldReader fields(records[i]); !fields.is_done();) {
      const std::string kind = fields.next();
      const std::string first = fields.next();
      apply_record(processes[i], kind, first, fields.next());
    }
  }
  return processes;
}

}  // namespace nvfind

#include "decide/check/image.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

/// Each library's other needs are then the files that this process really gets.
Process with_all_mapped(const LoadOrder& order) {
  Process whole = order.process();
  whole.loaded.clear();
  for (const Mapped& each : order.mapped()) {
    const Binary* binary = each.reached.binary;
    if (!each.reached || each.reached.path == whole.program.path || (binary != nullptr && binary->refusal))
      continue;
    for (const auto& name : each.names)
      whole.loaded.push_back(
          {each.reached.path, is_path(name) && binary != nullptr ? loaded_name(binary->info, name) : name});
  }
  return whole;
}

}  // namespace

Image::Image(Session& call, const LoadOrder& load_order, Loaded loaded, const Strings& name_starts)
    : order(load_order),
      members(members_of(call.context, load_order, name_starts)),
      own_files(own_paths(call.context, load_order, members)),
      session(call, {.depth = Depth::companions,
                     .guest = Guest{.process = with_all_mapped(load_order), .own_files = own_files}}),
      loaded_(loaded) {
  for (auto& [index, member] : members) {
    if (file(index).reached) inspect(index, member);
  }
}

const Lead& Image::built_for() const {
  return built_for_ ? *built_for_ : built_for_.emplace(nvfind::built_for(session.context, order, members));
}

void Image::inspect(std::size_t index, Member& member) const {
  Context& context = session.context;
  const std::string& path = file(index).reached.path;
  if (member.is_companion) {
    if (!is_settled(index)) member.refusal = context.binaries.library(path).refusal;
    return;
  }
  Place place{.source = "loader",
              .found_via = to_string(file(index).reached.stop.why()),
              .root = parent_of(path),
              .directory = parent_of(path),
              .step = Step::loaders_choice};
  const auto pin = context.environment.get(pin_variable(*member.subject.entry));
  if (pin && is_inside(context.files.real(path), context.files.real(context.files.enter(*pin))))
    place.step = Step::pin;
  if (is_settled(index)) place.step = Step::loaded;
  auto verdict = session.inspector.inspect(member.subject, {path, place});
  if (auto* candidate = std::get_if<Candidate>(&verdict)) {
    member.candidate = std::move(*candidate);
  } else if (!is_settled(index)) {
    member.refusal = std::get<Cause>(std::move(verdict));
  }
}

const Member* Image::member(std::size_t index) const {
  const auto found = members.find(index);
  return found == members.end() ? nullptr : &found->second;
}

std::string Image::asker(std::size_t index) const {
  const auto& first = file(index).asked_by;
  return first ? file(*first).reached.path : order.process().program.path;
}

std::vector<Requester> Image::sound_files() const {
  std::vector<Requester> files;
  for (const Mapped& each : order.mapped()) {
    const Binary* binary = each.reached.binary;
    if (binary != nullptr && (!binary->refusal || binary->refusal.code == Why::is_program))
      files.push_back({each.reached.path, &binary->info});
  }
  return files;
}

}  // namespace nvfind

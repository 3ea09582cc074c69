#include "decide/check/image.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

std::optional<Request> request_for(Context& context, const Mapped& file, const Strings& name_starts) {
  Strings names = {name_of(file.names.at(0))};
  if (const Binary* binary = file.reached.binary; binary != nullptr && !binary->info.abi.is_windows) {
    // A file that was opened by its real name is still asked for by its SONAME.
    const bool is_by_path = has(file.names[0], '/') && !binary->info.soname.empty();
    names.insert(is_by_path ? names.begin() : names.end(), binary->info.soname);
  }
  for (const auto& name : names) {
    const auto starts_it = [&](const std::string& start) { return name.starts_with(start); };
    if (name.empty() || is_runtime(context, name) ||
        (!name_starts.empty() && std::ranges::none_of(name_starts, starts_it)))
      continue;
    if (auto request = context.catalog.request_for_library(name)) return request;
  }
  return std::nullopt;
}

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
          {each.reached.path, has(name, '/') && binary != nullptr ? loaded_name(binary->info, name) : name});
  }
  return whole;
}

}  // namespace

Image::Image(const Session& call, const LoadOrder& load_order, Loaded loaded, const Strings& name_starts)
    : order(load_order),
      session(call, {.depth = Depth::companions, .guest = Guest{with_all_mapped(load_order)}}),
      loaded_(loaded) {
  Context& context = session.context;
  for (std::size_t i = order.process().program.path.empty() ? 0 : 1; i < order.mapped().size(); ++i) {
    if (file(i).reached.stop.rule == Why::by_api_set) continue;
    const auto request = request_for(context, file(i), name_starts);
    if (!request) continue;
    Member& added = members.emplace(i, Member{*request, context.catalog.subject(*request)}).first->second;
    const Part& part = *added.subject.part;
    added.is_companion = !request->file_name.empty() && part.declared(request->file_name) == nullptr &&
                         part.has_companion(request->file_name);
    if (file(i).reached) inspect(i, added);
  }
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

std::string site_of(Files& files, const std::string& path) {
  std::string above_packages;
  for (std::string folder = parent_of(path); folder != parent_of(folder) && folder != files.root();
       folder = parent_of(folder)) {
    if (lower(name_of(folder)).ends_with("-packages")) return folder;
    if (files.exists(join_path(folder, "__init__.py"))) above_packages = parent_of(folder);
  }
  return above_packages;
}

}  // namespace nvfind

#include "read/search/load_order.hpp"

#include "base/path.hpp"

namespace nvfind {

Strings preloads_of(Context& context) {
  constexpr std::size_t longest_list = 65536;
  if (context.target.platform.is_windows()) return {};
  Strings all = split(context.environment.get("LD_PRELOAD").value_or(""), " :");
  const auto listed = context.files.read(context.files.enter("/etc/ld.so.preload"), longest_list);
  for (const auto& line : split(listed.value_or(""), "\n"))
    append(all, split(line.substr(0, line.find('#')), " \t:"));
  return all;
}

LoadOrder::LoadOrder(Context& context, Process process, const Strings& preloads, Amend amend)
    : context_(context), process_(std::move(process)), amend_(std::move(amend)) {
  if (const std::string& program = process_.program.path; !program.empty())
    mapped_.push_back({{program}, {program, &context_.binaries.library(program), {{}, Why::by_path}}});
  for (const auto& name : preloads) {
    Mapped& file = mapped_[map(name, std::nullopt, Asked::by_program)];
    file.is_opened = true;
    if (file.reached.stop.rule == Why::by_path) file.reached.stop.rule = Why::by_preload;
  }
  map_needs(Asked::by_program);
}

std::size_t LoadOrder::open(const std::string& name, std::optional<std::size_t> opener) {
  ++load_;
  const std::size_t index = map(name, opener, Asked::by_loaded_library);
  if (index >= done_) mapped_[index].is_opened = true;
  map_needs(Asked::by_loaded_library);
  return index;
}

Chain LoadOrder::chain_of(std::optional<std::size_t> asker) const {
  Chain chain;
  for (; asker; asker = mapped_[*asker].is_opened ? std::nullopt : mapped_[*asker].asked_by)
    chain.push_back({mapped_[*asker].reached.path, &mapped_[*asker].reached.binary->info});
  return chain;
}

std::size_t LoadOrder::map(const std::string& name, std::optional<std::size_t> asker, Asked asked) {
  const auto index_of = [&](const auto& is_it) {
    return static_cast<std::size_t>(std::ranges::find_if(mapped_, is_it) - mapped_.begin());
  };
  std::size_t index = index_of([&](const Mapped& file) {
    const Binary* binary = file.reached.binary;
    return file.reached &&
           (has_library(file.names, name) ||
            (binary != nullptr && same_library_name(loaded_name(binary->info, file.reached.path), name)));
  });
  if (index < mapped_.size()) return index;

  Reached reached = context_.loader.reach(process_, name, chain_of(asker), asked);
  if (amend_) reached = amend_(name, std::move(reached));
  // A file that is reached under a second name is not mapped again.
  index = index_of([&](const Mapped& file) {
    return reached && file.reached && context_.files.same_file(file.reached.path, reached.path);
  });
  if (index == mapped_.size()) mapped_.push_back({{}, reached, asker, false, load_});
  mapped_[index].names.push_back(name);
  return index;
}

void LoadOrder::map_needs(Asked asked) {
  for (; done_ < mapped_.size(); ++done_) {
    const Binary* binary = mapped_[done_].reached.binary;
    if (binary == nullptr) continue;
    for (const auto& name : binary->info.needed) mapped_[done_].needs.push_back(map(name, done_, asked));
  }
}

}  // namespace nvfind

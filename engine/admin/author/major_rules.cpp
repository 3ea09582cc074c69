// The rules of a new CUDA major: its driver, and its GPUs.
#include "admin/author/draft_text.hpp"
#include "admin/author/major_writer.hpp"

namespace nvfind::draft {
namespace {

/// Those that the toolkit's libraries have machine code for.
std::set<Capability> targets_of(Context& context, const std::vector<MajorFile>& files, Strings& sources) {
  const GpuRules& rules = context.catalog.gpu_rules();
  std::set<Capability> targets;
  for (const MajorFile& file : files) {
    const Entry& entry = *file.subject.entry;
    if (file.info == nullptr || !entry.toolkit || has(rules.compilers, entry.name) ||
        has(rules.for_some_gpus, entry.name))
      continue;
    for (const GpuImage& image : context.binaries.gpu_code(file.path, rules.empty_below)) {
      if (image.form != GpuImage::Form::cubin) continue;
      targets.insert(image.target);
      add_once(sources, file.path);
    }
  }
  return targets;
}

Fields gpu_rows(const GpuRules& rules, const std::set<Capability>& targets, unsigned major) {
  const auto key = [](Capability capability) { return cat(capability / 10, ".", capability % 10); };
  const NodePtr open = scalar(std::string(to_fill));
  Fields rows;
  // A board's build has code for it alone.
  const GpuKind* oldest = rules.kind(*targets.begin());
  const bool tells_drops = oldest == nullptr || oldest->board.empty();
  for (const GpuKind& kind : rules.kinds) {
    if (!tells_drops || kind.capability >= *targets.begin() ||
        kind.cuda.holds({Version::whole(cat(major)), true}) == Verdict::no)
      continue;
    Fields row = {{"cuda", {}, scalar((kind.cuda & Range::parse(cat("<", major))).text())}};
    if (kind.board.empty() && kind.last_driver == 0) put(row, "last_driver", open);
    put(rows, key(kind.capability), map(row));
  }
  for (const Capability target : targets) {
    if (rules.kind(target) == nullptr)
      put(rows, key(target),
          map({{"cuda", {}, scalar(cat(">=", major))}, {"driver", {}, open}, {"ids", {}, open}}));
  }
  return rows;
}

}  // namespace

std::vector<CatalogText> write_major_rules(Context& context, const std::vector<MajorFile>& files,
                                           unsigned major, const std::string& top) {
  const Field extends{"extends", {}, scalar("true")};
  const auto of_toolkit =
      std::ranges::find_if(files, [](const MajorFile& file) { return file.subject.entry->toolkit; });
  const std::vector<Named> wheels =
      of_toolkit != files.end() ? of_toolkit->subject.part->directories({"wheel"}) : std::vector<Named>();
  const auto own = std::ranges::find_if(
      wheels, [&](const Named& each) { return each.name.find(cat(major)) != std::string::npos; });
  const std::string comment =
      cat("# This makes CUDA ", major, " known. What the catalog says of each later major now holds for it",
          own != wheels.end() ? ",\n# such as the wheels' directory " + own->name : "",
          ".\n# Its release notes have the oldest driver that runs it. Write that branch's number here.\n");
  const NodePtr minimum = map({{cat(major), {}, scalar(std::string(to_fill))}});
  std::vector<CatalogText> texts = {text_of("search/rules", Document::rules, comment,
                                            {extends, {"driver", {}, map({{"minimum", {}, minimum}})}},
                                            {top})};

  Strings sources;
  const std::set<Capability> targets = targets_of(context, files, sources);
  const Fields rows = targets.empty() ? Fields() : gpu_rows(context.catalog.gpu_rules(), targets, major);
  if (!rows.empty())
    texts.push_back(text_of(
        "search/rules.gpus", Document::rules,
        cat("# The GPUs that CUDA ", major, "'s libraries have dropped, and those that are new in them.\n"),
        {extends, {"gpus", {}, map(rows)}}, sources));
  return texts;
}

}  // namespace nvfind::draft

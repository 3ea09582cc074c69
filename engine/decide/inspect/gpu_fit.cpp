#include "decide/inspect/gpu_fit.hpp"

#include "base/path.hpp"
#include "base/wildcard.hpp"

namespace nvfind {
namespace {

using Level = GpuFit::Level;
using Form = GpuImage::Form;

std::string tenths_text(unsigned number) { return cat(number / 10, ".", number % 10); }

std::string targets_text(const GpuCode& code) {
  Strings names = names_in(code, Form::cubin);
  for (const auto& name : names_in(code, Form::ptx)) names.push_back("PTX of " + name);
  return join(names, ", ");
}

bool is_listed(const Strings& entries, Subject subject) {
  return std::ranges::any_of(
      entries, [&](const std::string& name) { return same_text(name, subject.entry->name, Case::folded); });
}

}  // namespace

Strings names_in(const GpuCode& code, Form form) {
  Strings names;
  for (const GpuImage& image : code) {
    if (image.form == form) add_once(names, image.name());
  }
  return names;
}

GpuJudge::Serves GpuJudge::serves(const GpuImage& image, Capability gpu) const {
  const GpuKind* own = rules_.kind(gpu);
  const GpuKind* built = rules_.kind(image.target);
  if (image.target == gpu || (own != nullptr && own == built)) return Serves::yes;
  if (image.flavour == 'a' || image.target > gpu) return Serves::no;
  if (image.form == Form::ptx && image.flavour != 'f') return Serves::yes;
  if (own != nullptr && has(own->may_take, image.target)) return Serves::perhaps;
  const auto is_apart = [](const GpuKind* kind) { return kind != nullptr && !kind->board.empty(); };
  return image.target / 10 == gpu / 10 && !is_apart(own) && !is_apart(built) ? Serves::yes : Serves::no;
}

/// PTX that is newer than the table needs a driver that is too.
unsigned GpuJudge::driver_for(const GpuImage& image) const {
  const unsigned to_unpack = image.is_zstd ? rules_.zstd_driver : 0;
  const auto& table = rules_.ptx_of_driver;
  if (image.form != Form::ptx || table.empty() || image.isa < table.begin()->second) return to_unpack;
  const auto first = std::ranges::find_if(table, [&](const auto& row) { return row.second >= image.isa; });
  return std::max(to_unpack, first != table.end() ? first->first : table.rbegin()->first + 1);
}

/// The one that turns a switch on, if any does.
std::string GpuJudge::variable_among(const Strings& names) const {
  for (const auto& name : names) {
    if (const auto value = context_.environment.get(name)) return *value == "1" ? name : "";
  }
  return {};
}

GpuFit GpuJudge::of_image(const GpuImage& image, bool is_doubtful, const Gpu& gpu,
                          const Version& driver) const {
  const bool is_ptx = image.form == Form::ptx;
  const std::string variable = variable_among(is_ptx ? rules_.no_ptx_variables : rules_.only_ptx_variables);
  if (!variable.empty()) return {Level::fails, cause<Why::code_shut_out>(image.name(), variable)};
  const unsigned needed = driver_for(image);
  if (driver && driver.parts[0] < needed) {
    const bool is_packed = driver_for({.form = image.form, .isa = image.isa}) <= driver.parts[0];
    return {Level::fails,
            is_packed ? cause<Why::code_packed>(gpu.label(), driver.text)
                      : cause<Why::ptx_too_new>(gpu.label(), driver.text, tenths_text(image.isa)),
            {},
            needed};
  }
  if (is_doubtful) return {Level::doubtful, cause<Why::code_doubtful>(image.name(), gpu.label()), {}, needed};
  if (is_ptx) return {Level::compiled, cause<Why::only_ptx>(gpu.label()), {}, needed};
  return {Level::runs, {}, {}, needed};
}

GpuFit GpuJudge::of_code(const GpuCode& code, const Gpu& gpu, const Version& driver) const {
  GpuFit best{Level::fails};
  std::optional<unsigned> oldest;
  for (const GpuImage& image : code) {
    const Serves verdict = image.form == Form::unknown ? Serves::no : serves(image, gpu.capability);
    if (verdict == Serves::no) continue;
    GpuFit fit = of_image(image, verdict == Serves::perhaps, gpu, driver);
    if (fit.level == Level::compiled || fit.level == Level::runs)
      oldest = std::min(oldest.value_or(fit.driver), fit.driver);
    const bool needs_less = fit.driver != 0 && (best.driver == 0 || fit.driver < best.driver);
    if (fit.level > best.level || (fit.level == best.level && (needs_less || !best.why)))
      best = std::move(fit);
  }
  if (oldest) best.driver = *oldest;
  const auto is_unknown = [](const GpuImage& image) { return image.form == Form::unknown; };
  if (best.level == Level::fails && (code.empty() || std::ranges::any_of(code, is_unknown))) return {};
  if (best.level == Level::fails && !best.why)
    best.why = cause<Why::no_gpu_code>(gpu.label(), targets_text(code));
  return best;
}

GpuFit GpuJudge::of_file(const std::string& path, const Gpu& gpu, const Version& driver) {
  const auto is_enough = [&](const GpuCode& code) { return of_code(code, gpu, driver).level == Level::runs; };
  GpuFit fit = of_code(reading_ == Reading::whole
                           ? code_of(path)
                           : context_.binaries.some_gpu_code(path, rules_.empty_below, is_enough),
                       gpu, driver);
  fit.path = path;
  return fit;
}

Majors GpuJudge::majors_for(const Gpu& gpu) const {
  const GpuKind* kind = rules_.kind(gpu.capability);
  Majors majors;
  for (const auto& [major, driver] : context_.catalog.rules().minimum_driver) {
    const Release release{Version::whole(cat(major)), true};
    if (kind != nullptr && kind->cuda.holds(release) == Verdict::no &&
        kind->cuda.floor().holds(release) != Verdict::no)
      majors = majors & ~Majors::from(major);
  }
  return majors;
}

bool GpuJudge::is_for_some_gpus(Subject subject) const { return is_listed(rules_.for_some_gpus, subject); }

GpuFit GpuJudge::by_tables(const Candidate& file, const Gpu& gpu) const {
  if (file.cuda.majors.known() && !file.cuda.majors.meets(majors_for(gpu)))
    return {Level::fails, cause<Why::gpu_dropped>(file.cuda.majors.text(), gpu.label()), file.path};
  if (const auto own = rules_.oldest_gpu.find(file.subject.entry->name); own != rules_.oldest_gpu.end()) {
    for (const auto& [versions, oldest] : own->second) {
      if (gpu.capability < oldest && versions.holds(file.release) == Verdict::yes)
        return {Level::fails, cause<Why::gpu_dropped_by>(file.release.text(), gpu.label()), file.path, 0,
                versions.opposite()};
    }
  }
  const GpuKind* kind = rules_.kind(gpu.capability);
  const auto cuda = file.cuda.text();
  if (kind == nullptr || !cuda) return {};
  const Verdict knows_it = kind->cuda.holds({Version::whole(*cuda), true});
  const bool is_compiler = is_listed(rules_.compilers, file.subject);
  if (is_compiler && knows_it == Verdict::no)
    return {Level::untargeted, cause<Why::gpu_untargeted>(*cuda, gpu.label()), file.path, 0, kind->cuda};
  // Boards have builds of their own, under the same version.
  const bool is_settled = is_compiler || (file.subject.entry->toolkit && kind->board.empty());
  return {knows_it == Verdict::yes && is_settled ? Level::runs : Level::unknown, {}, file.path};
}

/// A part that the library can do without may be made for one kind of GPU.
GpuFit GpuJudge::by_code(const Candidate& file, const Gpu& gpu, const Version& driver) {
  GpuFit worst = of_file(file.path, gpu, driver);
  for (const CompanionFile& part : file.companions) {
    const auto requires_it = [&](const Companion& each) {
      return !each.optional && matches(each.file, name_of(part.path), context_.letter_case);
    };
    if (worst.level == Level::fails || std::ranges::none_of(file.subject.part->companions, requires_it))
      continue;
    GpuFit fit = of_file(part.path, gpu, driver);
    if (fit.level != Level::fails) fit.driver = worst.driver = std::max(worst.driver, fit.driver);
    if (fit.level < worst.level) worst = std::move(fit);
  }
  return worst;
}

GpuFit GpuJudge::of_candidate(const Candidate& file, const Gpu& gpu, const Version& driver) {
  if (file.subject.part->driver || file.is_stub) return {};
  GpuFit tabled = by_tables(file, gpu);
  const bool is_settled =
      tabled.is_misfit() || (tabled.level == Level::runs && reading_ == Reading::last_resort);
  if (is_settled || file.info == nullptr || is_listed(rules_.compilers, file.subject)) return tabled;
  GpuFit read = by_code(file, gpu, driver);
  if (read.level != Level::unknown) return read;
  // A release from before the one that dropped the GPU is known to be no worse.
  if (rules_.oldest_gpu.contains(file.subject.entry->name) && file.release && !file.release.is_partial)
    tabled.level = Level::runs;
  return tabled;
}

std::optional<Warning> driver_misfit(const GpuRules& rules, const Gpu& gpu, const Version& driver) {
  const GpuKind* kind = rules.kind(gpu.capability);
  if (kind == nullptr || !driver) return std::nullopt;
  if (driver.parts[0] < kind->first_driver)
    return as_warning(cause<Why::driver_before_gpu>(driver.text, gpu.label(), kind->first_driver),
                      cat("upgrade the driver to ", kind->first_driver, " or later"));
  // Windows goes on counting within a branch: 581.57 is of 580.
  constexpr unsigned branch_width = 5;
  if (kind->last_driver != 0 && driver.parts[0] >= kind->last_driver + branch_width)
    return as_warning(cause<Why::driver_after_gpu>(driver.text, gpu.label(), kind->last_driver),
                      cat("install a driver of branch ", kind->last_driver, " or earlier"));
  return std::nullopt;
}

}  // namespace nvfind

// Each program is a process, and so is each of the catalog's frameworks. So is each other library that no
// other of the files needs, as if a program had opened it.
#include "base/path.hpp"
#include "decide/check/carried.hpp"
#include "decide/check/check.hpp"
#include "decide/check/foretell.hpp"
#include "decide/check/given.hpp"
#include "decide/check/gpu_faults.hpp"
#include "decide/check/may_open.hpp"
#include "decide/check/report.hpp"
#include "decide/plan/resolve.hpp"
#include "read/search/needs.hpp"
#include "read/search/roots.hpp"

namespace nvfind {
namespace {

class PathChecker {
 public:
  PathChecker(Session& session, const std::vector<Collected>& binaries, Strings named,
              const Strings& unpacked)
      : session_(session),
        context_(session.context),
        binaries_(binaries),
        named_(std::move(named)),
        foreteller_(context_, binaries, unpacked),
        report_(session) {
    for (const Collected& binary : binaries) {
      for (const auto& name : binary.info.needed) needed_.insert(library_key(name));
    }
    accounted_ = needed_;
  }

  Check run(const std::vector<Warning>& warnings) {
    // What is needed by none comes first, and covers what it pulls in.
    for (const bool is_needed : {false, true}) {
      for (const Collected& binary : binaries_) {
        if (is_program(binary) && !is_needed) check_program(binary);
        if (is_due(binary, is_needed)) check_library(binary, is_needed);
      }
    }
    for (const Warning& warning : warnings) {
      if (flaw_of(warning.cause.grounds.at(0)) != Flaw::architecture)
        report_.add(Severity::warning, warning.cause, "reinstall the package that it belongs to");
    }
    report_.add_unchecked(cause<Why::names_unseen>());
    return report_.finish();
  }

 private:
  /// What decides how much a fault in one process weighs.
  struct Root {
    std::string path;
    bool is_named = false;
    bool is_program = false;
    std::set<std::size_t> may_open{};
  };

  enum class Standing { needed, perhaps, optional };

  bool is_due(const Collected& binary, bool is_needed) {
    if (binary.info.why_not_library || covered_.contains(context_.files.real(binary.path))) return false;
    if (has(named_, binary.path)) return !is_needed;
    // A stub that merely lies in a directory is there for the linker.
    if (context_.catalog.rules().is_stub_directory(parent_of(binary.path))) return false;
    const std::string name =
        binary.info.soname.empty() ? name_of(binary.path) : loaded_name(binary.info, binary.path);
    return is_needed == needed_.contains(library_key(name));
  }

  void check_program(const Collected& binary) {
    const bool is_named = has(named_, binary.path);
    const bool is_elf = !binary.info.abi.is_windows;
    if (is_elf && binary.info.interpreter.empty()) {
      if (is_named)
        report_.add(Severity::warning, cause<Why::is_static>(binary.path),
                    "check the libraries that it opens, if it opens any");
      return;
    }
    if (is_elf && is_named) require_glibc(binary.path, binary.info);
    report_.add_checked(binary.path);
    judge_root(foreteller_.of_program(binary.path), {binary.path, is_named, true});
  }

  /// Null unless the file is one of a framework's wheels.
  const Framework* framework_of(const std::string& path) {
    const std::string site = has(named_, path) ? "" : site_of(context_.files, path);
    if (site.empty()) return nullptr;
    for (const StatedPackage& package : wheels_in(context_, site).packages()) {
      const Framework* framework = context_.catalog.programs().framework_of(package.record.name);
      if (framework != nullptr && owns_any(context_, package, {path})) return framework;
    }
    return nullptr;
  }

  /// Those that need an optional library come last, so that it is they that get the blame for a clash.
  Strings libraries_of(const Framework& framework, const std::string& site, bool is_needed) {
    Strings paths;
    Strings optional;
    for (const Collected& binary : binaries_) {
      if (!is_due(binary, is_needed) || !is_inside(binary.path, site) ||
          framework_of(binary.path) != &framework)
        continue;
      const auto is_optional = [&](const std::string& name) {
        const auto request = context_.catalog.request_for_library(name);
        return request && has(framework.optional, request->name);
      };
      const bool is_last =
          !framework.optional.empty() && std::ranges::any_of(binary.info.needed, is_optional);
      (is_last ? optional : paths).push_back(binary.path);
    }
    append(paths, optional);
    return paths;
  }

  void check_library(const Collected& binary, bool is_needed) {
    const Framework* framework = framework_of(binary.path);
    const std::string site = site_of(context_.files, binary.path);
    const Strings paths =
        framework != nullptr ? libraries_of(*framework, site, is_needed) : Strings{binary.path};
    for (const auto& path : paths) report_.add_checked(path);
    const std::string root =
        framework != nullptr ? join_path(site, split(below(binary.path, site), "/").at(0)) : binary.path;
    judge_root(foreteller_.of_libraries(paths, framework), {root, has(named_, binary.path)});
  }

  void judge_root(LoadOrder order, Root root) {
    for (std::size_t i = 0; i < order.mapped().size(); ++i) {
      const Reached& reached = order.mapped()[i].reached;
      if (reached) covered_.insert(context_.files.real(reached.path));
      for (const auto& name : reached.binary != nullptr ? reached.binary->info.delayed : Strings()) {
        if (!is_runtime(context_, name) && context_.catalog.request_for_library(name)) order.open(name, i);
      }
    }
    root.may_open = open_what_it_may(context_, order, accounted_);
    const Image image(session_, order, Image::Loaded::is_judged);
    std::vector<Fault> faults;
    for (std::size_t i = 0; i < order.mapped().size(); ++i) {
      if (const auto severity = weight_of_miss(image, i, root))
        faults.push_back({*severity, cause_of_miss(image, i), i});
    }
    for (Fault& fault : judge(image)) {
      if (is_of_unstated_driver(image, fault)) continue;
      if (is_of_spare_module(image, fault, root)) {
        fault.why = cause<Why::gpu_unneeded>(fault.why.fact("path"), fault.why.grounds.at(0));
        fault.is_note = true;
      }
      fault.is_tolerated = fault.is_tolerated ||
                           standing_of(image, fault.culprit, root) != Standing::needed ||
                           standing_of(image, fault.other.value_or(fault.culprit), root) != Standing::needed;
      faults.push_back(std::move(fault));
    }
    // The program that opens a library may bring newer copies of these.
    for (Fault& fault : judge_versions(order, image.members)) {
      fault.is_tolerated = order.process().program.path.empty();
      faults.push_back(std::move(fault));
    }
    append(faults, foretell_companions(image));
    append(faults, names_beyond_catalog(image));
    report_.add_files(image, root.path, {}, root.may_open);
    report_.add_faults(image, faults);
  }

  /// The stated driver takes the place of the one here, but not of a stub or a forward-compatibility one.
  [[nodiscard]] bool is_of_unstated_driver(const Image& image, const Fault& fault) const {
    const Member* member = image.member(fault.culprit);
    const Flaw flaw = flaw_of(fault.why);
    return context_.machine.stated().driver && member != nullptr && member->subject.part->driver &&
           flaw != Flaw::stub && flaw != Flaw::gpu;
  }

  /// A package may have a module for each kind of GPU, and pick one as it runs.
  bool is_of_spare_module(const Image& image, const Fault& fault, const Root& root) {
    const Mapped& file = image.file(fault.culprit);
    if (root.is_named || root.is_program || file.asked_by || fault.why.code != Why::about_path ||
        fault.why.grounds.at(0).code != Why::no_gpu_code)
      return false;
    GpuJudge judge(context_, GpuJudge::Reading::whole);
    const auto& gpus = context_.machine.gpus();
    const Gpu& gpu = *std::ranges::find(gpus, fault.why.grounds[0].fact("gpu"), &Gpu::label);
    const auto serves_it = [&](const Collected& other) {
      const GpuFit::Level level = judge.of_file(other.path, gpu, {}).level;
      return (level == GpuFit::Level::runs || level == GpuFit::Level::compiled) &&
             !context_.catalog.request_for_library(name_of(other.path));
    };
    return is_specialised(judge.code_of(file.reached.path)) && std::ranges::any_of(binaries_, serves_it);
  }

  /// A library stands as the one does that has pulled it in. A wheel's extra may only mean that the library
  /// can come from elsewhere, so it does not excuse one that a file is linked against.
  Standing standing_of(const Image& image, std::size_t index, const Root& root) {
    for (auto asker = image.file(index).asked_by; asker && image.member(*asker) != nullptr;
         asker = image.file(index).asked_by)
      index = *asker;
    const Member* member = image.member(index);
    const bool may_open = root.may_open.contains(index);
    if (member == nullptr || (root.is_named && !may_open)) return Standing::needed;
    // A name without a version is a last resort, if it is asked for at all.
    if (may_open && member->request.file_name.empty()) return Standing::perhaps;
    // A package may bring a library for hardware that this machine lacks.
    if (image.file(index).reached.path == root.path && member->refusal.code == Why::need_not_supplied &&
        context_.catalog.comes_along(member->subject))
      return Standing::perhaps;
    if (is_optional_for(context_, {image.asker(index)}, member->subject)) return Standing::optional;
    const std::vector<StatedNeed> needs = image.needs_on(member->subject);
    const auto excuses = [&](const StatedNeed& need) {
      return !need.binds && (may_open || need.owner->record.packaging == Packaging::conda);
    };
    return !needs.empty() && std::ranges::all_of(needs, excuses) ? Standing::perhaps : Standing::needed;
  }

  std::optional<Severity> weight_of_missing_member(const Image& image, std::size_t index, const Root& root) {
    const Member& member = image.members.at(index);
    const Mapped& file = image.file(index);
    const Standing standing = standing_of(image, index, root);
    if (member.subject.part->driver && context_.machine.stated().driver) return std::nullopt;
    if (foreteller_.comes_by_requirement(image.asker(index), member.subject)) {
      report_.add_required(file.names[0]);
      return std::nullopt;
    }
    const bool is_stated = std::ranges::any_of(image.needs_on(member.subject),
                                               [](const StatedNeed& need) { return !need.is_optional; });
    if (standing == Standing::optional || (root.may_open.contains(index) && !is_stated)) {
      report_.add_absent(file.names[0]);
      return std::nullopt;
    }
    // It may be a preload, or a DLL that is loaded at its first call. An image or a package gets its driver
    // on the machine that runs it.
    const bool may_come = member.subject.part->driver && !(root.is_program && foreteller_.is_native());
    return file.is_opened || may_come || standing == Standing::perhaps ? Severity::warning : Severity::error;
  }

  /// Nothing if it is no miss, or none worth telling.
  std::optional<Severity> weight_of_miss(const Image& image, std::size_t index, const Root& root) {
    const Mapped& file = image.file(index);
    if (file.reached) return std::nullopt;
    if (image.member(index) != nullptr) return weight_of_missing_member(image, index, root);
    if (file.is_opened) return Severity::warning;
    if (renamed_copy(context_, file.names[0])) return Severity::error;
    // A library of the catalog's is refused for it.
    const Member* asker = image.member(file.asked_by.value_or(index));
    if (is_runtime(context_, file.names[0]) || (asker != nullptr && asker->refusal)) return std::nullopt;
    // The program that opens a library may have the file, and a tree of DLLs lacks Windows' own.
    return root.is_program && (foreteller_.is_native() || !context_.target.platform.is_windows())
               ? Severity::error
               : Severity::warning;
  }

  Session& session_;
  Context& context_;
  const std::vector<Collected>& binaries_;
  Strings named_;
  Foreteller foreteller_;
  CheckReport report_;
  std::set<std::string> needed_;
  std::set<std::string> accounted_;
  std::set<std::string> covered_;
};

/// Under a sysroot a path is the target's, unless it leads into the sysroot from here.
std::string as_targets(Files& files, const std::string& given) {
  if (!files.has_sysroot()) return given;
  Files host;
  const std::string here = join_path(host.real(parent_of(host.enter(given))), name_of(host.enter(given)));
  return is_inside(here, files.root()) && host.exists(here) ? files.on_target(here) : given;
}

}  // namespace

void require_glibc(const std::string& path, const LibraryInfo& info) {
  if (info.abi.is_64_bit && info.interpreter.find("musl") == std::string::npos) return;
  throw Error(cause<Why::foreign_loader>(path, info.interpreter),
              "use `nvfind run REQUEST... --` or `nvfind env`, which need only LD_LIBRARY_PATH; `nvfind "
              "scan` lists what it needs");
}

Check check_binaries(Session& session, const BinaryCollector& collector) {
  return PathChecker(session, collector.binaries, {}, {}).run({});
}

Check check_paths(Options options, Catalog& catalog, const Strings& paths, const Strings& unpacked) {
  if (paths.empty()) throw Error(cause<Why::nothing_to_check>());
  options.this_process = false;
  options.follow_packages = true;
  const Options as_given = options;
  Session gathering(as_given, catalog, {.is_for_environment = true});
  Files& files = gathering.context.files;
  BinaryCollector collector(files);
  Strings named;
  for (const auto& given : paths) {
    named.push_back(collect_given(gathering.context, as_targets(files, given), collector));
    // A frozen program's libraries are all in the folder beside it.
    const std::string frozen =
        files.is_file(named.back()) ? frozen_folder_of(gathering.context, named.back()) : "";
    if (!frozen.empty() && !collector.binaries.empty() && is_program(collector.binaries.back()))
      collector.add_directory(frozen);
  }
  if (options.target.empty()) options.target = collector.commonest_platform().name();
  const Platform target = target_platform(options);
  collector.keep_only(target);
  if (collector.binaries.empty()) throw Error(cause<Why::no_binaries>(target.name(), join(paths, ", ")));

  const Collected& first = collector.binaries[0];
  const std::string site = site_of(files, first.path);
  const std::string program = is_program(first) && site.empty() ? first.path : interpreter_of(files, site);
  if (options.program_prefixes.empty() && !program.empty())
    options.program_prefixes = {files.on_target(prefix_of(program))};
  Catalog foreign(catalog.layers(), target);
  Session session(options, target == catalog.platform() ? catalog : foreign, {.is_for_environment = true});
  require_readable_options(session.context);
  return PathChecker(session, collector.binaries, named, unpacked).run(collector.warnings);
}

}  // namespace nvfind

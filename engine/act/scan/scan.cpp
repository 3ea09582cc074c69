#include "act/scan/scan.hpp"
#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/check/carried.hpp"
#include "decide/fixes/packages.hpp"
#include "decide/plan/resolve.hpp"
#include "decide/plan/subset.hpp"
#include "read/search/collector.hpp"

namespace nvfind {
namespace {

class Scanner {
 public:
  Scanner(const Options& options, const Layers& layers, Scan& scan)
      : options_(options), catalog_(layers, target_platform(options)), scan_(scan) {}

  void run(const std::vector<Collected>& binaries) {
    for (const Collected& binary : binaries) {
      Strings names = binary.info.needed;
      append(names, binary.info.delayed);
      for (const auto& name : names) add_need(name, binary.path);
    }
    for (const Collected& binary : binaries) note_shipped(binary);
    choose_major();
    if (const Strings& pins = catalog_.rules().conda_packages; !pins.empty()) scan_.cuda_package = pins[0];
    Options narrowed = options_;
    if (scan_.cuda && narrowed.cuda.empty()) narrowed.cuda = *scan_.cuda;
    Session session(narrowed, catalog_, {.depth = Depth::whole});
    for (const Collected& binary : binaries) add_may_open(session.context, binary);
    for (auto* needs : {&scan_.needs, &scan_.may_open}) {
      for (Need& need : *needs) describe(session, need);
    }
  }

 private:
  /// The library that has this name, or that has a companion of it.
  std::optional<Subject> owner_of(const std::string& name) {
    auto [known, is_new] = owners_.try_emplace(name);
    if (is_new) known->second = catalog_.find_owner(name);
    return known->second;
  }

  Need* need_named(const std::string& name) {
    const auto found = std::ranges::find_if(
        scan_.needs, [&](const Need& need) { return same_library_name(need.file_name, name); });
    return found == scan_.needs.end() ? nullptr : &*found;
  }

  void add_need(const std::string& name, const std::string& user) {
    const auto owner = owner_of(name);
    if (!owner) return;
    if (need_named(name) == nullptr) {
      Need& need = scan_.needs.emplace_back();
      need.name = owner->entry->name;
      need.file_name = name;
      need.driver = owner->part->driver;
      subjects_[name] = *owner;
    }
    add_once(need_named(name)->needed_by, user);
  }

  /// What NVIDIA's own libraries open is in the catalog.
  void add_may_open(Context& context, const Collected& binary) {
    if (owner_of(name_before_renaming(loaded_name(binary.info, binary.path)))) return;
    for (const auto& [subject, name] : names_in_strings(context, {binary.path, &binary.info})) {
      if (need_named(name) != nullptr) continue;
      auto need = std::ranges::find(scan_.may_open, name, &Need::file_name);
      if (need == scan_.may_open.end()) need = scan_.may_open.emplace(need);
      need->name = subject.entry->name;
      need->file_name = name;
      need->driver = subject.part->driver;
      need->needed_by.push_back(binary.path);
      subjects_[name] = subject;
    }
  }

  void note_shipped(const Collected& binary) {
    for (const auto& name : {name_of(binary.path), binary.info.soname}) {
      if (Need* need = need_named(name)) need->shipped = true;
      if (const auto owner = owner_of(name); owner && owner->part->driver) {
        add_once(scan_.warnings,
                 as_warning(cause<Why::driver_shipped>(binary.path), "leave it out of the package"));
      }
    }
  }

  Majors majors_of(const Need& need) {
    const Subject subject = subjects_.at(need.file_name);
    const Named* declared = subject.part->declared(need.file_name);
    return declared != nullptr && !need.driver ? declared->cuda & subject.entry->cuda : Majors();
  }

  void choose_major() {
    Majors common = asked_cuda(options_, Environment(options_, catalog_.platform())).majors;
    Strings evidence;
    if (common.known()) evidence.push_back(cat("CUDA ", common.text(), " was asked for"));
    for (const Need& need : scan_.needs) {
      common = common & majors_of(need);
      if (majors_of(need).known())
        evidence.push_back(cat(need.file_name, " is CUDA ", majors_of(need).text()));
    }
    if (common == Majors::none())
      scan_.warnings.push_back(as_warning(cause<Why::no_common_major>(join(evidence, ", "))));
    if (const auto major = common.single()) {
      scan_.cuda = cat(*major);
      common_ = common;
    }
  }

  void describe(Session& session, Need& need) {
    const Subject subject = subjects_.at(need.file_name);

    const bool is_any = need.file_name == link_name_of(need.file_name) && !is_dll_name(need.file_name) &&
                        subject.part->declared(need.file_name) == nullptr &&
                        !subject.part->has_companion(need.file_name);
    const Attempt attempt =
        resolve_requests(session, {{Kind::library, subject.entry->name, is_any ? "" : need.file_name}});
    if (is_any && attempt.plan) need.path = attempt.plan->results.at(0).path;
    for (const File& file : attempt.plan ? attempt.plan->files : std::vector<File>()) {
      if (same_library_name(file.soname, need.file_name) ||
          same_library_name(name_of(file.path), need.file_name))
        need.path = file.path;
    }
    if (attempt.error && attempt.error->code() == ErrorCode::usage) throw Error(*attempt.error);
    if (attempt.plan && need.path) need.files = attempt.plan->files;
    if (need.driver) return;

    // What is installed here tells the major where the names do not.
    CudaVersion cuda{majors_of(need), {}};
    cuda.refine({common_, {}});
    for (const File& file : need.files) {
      if (file.role == Role::requested) cuda.refine(cuda_of(file));
    }
    PackageNeed wanted{subject, cuda.majors, {}, {need.file_name}, true};
    for (const Need& other : scan_.needs) {
      if (other.name == need.name) add_once(wanted.file_names, other.file_name);
    }
    const auto [major, wheel, conda, pin] = packages_for(catalog_, wanted, {});
    if (major) need.cuda = cat(*major);
    if (wheel) need.pypi = wheel->name + wheel->range;
    if (conda) need.conda = conda->name + replace_all(conda->range, "==", " ");
    need.wheel_directory = wheel_directory(session.context.installations, *subject.part, major);
  }

  const Options& options_;
  Catalog catalog_;
  Scan& scan_;
  Majors common_;  ///< Unknown unless all the needs allow just one.
  std::map<std::string, std::optional<Subject>> owners_;
  std::map<std::string, Subject> subjects_;
};

}  // namespace

Scan scan_files(const Options& options, const Layers& layers, const Strings& paths) {
  if (paths.empty()) throw Error(cause<Why::nothing_to_scan>());
  Files files;
  BinaryCollector collector(files);
  for (const auto& path : paths) collector.add_given(path);
  Options own = options;
  if (own.target.empty()) own.target = collector.commonest_platform().name();
  collector.keep_only(target_platform(own));
  Scan scan{target_platform(own).name(), {}, {}, {}, collector.warnings};
  for (const Collected& binary : collector.binaries) scan.files.push_back(binary.path);
  Scanner(own, layers, scan).run(collector.binaries);
  return scan;
}

}  // namespace nvfind

#include "base/path.hpp"
#include "base/wildcard.hpp"
#include "decide/inspect/identity.hpp"
#include "read/search/collector.hpp"
#include "act/scan/scan.hpp"
#include "decide/plan/resolve.hpp"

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
    Session session(narrowed, catalog_);
    for (Need& need : scan_.needs) describe(session, need);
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
    if (const auto major = common.single()) scan_.cuda = cat(*major);
  }

  void describe(Session& session, Need& need) {
    const Subject subject = subjects_.at(need.file_name);

    const Attempt attempt =
        resolve_requests(session, {{Kind::library, subject.entry->name, need.file_name}}, {.is_whole = true});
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
    cuda.refine(CudaVersion::from(Version::leading(scan_.cuda.value_or(""))));
    if (attempt.plan && need.path)
      cuda.refine(CudaVersion::from(Version::leading(attempt.plan->results.at(0).cuda.value_or(""))));
    const auto major = cuda.majors.single();
    if (major) need.cuda = cat(*major);
    need.conda = name_for(subject.part->conda, major);
    need.pypi = name_for(subject.part->pypi, major);
    const std::string own = own_release(subject, need);
    const std::string release = own.empty() && subject.entry->numbered_as_cuda ? need.cuda.value_or("") : own;
    if (need.pypi) *need.pypi += wheel_bound(subject, need, release);
    // For conda the CUDA major has a package of its own.
    if (need.conda && !own.empty()) *need.conda += cat(" ", own, ".*");
    std::vector<Named> directories = subject.part->directories({"wheel"});
    for (Named& directory : directories)
      directory.cuda = directory.cuda & majors_in_path(session, directory.name);
    need.wheel_directory = name_for(directories, major);
  }

  /// What keeps pip to the wheels that have the needed file. `release` is what their versions start with.
  static std::string wheel_bound(Subject subject, const Need& need, const std::string& release) {
    const Version number = number_in(need.file_name);
    if (!release.empty()) {
      // libacme.so.11.2 came with 11.2, and later releases have kept the name.
      const bool has_floor =
          number.parts.size() == 2 && number.parts[1] > 0 && release == cat(number.parts[0]);
      return cat("==", release, ".*", has_floor ? ",>=" + number.text : "");
    }
    // A name without the CUDA major in it will also be that of the next major's wheel.
    const bool is_bare = std::ranges::find(subject.part->pypi, need.pypi.value_or(""), &Named::name) !=
                         subject.part->pypi.end();
    return is_bare && number && subject.entry->major_in_name ? cat("==", number.parts[0], ".*") : "";
  }

  /// Whether the entry has another name for the minor after this one's, as libacme.so.11.8 after .so.11.7.
  static bool is_of_one_minor(Subject subject, const std::string& file_name) {
    const Version number = version_after_link_name(file_name);
    return subject.entry->numbered_as_cuda && number.parts.size() == 2 &&
           subject.part->declared(
               cat(link_name_of(file_name), ".", number.parts[0], ".", number.parts[1] + 1)) != nullptr;
  }

  /// The release that the needed names tie the entry's packages to, beyond the CUDA major; empty if none.
  [[nodiscard]] std::string own_release(Subject subject, const Need& need) const {
    if (subject.entry->numbered_as_file) return number_in(need.file_name).text;
    if (is_of_one_minor(subject, need.file_name)) return number_in(need.file_name).text;
    for (const Need& other : scan_.needs) {
      const bool is_companion = other.name == need.name && subject.part->declared(other.file_name) == nullptr;
      const Version version = version_after_link_name(other.file_name);
      if (is_companion && subject.entry->numbered_as_cuda && version.parts.size() == 2) return version.text;
    }
    return {};
  }

  static Majors majors_in_path(Session& session, const std::string& directory) {
    const Installations installations(session.context.files, session.context.catalog);
    for (std::string path = "/" + directory; path != "/"; path = parent_of(path)) {
      if (const Majors majors = installations.cuda_from_path(path).majors; majors.known()) return majors;
    }
    return {};
  }

  const Options& options_;
  Catalog catalog_;
  Scan& scan_;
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

// Packages whose records disagree with the disk, or with each other.
#include "act/doctor/survey.hpp"
#include "decide/fixes/installers.hpp"
#include "decide/plan/damage.hpp"

namespace nvfind {
namespace {

class PackageChecks {
 public:
  PackageChecks(Session& session, Findings& findings) : session_(session), findings_(findings) {}

  void check(const Surveyed& item) {
    const std::vector<InstalledPackage> packages = packages_of(session_, item.subject, item.looks());
    for (auto package = packages.begin(); package != packages.end(); ++package) {
      for (const auto& name : lost_files(files_, *package)) {
        Loss& loss = losses_[package->record.path];
        loss.record = package->record;
        add_once(loss.names, name);
        // Images are often made smaller by removing what only builds need.
        if (item.subject.part->kind <= Kind::program) loss.severity = Severity::error;
      }
      for (auto other = packages.begin(); other != package; ++other) check_overlap(*other, *package);
    }
  }

  void finish() {
    for (const auto& [path, loss] : losses_) {
      const Warning warning = incomplete_package(session_.context, loss.record, loss.names);
      findings_.add(loss.severity, warning.cause, warning.steps);
    }
  }

 private:
  struct Loss {
    PackageRecord record;
    Strings names;
    Severity severity = Severity::warning;
  };

  void check_overlap(const InstalledPackage& first, const InstalledPackage& second) {
    for (const RecordedFile& own : first.files) {
      const auto other = std::ranges::find(second.files, own.path, &RecordedFile::path);
      if (other == second.files.end() || (own.hash == other->hash && own.size == other->size) ||
          !files_.is_file(own.path) || !pairs_.emplace(first.record.path, second.record.path).second)
        continue;
      const std::uint64_t size = files_.info(own.path).size;
      std::string owner;
      if (own.size != other->size && own.size == size) owner = first.record.name;
      if (own.size != other->size && other->size == size) owner = second.record.name;
      report_overlap(first.record, second.record, own.path, owner);
    }
  }

  /// The one to keep is for the environment's CUDA, or else the one whose file is there.
  void report_overlap(const PackageRecord& first, const PackageRecord& second, const std::string& path,
                      const std::string& owner) {
    const Majors wanted = session_.habits().cuda;
    const auto rank = [&](const PackageRecord& record) {
      return std::pair(record.cuda.meets(wanted), record.name == owner);
    };
    const bool keeps_first = rank(first) > rank(second);
    const PackageRecord& kept = keeps_first ? first : second;
    findings_.add(
        Severity::warning,
        cause<Why::packages_overlap>(first.name, first.version, second.name, second.version, path, owner),
        Installer::of_package(session_.context, kept).keep_only(kept, keeps_first ? second : first));
  }

  Session& session_;
  Files& files_ = session_.context.files;
  Findings& findings_;
  std::map<std::string, Loss> losses_;  // By record.
  std::set<std::pair<std::string, std::string>> pairs_;
};

}  // namespace

void find_package_problems(Session& session, const Survey& survey, Findings& findings) {
  PackageChecks checks(session, findings);
  for (const Surveyed& item : survey) {
    if (item.subject.entry != nullptr) checks.check(item);
  }
  checks.finish();
}

}  // namespace nvfind

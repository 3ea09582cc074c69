// Which of a tree's files the catalog knows, and which of the others are NVIDIA's.
#pragma once

#include "admin/author/tree_contents.hpp"
#include "read/packages/package_records.hpp"

namespace nvfind {

/// Which package has installed a file, by the records of conda, pip and uv in the directories above it.
class PackageOwners {
 public:
  explicit PackageOwners(Context& context) : context_(context) {}

  /// Null if no record has the file.
  const PackageRecord* of(const std::string& path);
  /// By its name, its licence or its author. A package that is alone in its tree counts too, as it is the
  /// subject.
  bool is_nvidias(const PackageRecord& record);

 private:
  void read_records(const std::string& directory);
  void read_unpacked(const std::string& directory);
  void add(const PackageRecord& record);

  Context& context_;
  std::set<std::string> read_;
  std::map<std::string, bool> verdicts_;
  std::map<std::string, PackageRecord> records_;
  std::map<std::string, const PackageRecord*> owners_;
  std::map<std::string, PackageRecord> unpacked_;  ///< By directory: conda packages that are not installed.
};

/// The entry that a binary belongs to.
struct Claim {
  enum class As { nothing, declared, undeclared, companion };

  As as = As::nothing;
  Subject subject{};
  std::string path{};  ///< Under the name that is declared, or that should be.
};

/// `paths` are the others that lead to it.
Claim claim_on(Context& context, const Collected& binary, const Strings& paths);

/// The library that a binary asks for by this name, whether or not it declares that version.
std::optional<Subject> library_for_need(Catalog& catalog, const std::string& name);

/// Whether a binary that is in no entry should be. `is_among_ours` is for one that no record has.
bool is_nvidias(Context& context, PackageOwners& owners, const Collected& binary, bool is_among_ours);

}  // namespace nvfind

// What the records of a subject's packages say against the disk. No plain hit comes here.
#pragma once

#include "decide/plan/session.hpp"

namespace nvfind {

/// An installed package, with those of its recorded files that are the subject's.
struct InstalledPackage {
  PackageRecord record;
  std::vector<RecordedFile> files;
};

/// The subject's packages in the site directories, in the conda environments that a search has been in, and
/// dpkg's.
std::vector<InstalledPackage> packages_of(Session& session, Subject subject, const std::vector<Look>& looks);

/// The names of the recorded files that are not there.
Strings lost_files(Files& files, const InstalledPackage& package);

/// That these files of a package are gone, and how to get them back.
Warning incomplete_package(Context& context, const PackageRecord& record, const Strings& lost);

/// The command that writes a file of one of these packages again; empty if none has it.
Fix how_to_restore(Context& context, const std::vector<InstalledPackage>& packages, const std::string& path);

}  // namespace nvfind

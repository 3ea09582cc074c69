#include "decide/inspect/identity.hpp"

#include "base/path.hpp"

namespace nvfind {
namespace {

Version version_in_headers(Files& files, const Candidate& candidate) {
  const Part& part = *candidate.subject.part;
  if (part.version_macros.empty()) return {};
  const std::string header =
      files.read(join_path(candidate.real_directory, part.version_header), header_prefix).value_or("");
  Strings numbers;
  for (const auto& macro : part.version_macros) {
    const auto value = macro_value(header, macro);
    if (!value) return {};
    numbers.push_back(cat(*value));
  }
  return Version::whole(join(numbers, "."));
}

/// A link in /usr/lib belongs to the toolkit that it leads into, and a link in a tree made of links to that
/// tree.
Origin origin_of(Installations& installations, const Candidate& candidate) {
  const std::string& searched = candidate.found.place.root;
  Origin real = installations.origin(candidate.subject, candidate.real_directory, searched);
  if (candidate.directory == candidate.real_directory || !real.site.empty()) return real;
  Origin found = installations.origin(candidate.subject, candidate.directory, searched);
  if (found.root == real.root || installations.is_shared(found.root)) return real;
  return installations.cuda_of(real.root).majors.known() && found.site.empty() ? real : found;
}

/// NVIDIA's number for a Windows driver is the last five digits of Microsoft's: 32.0.15.6094 is 560.94.
Version version_of_windows_driver(Binaries& binaries, const std::string& path) {
  const auto numbers = binaries.file_version(path);
  if (!numbers || (*numbers)[2] <= 10 || (*numbers)[3] > 9999) return {};
  const unsigned digits = (*numbers)[2] % 10 * 10'000 + (*numbers)[3];
  return Version::whole(cat(digits / 100, ".", digits / 10 % 10, digits % 10));
}

Majors majors_of_name(const Candidate& candidate) {
  for (const auto& name : {name_of(candidate.found.path), candidate.soname,
                           candidate.info != nullptr ? candidate.info->soname : ""}) {
    const Named* declared = candidate.subject.part->declared(name);
    if (declared != nullptr && declared->cuda.known()) return declared->cuda;
  }
  return {};
}

/// `own` is what the file itself says, and `packaged` what its package's record does.
Release release_of(const Candidate& candidate, const Version& own, const Version& packaged) {
  const Entry& entry = *candidate.subject.entry;
  const bool is_library = candidate.info != nullptr;
  if (own && !(entry.numbered_apart && is_library)) {
    const bool extends = packaged.text.starts_with(own.text + ".");
    if (own.parts.size() < 3) return extends ? Release{packaged} : Release{own, true};
    return {own, false, extends ? packaged : Version()};
  }
  const Version named = is_library && entry.major_in_name
                            ? number_in(candidate.soname.empty() ? name_of(candidate.path) : candidate.soname)
                            : Version();
  // A record that contradicts the file's name describes some other file.
  if (packaged && (!named || named.parts[0] == packaged.parts[0])) return {packaged};
  if (entry.numbered_as_cuda) return {Version::whole(candidate.cuda.text().value_or("")), true};
  return {named ? Version::whole(cat(named.parts[0])) : Version(), true};
}

/// The package that a copy lies in may say which CUDA it was built for. The files around it do not: they may
/// be of several releases.
Majors majors_of_carrier(Context& context, const Place& place) {
  const std::string inside = below(place.directory, place.root);
  const std::string folder = lower(inside.substr(0, inside.find('/')));
  Strings records = package_names(context.files, place.root);
  std::erase_if(records, [&](const std::string& record) { return !lower(record).starts_with(folder + "-"); });
  return major_of_packages(records, context.catalog.python_patterns("python_packages")).cuda;
}

}  // namespace

Version version_in_name(const Candidate& candidate) {
  const std::string name = name_of(candidate.real);
  if (has(candidate.subject.part->file_names(), name)) return {};
  // A driver's version replaces the SONAME's number; a name that only extends it has none.
  if (candidate.subject.part->driver && name.starts_with(candidate.soname + ".")) return {};
  const Version version = version_after_link_name(name);
  return version.parts.size() > 1 ? version : Version();
}

void identify(Context& context, Installations& installations, Majors linked, Candidate& candidate) {
  const Subject subject = candidate.subject;
  candidate.version =
      candidate.info != nullptr ? version_in_name(candidate) : version_in_headers(context.files, candidate);
  if (subject.part->driver) {
    if (candidate.info != nullptr && context.target.platform.is_windows())
      candidate.version = version_of_windows_driver(context.binaries, candidate.path);
    candidate.installation = candidate.real_directory;
    candidate.release = {candidate.version};
    return;
  }
  const Origin origin = origin_of(installations, candidate);
  candidate.is_wheel = !origin.site.empty();
  candidate.is_conda = !candidate.is_wheel && installations.is_conda(origin.root);
  candidate.installation = candidate.is_wheel ? origin.site : origin.root;

  CudaVersion cuda{majors_of_name(candidate), {}};
  cuda.refine({subject.entry->cuda, {}});
  cuda.refine({linked, {}});
  const bool is_apart = subject.entry->numbered_apart && candidate.info != nullptr;
  if (subject.entry->numbered_as_cuda && !is_apart) cuda.refine(CudaVersion::from(candidate.version));
  cuda.refine({origin.cuda, {}});
  if (candidate.is_wheel) cuda.refine(installations.cuda_from_path(origin.root));
  const Version own = candidate.version;
  Version packaged;
  if (!own || !cuda.minor) {
    const PackageInfo package = installations.package(subject, origin, cuda.majors, candidate.found.path);
    const CudaVersion numbered =
        subject.entry->numbered_as_cuda ? CudaVersion::from(package.version) : CudaVersion();
    // A record that contradicts the file's name describes some other file.
    if (cuda.majors.meets(numbered.majors)) packaged = package.version;
    if (!own) candidate.version = packaged;
    cuda.refine({package.cuda, {}});
    cuda.refine(numbered);
  }
  if (candidate.found.place.is_inside_package) {
    cuda.refine({majors_of_carrier(context, candidate.found.place), {}});
  } else if (!subject.entry->any_cuda && !cuda.minor &&
             (subject.entry->toolkit || !installations.is_shared(origin.root))) {
    cuda.refine(installations.cuda_of(origin.root));
  }
  if (!subject.entry->any_cuda) candidate.cuda = cuda;
  candidate.release = release_of(candidate, own, packaged);
}

}  // namespace nvfind

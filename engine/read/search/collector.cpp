#include "read/search/collector.hpp"

#include "base/path.hpp"
#include "read/binary/elf.hpp"
#include "read/binary/pe.hpp"
#include "read/search/binaries.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {

void BinaryCollector::add_given(const std::string& given) {
  const std::string path = files_.enter(given);
  if (files_.is_directory(path)) return add_directory(path);
  if (const Cause problem = files_.exists(path) ? add_file(path) : cause<Why::absent>())
    throw Error(cause<Why::bad_path>(given, problem));
}

/// Links to directories are not followed.
void BinaryCollector::add_directory(const std::string& directory) {
  DirectoryListing listing = files_.list(directory);
  if (listing.problem) warnings.push_back(as_warning(cause<Why::not_scanned>(directory, listing.problem)));
  std::ranges::sort(listing.names);
  for (const auto& name : listing.names) {
    const std::string path = join_path(directory, name);
    if (files_.is_directory(path) && files_.real(path) == join_path(files_.real(directory), name))
      add_directory(path);
    add_if_binary(path);
  }
}

void BinaryCollector::add_if_binary(const std::string& path) {
  const Cause problem = files_.is_file(path) ? add_file(path) : Cause();
  if (problem && problem.code != Why::not_binary)
    warnings.push_back(as_warning(cause<Why::not_scanned>(path, problem)));
}

Cause BinaryCollector::add_file(const std::string& path) {
  const InputFile file(files_.real(path));
  if (file.problem()) return file.problem();
  try {
    const bool is_elf = starts_as_elf(file);
    if (!is_elf && !starts_as_pe(file)) return cause<Why::not_binary>();
    ++offered;
    if (seen_.insert(files_.real(path)).second)
      binaries.push_back({path, is_elf ? read_elf(file) : read_pe(file)});
    return {};
  } catch (const Malformed& fault) {
    return fault.cause();
  }
}

Platform BinaryCollector::commonest_platform() const {
  const auto count = [&](Platform platform) {
    return std::ranges::count(binaries, platform,
                              [](const Collected& each) { return platform_of(each.info.abi); });
  };
  Platform best = Platform::host();
  for (const Platform platform : Platform::all()) {
    if (count(platform) > count(best)) best = platform;
  }
  return best;
}

void BinaryCollector::keep_only(Platform platform) {
  std::erase_if(binaries, [&](const Collected& binary) {
    const bool is_foreign = platform_of(binary.info.abi) != platform;
    if (is_foreign)
      warnings.push_back(
          as_warning(cause<Why::not_scanned>(binary.path, cause<Why::other_target>(platform.name()))));
    return is_foreign;
  });
}

}  // namespace nvfind

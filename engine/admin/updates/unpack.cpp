#include "admin/updates/unpack.hpp"

#include <map>
#include <system_error>

#include "act/archives/tar.hpp"
#include "act/archives/zip.hpp"
#include "base/path.hpp"
#include "read/catalog/layer_index.hpp"
#include "read/system/disk.hpp"
#include "read/system/durable.hpp"
#include "read/system/input_file.hpp"
#include "read/system/sha256.hpp"

namespace nvfind {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t most_archive_mib = 8;
constexpr std::size_t most_unpacked_mib = 32;
constexpr std::size_t most_members = 20'000;

void check_hash(const ByteSource& archive, const std::string& given, const std::string& expected) {
  if (expected.size() != 64 || expected.find_first_not_of("0123456789abcdef") != std::string::npos)
    throw Error(
        cause<Why::bad_argument>(cat("'", expected, "' is no SHA-256; expected 64 hexadecimal digits")));
  if (const std::string hash = sha256_of(archive); hash != expected)
    throw Error(cause<Why::hash_differs>(given, hash, expected), "fetch it again");
}

/// Each file's text, by its path. The archive is read once, so what is unpacked is what was checked.
std::map<std::string, std::string> files_in_release(const std::string& path, const std::string& given,
                                                    const std::string& sha256) {
  const InputFile file(path);
  if (file.problem()) throw Error(cause<Why::bad_path>(given, file.problem()));
  const std::string bytes =
      file.read(0, std::min<std::uint64_t>(file.size(), most_archive_mib * mebibyte + 1));
  if (!bytes.starts_with("PK") && !bytes.starts_with("\x1f\x8b")) throw Error(cause<Why::bad_release>(given));
  const auto keep_within = [&](bool is_within, const std::string& limit) {
    if (!is_within) throw Error(cause<Why::archive_too_large>(given, limit));
  };
  keep_within(bytes.size() <= most_archive_mib * mebibyte, cat(most_archive_mib, " MiB"));
  if (!sha256.empty()) check_hash(MemorySource(bytes), given, lower(trim(sha256)));

  std::map<std::string, std::string> files;
  std::size_t count = 0;
  std::uint64_t room = most_unpacked_mib * mebibyte;
  const auto take_member = [&](const ArchiveMember& member, const auto& read) {
    keep_within(++count <= most_members, cat(most_members, " files"));
    keep_within(member.size <= room, cat(most_unpacked_mib, " MiB unpacked"));
    room -= member.size;
    if (member.escapes()) throw Error(cause<Why::archive_escapes>(given, member.name));
    if (member.type == ArchiveMember::Type::other)
      throw Error(cause<Why::archive_has_link>(given, member.name));
    if (member.type == ArchiveMember::Type::directory) return;
    Strings parts = split(member.name, "/");
    std::erase(parts, ".");
    std::string& text = files[join(parts, "/")];
    text.clear();  // A later copy replaces an earlier one.
    read([&](std::string_view block) { text += block; });
  };
  if (bytes.starts_with("PK")) {
    each_in_zip(MemorySource(bytes), given, take_member);
  } else {
    each_in_tar(bytes, 2 * most_unpacked_mib, given, take_member);  // Its headers take room too.
  }
  return files;
}

std::string only_folder_in(const std::string& top) {
  Strings names = disk::list(top).names;
  std::erase_if(names, [](const std::string& name) { return is_leftover(name) || name == "__MACOSX"; });
  const bool is_wrapped = names.size() == 1 && names[0] != "search" &&
                          disk::look(join_path(top, names[0])).type == FileType::directory;
  return is_wrapped ? join_path(top, names[0]) : top;
}

}  // namespace

Unpacked::Unpacked(const std::string& path, const std::string& given, const std::string& sha256) {
  const std::string top = join_path(temporary_.path(), "files");
  try {
    durable::make_directories(top);
    for (const auto& [name, text] : files_in_release(path, given, sha256)) {
      durable::make_directories(parent_of(join_path(top, name)));
      durable::NewFile(join_path(top, name)).write(text);
    }
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::bad_archive>(given, failure.what()));
  }
  directory_ = only_folder_in(top);
}

}  // namespace nvfind

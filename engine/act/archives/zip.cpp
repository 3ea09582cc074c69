#include "act/archives/zip.hpp"

#include <minizip/unzip.h>

#include <array>
#include <memory>

namespace nvfind {
namespace {

/// minizip reads through this, so that a path is opened as everywhere else.
struct ZipInput {
  zlib_filefunc64_def functions() {
    zlib_filefunc64_def all{};
    all.opaque = this;
    all.zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; };
    all.zread_file = [](void* self, void* /*stream*/, void* to, auto size) {
      auto& input = *static_cast<ZipInput*>(self);
      const std::string bytes = input.file.read(input.at, size);
      input.at += bytes.copy(static_cast<char*>(to), bytes.size());
      return static_cast<decltype(size)>(bytes.size());
    };
    all.ztell64_file = [](void* self, void* /*stream*/) -> ZPOS64_T {
      return static_cast<ZipInput*>(self)->at;
    };
    all.zseek64_file = [](void* self, void* /*stream*/, ZPOS64_T offset, int from) -> long {
      auto& input = *static_cast<ZipInput*>(self);
      if (from == ZLIB_FILEFUNC_SEEK_END) input.at = input.file.size();
      input.at = from == ZLIB_FILEFUNC_SEEK_SET ? offset : input.at + offset;
      return 0;
    };
    all.zclose_file = [](void* /*self*/, void* /*stream*/) { return 0; };
    all.zerror_file = all.zclose_file;
    return all;
  }

  const ByteSource& file;
  std::uint64_t at = 0;
};

ArchiveMember::Type type_in_zip(const std::string& name, const unz_file_info64& info) {
  // The high half may have a Unix mode, whatever system the archive claims to be from.
  constexpr unsigned long regular = 8;
  constexpr unsigned long directory = 4;
  const unsigned long type = (info.external_fa >> 28U) & 15U;
  if (type != 0 && type != regular && type != directory) return ArchiveMember::Type::other;
  return name.ends_with('/') || type == directory ? ArchiveMember::Type::directory
                                                  : ArchiveMember::Type::file;
}

/// The size that a member states may be false.
void read_from_zip(unzFile zip, const ArchiveMember& member, const std::string& given,
                   const TakeBytes& take) {
  if (unzOpenCurrentFile(zip) != UNZ_OK)
    throw Error(cause<Why::bad_archive>(
        given, member.name + " is packed in a way that this build's minizip cannot read"));
  std::string block(std::min<std::uint64_t>(member.size, 1U << 18U) + 1, '\0');
  std::uint64_t left = member.size;
  int length = 0;
  while ((length = unzReadCurrentFile(zip, block.data(), static_cast<unsigned>(block.size()))) > 0 &&
         static_cast<std::uint64_t>(length) <= left) {
    take(std::string_view(block).substr(0, static_cast<std::size_t>(length)));
    left -= static_cast<std::uint64_t>(length);
  }
  if (unzCloseCurrentFile(zip) != UNZ_OK || length != 0 || left != 0)
    throw Error(cause<Why::bad_archive>(given, member.name + " is damaged"));
}

}  // namespace

void each_in_zip(const ByteSource& archive, const std::string& given, const VisitMember& visit) {
  ZipInput input{archive};
  zlib_filefunc64_def functions = input.functions();
  const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen2_64("", &functions), unzClose);
  if (!zip) throw Error(cause<Why::bad_archive>(given, "it is no whole zip file"));
  int result = unzGoToFirstFile(zip.get());
  for (; result == UNZ_OK; result = unzGoToNextFile(zip.get())) {
    unz_file_info64 info{};
    std::array<char, 1024> name{};
    if (unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
            UNZ_OK ||
        info.size_filename >= name.size() - 1)
      break;
    ArchiveMember member{replace_all(name.data(), "\\", "/"), {}, info.uncompressed_size};
    member.type = type_in_zip(member.name, info);
    visit(member, [&](const TakeBytes& take) { read_from_zip(zip.get(), member, given, take); });
  }
  if (result != UNZ_END_OF_LIST_OF_FILE)
    throw Error(cause<Why::bad_archive>(given, "its list of files is damaged"));
}

}  // namespace nvfind

#include "act/wheels/zip.hpp"

#include <minizip/unzip.h>

#include <memory>
#include <system_error>

#include "base/path.hpp"
#include "read/packages/package_home.hpp"
#include "read/system/durable.hpp"
#include "read/system/input_file.hpp"

namespace nvfind {
namespace {

constexpr std::uint64_t most_wheel_members = 200'000;
constexpr std::uint64_t most_wheel_gib = 16;

/// minizip reads through this, so that a path is opened as everywhere else.
struct ZipInput {
  explicit ZipInput(const std::string& path) : file(path) {}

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

  InputFile file;
  std::uint64_t at = 0;
};

class WheelReader {
 public:
  WheelReader(const std::string& path, const std::string& given) : given_(given), input_(path) {
    if (input_.file.problem()) throw Error(cause<Why::bad_path>(given, input_.file.problem()));
    zlib_filefunc64_def functions = input_.functions();
    zip_.reset(unzOpen2_64("", &functions));
    if (!zip_) refuse("it is no whole zip file");
  }

  /// The first walk only holds the members to the limits, so that nothing is written for a refused wheel.
  void unpack(const std::string& site) {
    std::uint64_t count = 0;
    std::uint64_t total = 0;
    each_member([&](const std::string& name, std::uint64_t size) {
      if (++count > most_wheel_members) refuse_size(cat(most_wheel_members, " files"));
      if (name.empty() || name[0] == '/' || has(name, ':') || has(split(name, "/"), ".."))
        throw Error(cause<Why::archive_escapes>(given_, name));
      if (is_wanted(name) && size > (most_wheel_gib << 30U) - total)
        refuse_size(cat(most_wheel_gib, " GiB of binaries"));
      total += is_wanted(name) ? size : 0;
    });
    durable::make_directories(site);
    each_member([&](const std::string& name, std::uint64_t size) {
      if (is_wanted(name)) write_member(join_path(site, installed_name(name)), name, size);
    });
  }

 private:
  [[noreturn]] void refuse(const std::string& why) const {
    throw Error(cause<Why::bad_archive>(given_, why));
  }
  [[noreturn]] void refuse_size(const std::string& limit) const {
    throw Error(cause<Why::archive_too_large>(given_, limit));
  }

  static bool is_wanted(const std::string& name) {
    return !name.ends_with('/') && (may_be_binary(name_view(name)) || name_view(name) == "__init__.py");
  }

  static std::string installed_name(const std::string& name) {
    const Strings parts = split(name, "/");
    const bool is_moved =
        parts.size() > 2 && parts[0].ends_with(".data") && (parts[1] == "platlib" || parts[1] == "purelib");
    return join({parts.begin() + (is_moved ? 2 : 0), parts.end()}, "/");
  }

  template <class Visit>
  void each_member(Visit visit) {
    int result = unzGoToFirstFile(zip_.get());
    for (; result == UNZ_OK; result = unzGoToNextFile(zip_.get())) {
      unz_file_info64 info{};
      std::array<char, 1024> name{};
      if (unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
              UNZ_OK ||
          info.size_filename >= name.size() - 1)
        break;
      visit(replace_all(name.data(), "\\", "/"), info.uncompressed_size);
    }
    if (result != UNZ_END_OF_LIST_OF_FILE) refuse("its list of files is damaged");
  }

  /// The size that a member states may be false.
  void write_member(const std::string& path, const std::string& name, std::uint64_t size) {
    durable::make_directories(parent_of(path));
    const durable::NewFile file(path);
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK)
      refuse(cat(name, " is packed in a way that this build's minizip cannot read"));
    int length = 0;
    while ((length = unzReadCurrentFile(zip_.get(), block_.data(), static_cast<unsigned>(block_.size()))) >
               0 &&
           static_cast<std::uint64_t>(length) <= size) {
      file.write(std::string_view(block_).substr(0, static_cast<std::size_t>(length)));
      size -= static_cast<std::uint64_t>(length);
    }
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || length != 0 || size != 0)
      refuse(cat(name, " is damaged"));
  }

  const std::string& given_;
  ZipInput input_;
  std::unique_ptr<void, int (*)(unzFile)> zip_{nullptr, unzClose};
  std::string block_ = std::string(std::size_t{1} << 18U, '\0');
};

}  // namespace

void unpack_wheel(const std::string& path, const std::string& given, const std::string& site) {
  try {
    WheelReader(path, given).unpack(site);
  } catch (const std::system_error& failure) {
    throw Error(cause<Why::bad_archive>(given, failure.what()));
  }
}

}  // namespace nvfind

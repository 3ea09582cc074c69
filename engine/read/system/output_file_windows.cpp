#include <memory>

#include "read/system/attributes.hpp"
#include "read/system/disk.hpp"
#include "read/system/durable.hpp"
#include "read/system/input_file.hpp"
#include "read/system/output_file.hpp"
#include "read/system/win32.hpp"

namespace nvfind::durable {
namespace {

using win32::succeed;
using OutputHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// NUL, CON and named pipes.
bool is_stream_name(const std::string& path) { return path.starts_with(R"(\\.\)"); }

OutputHandle open_for_writing(const std::string& path) {
  HANDLE file =
      CreateFileW((is_stream_name(path) ? win32::wide(path) : win32::long_path(path)).c_str(), GENERIC_WRITE,
                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING, 0, nullptr);
  succeed(file != INVALID_HANDLE_VALUE, path);
  return {file, &CloseHandle};
}

std::string behind_links(std::string path) {
  constexpr int most_links = 63;
  for (int i = 0; i < most_links; ++i) {
    const std::string link = disk::look(path).link;
    if (link.empty()) break;
    path = disk::absolute(root_length(link) > 0 ? link : join_path(parent_of(path), link));
  }
  return path;
}

/// A hidden name, which is free again at the end of the scope.
struct PartialName {
  explicit PartialName(const std::string& beside) : path(partial_beside(beside)) {}
  PartialName(const PartialName&) = delete;
  PartialName& operator=(const PartialName&) = delete;
  ~PartialName() { disk::remove_quietly(path); }

  [[nodiscard]] bool move_to(const std::string& place, DWORD flags) const {
    return MoveFileExW(win32::long_path(path).c_str(), win32::long_path(place).c_str(),
                       flags | MOVEFILE_WRITE_THROUGH) != 0;
  }

  std::string path;
};

/// False if the directory is closed to us, the attributes cannot be kept, or a reader keeps the file open.
bool replace_by_rename(const std::string& path, std::string_view bytes) {
  constexpr int most_tries = 20;
  const PartialName partial(path);
  try {
    const NewFile file(partial.path);
    if (!copy_attributes(path, partial.path)) return false;
    file.write(bytes);
    file.finish();
  } catch (const std::system_error& failure) {
    if (failure.code().value() != ERROR_ACCESS_DENIED) throw;
    return false;
  }
  for (int i = 0; i < most_tries; ++i, Sleep(50)) {
    if (partial.move_to(path, MOVEFILE_REPLACE_EXISTING)) return true;
  }
  return false;
}

void overwrite(const std::string& path, std::string_view bytes) {
  const std::uint64_t old_size = disk::look(path).size;
  const std::string old = InputFile(path).read(0, bytes.size());
  const OutputHandle file = open_for_writing(path);
  const auto seek = [&](std::uint64_t offset) {
    LARGE_INTEGER position{};
    position.QuadPart = static_cast<LONGLONG>(offset);
    return SetFilePointerEx(file.get(), position, nullptr, FILE_BEGIN) != 0;
  };
  const auto put = [&](std::string_view start, std::uint64_t size) {
    return seek(0) && win32::write_all(file.get(), start) && seek(size) && SetEndOfFile(file.get()) != 0;
  };
  if (put(bytes, bytes.size())) return;
  const DWORD failure = GetLastError();
  put(old, old_size);
  throw std::system_error(static_cast<int>(failure), std::system_category(), path);
}

void write_and_move(const std::string& path, std::string_view bytes, DWORD flags) {
  const PartialName partial(path);
  write_new(partial.path, bytes);
  succeed(partial.move_to(path, flags), path);
}

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) {
  if (is_stream_name(path)) {
    const OutputHandle stream = open_for_writing(path);
    return succeed(win32::write_all(stream.get(), bytes), path);
  }
  const std::string place = behind_links(path);
  if (disk::look(place).type == FileType::missing)
    return write_and_move(place, bytes, MOVEFILE_REPLACE_EXISTING);
  // A rename alone would pass over the file's own permissions.
  open_for_writing(place);
  if (!replace_by_rename(place, bytes)) overwrite(place, bytes);
}

void require_replaceable(const std::string& path) {
  if (is_stream_name(path)) return;  // A pipe's server would take the close for the end.
  const std::string place = behind_links(path);
  if (disk::look(place).type == FileType::missing) return write_new(PartialName(place).path, {});
  open_for_writing(place);
}

void add_file(const std::string& path, std::string_view bytes) { write_and_move(path, bytes, 0); }

}  // namespace nvfind::durable

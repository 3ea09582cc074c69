#include <boost/filesystem/directory.hpp>

#include "base/path.hpp"
#include "read/system/disk.hpp"
#include "read/system/disk_path.hpp"
#include "read/system/win32.hpp"

namespace nvfind::disk {
namespace {

Entry failed(DWORD code) {
  const bool is_absent =
      has(std::initializer_list<DWORD>{ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND, ERROR_INVALID_NAME,
                                       ERROR_INVALID_DRIVE, ERROR_NOT_READY, ERROR_BAD_NETPATH,
                                       ERROR_BAD_NET_NAME, ERROR_DIRECTORY, ERROR_BAD_PATHNAME},
          code);
  return is_absent ? Entry() : Entry{FileType::unreadable, cause<Why::unreadable>(win32::error_text(code))};
}

/// In the disk's own letter case, and not as a short name. Empty if the directory may not be listed.
std::string true_name(const std::wstring& path) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileExW(path.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
  if (search == INVALID_HANDLE_VALUE) return {};
  FindClose(search);
  return win32::utf8(&found.cFileName[0]);
}

}  // namespace

boost::filesystem::path native(const std::string& path) { return win32::long_path(path); }

DirectoryListing list(const std::string& directory) {
  DirectoryListing listing;
  boost::system::error_code failure;
  for (boost::filesystem::directory_iterator entry(native(directory), failure), end; !failure && entry != end;
       entry.increment(failure))
    listing.names.push_back(win32::utf8(entry->path().filename().native()));
  if (failure) listing.problem = failed(static_cast<DWORD>(failure.value())).problem;
  return listing;
}

Entry look(const std::string& path) {
  const std::wstring name = win32::long_path(path);
  WIN32_FILE_ATTRIBUTE_DATA status{};
  if (GetFileAttributesExW(name.c_str(), GetFileExInfoStandard, &status) == 0) return failed(GetLastError());
  const DWORD attributes = status.dwFileAttributes;
  const bool is_directory = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  Entry entry{is_directory ? FileType::directory : FileType::regular, {}, !is_directory};
  constexpr std::uint64_t unix_epoch = 116'444'736'000'000'000;  // Windows counts in 100 ns, from 1601.
  const std::uint64_t written =
      std::uint64_t{status.ftLastWriteTime.dwHighDateTime} << 32U | status.ftLastWriteTime.dwLowDateTime;
  entry.size = std::uint64_t{status.nFileSizeHigh} << 32U | status.nFileSizeLow;
  entry.modified = static_cast<std::int64_t>((written - unix_epoch) * 100);
  if (parent_of(path) == path) return entry;
  entry.name = true_name(name);
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return entry;

  // Links and junctions lead elsewhere. Compressed and cloud files are reparse points too, and do not.
  HANDLE file = win32::as_handle(win32::open(path, 0));
  if (file == INVALID_HANDLE_VALUE) return failed(GetLastError());
  const std::string target = win32::plain_path(win32::fetch(
      [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file, text, size, 0); }));
  CloseHandle(file);
  if (target.empty() || same_text(target, join_path(parent_of(path), entry.name), Case::folded)) return entry;
  return {.type = FileType::special, .link = target, .name = entry.name};
}

Entry look_through(const std::string& path) {
  const Entry entry = look(path);
  return entry.link.empty() ? entry : look(entry.link);
}

// Windows does not let it be deleted.
std::string working_directory() { return absolute("."); }

std::string absolute(const std::string& path) {
  const std::wstring given = win32::wide(path);
  std::string whole = win32::plain_path(win32::fetch(
      [&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); }));
  if (has_drive(whole)) whole[0] = upper(whole.substr(0, 1))[0];
  if (root_length(whole) == whole.size() && !whole.empty() && !whole.ends_with('\\')) whole += '\\';
  return whole;
}

bool may_read_and_write(const std::string& /*path*/) { return true; }

}  // namespace nvfind::disk

#include "act/archives/tar.hpp"

#include <zlib.h>

#include <charconv>
#include <memory>
#include <numeric>
#include <optional>

#include "base/causes.hpp"

namespace nvfind {
namespace {

constexpr std::size_t tar_block = 512;

std::string gunzipped(std::string_view packed, std::size_t most_mib, const std::string& given) {
  constexpr int gzip_window = 16 + MAX_WBITS;
  std::string input(packed);
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(input.data());
  stream.avail_in = static_cast<uInt>(input.size());
  int result = inflateInit2(&stream, gzip_window);
  const std::unique_ptr<z_stream, int (*)(z_streamp)> ending(&stream, inflateEnd);
  std::string bytes;
  std::string block(std::size_t{1} << 18U, '\0');
  while (result == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = static_cast<uInt>(block.size());
    result = inflate(&stream, Z_NO_FLUSH);
    bytes.append(block, 0, block.size() - stream.avail_out);
    if (bytes.size() > most_mib << 20U)
      throw Error(cause<Why::archive_too_large>(given, cat(most_mib, " MiB unpacked")));
    // Several streams may follow one another, and zeros may pad the last.
    if (result == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in != 0) result = inflateReset(&stream);
  }
  if (result != Z_STREAM_END) throw Error(cause<Why::bad_archive>(given, "it is damaged or cut short"));
  return bytes;
}

std::string_view until_nul(std::string_view field) { return field.substr(0, field.find('\0')); }

std::optional<std::uint64_t> number_of_field(std::string_view field, int base) {
  field = trim(until_nul(field));
  std::uint64_t number = 0;
  const auto [end, failure] = std::from_chars(field.data(), field.data() + field.size(), number, base);
  return field.empty() || (failure == std::errc() && end == field.data() + field.size())
             ? std::optional(number)
             : std::nullopt;
}

bool has_its_checksum(std::string header) {
  const auto stated = number_of_field(header.substr(148, 8), 8);
  header.replace(148, 8, 8, ' ');
  return stated ==
         std::accumulate(header.begin(), header.end(), std::uint64_t{0},
                         [](std::uint64_t sum, char byte) { return sum + static_cast<unsigned char>(byte); });
}

std::string name_in_header(std::string_view header) {
  const bool is_ustar = until_nul(header.substr(257, 6)) == "ustar";
  const std::string_view prefix = is_ustar ? until_nul(header.substr(345, 155)) : "";
  return cat(prefix, prefix.empty() ? "" : "/", until_nul(header.substr(0, 100)));
}

/// Each record is "LENGTH KEY=VALUE\n". False if one is malformed, or changes where the member's bytes lie.
bool read_pax(std::string_view records, std::uint64_t most_size, std::string& name) {
  while (!records.empty()) {
    const auto space = records.find(' ');
    const std::uint64_t length = number_of_field(records.substr(0, space), 10).value_or(0);
    if (length > records.size() || space >= length || space + 2 > length) return false;
    const std::string_view record = records.substr(space + 1, length - space - 2);
    if (record.starts_with("path=")) name = record.substr(5);
    if (record.starts_with("GNU.sparse.")) return false;
    if (record.starts_with("size=") && number_of_field(record.substr(5), 10).value_or(most_size) >= most_size)
      return false;
    records.remove_prefix(length);
  }
  return true;
}

ArchiveMember::Type type_in_tar(char flag, const std::string& name) {
  const bool is_regular = flag == '0' || flag == '\0';
  if (flag == '5' || (is_regular && name.ends_with('/'))) return ArchiveMember::Type::directory;
  return is_regular ? ArchiveMember::Type::file : ArchiveMember::Type::other;
}

}  // namespace

void each_in_tar(std::string_view packed, std::size_t most_mib, const std::string& given,
                 const VisitMember& visit) {
  const std::string bytes = gunzipped(packed, most_mib, given);
  const auto require = [&](bool holds) {
    if (!holds) throw Error(cause<Why::bad_archive>(given, "it holds no whole tar file"));
  };
  std::string long_name;
  // A block of zeros is the end.
  for (std::string_view rest = bytes; rest.find_first_not_of('\0') < tar_block;) {
    const std::string_view header = rest.substr(0, tar_block);
    require(header.size() == tar_block && has_its_checksum(std::string(header)));
    const std::uint64_t size = number_of_field(header.substr(124, 12), 8).value_or(rest.size());
    require(size <= rest.size() - tar_block);
    const std::string_view content = rest.substr(tar_block, size);
    rest.remove_prefix(std::min(rest.size(), (size + 2 * tar_block - 1) / tar_block * tar_block));
    const char flag = header[156];
    if (flag == 'x') require(read_pax(content, bytes.size(), long_name));
    if (flag == 'L') long_name = until_nul(content);
    if (has(std::string_view("xgLK"), flag)) continue;
    const std::string name = replace_all(long_name.empty() ? name_in_header(header) : long_name, "\\", "/");
    long_name.clear();
    visit({name, type_in_tar(flag, name), size}, [&](const TakeBytes& take) { take(content); });
  }
}

}  // namespace nvfind

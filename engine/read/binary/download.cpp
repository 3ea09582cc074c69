#include "read/binary/download.hpp"

#include "base/causes.hpp"

namespace nvfind {
namespace {

/// Empty for any other text.
std::string_view kind_of_reply(const std::string& text) {
  if (text.starts_with('<')) return "an HTML or XML page";
  if (text.starts_with("{\"")) return "a JSON document";
  if (text.starts_with("version https://git-lfs")) return "a Git LFS pointer";
  const bool is_status = text.size() > 3 && (text[0] == '4' || text[0] == '5') && is_digit(text[1]) &&
                         is_digit(text[2]) && (text[3] == ':' || text[3] == ' ');
  return is_status || text.starts_with("not found") ? "a server's error message" : "";
}

}  // namespace

void refuse_failed_download(const ByteSource& source) {
  constexpr std::uint64_t telling = 256;
  const std::string start =
      ByteReader(source).bytes(0, static_cast<std::size_t>(std::min(telling, source.size())));
  if (const std::string_view what = kind_of_reply(lower(trim(start, " \t\r\n\xEF\xBB\xBF"))); !what.empty())
    throw Malformed(cause<Why::failed_download>(what));
}

}  // namespace nvfind

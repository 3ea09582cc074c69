#include "read/catalog/encoding.hpp"

#include <boost/locale/encoding_utf.hpp>

namespace nvfind {

std::optional<Warning> encoding_warning(const Node& document) {
  const bool is_ascii = std::ranges::none_of(document.text, [](char c) { return (c & 0x80) != 0; });
  // The conversion drops what is not UTF-8.
  if (!is_ascii && boost::locale::conv::utf_to_utf<char>(document.text) != document.text) {
    const Mark& mark = document.mark;
    return as_warning(cause<Why::not_utf8>(mark.file->path, mark.line, mark.column),
                      "save the file as UTF-8");
  }
  for (const Field& field : document.fields) {
    if (field.key == "description" || field.key == "reason") continue;
    if (auto warning = encoding_warning(*field.value)) return warning;
  }
  return std::nullopt;
}

}  // namespace nvfind

# Writes the catalog into a C++ file: cmake -D catalog=DIR -D output=FILE [-D trees=FILE] -P EmbedCatalog.cmake
# `trees` is what pack_catalog wrote.
cmake_minimum_required(VERSION 3.22)
if(trees)
  include(${trees})
endif()
file(GLOB_RECURSE files RELATIVE ${catalog} ${catalog}/*.yaml ${catalog}/VERSION)
list(SORT files)

set(size 0)
set(bytes "")
macro(add_part row digits)
  string(LENGTH "${digits}" length)
  math(EXPR length "${length} / 2")
  string(APPEND ${row} "{${size}, ${length}}, ")
  math(EXPR size "${size} + ${length}")
  string(REGEX REPLACE "(..)" "0x\\1," listed "${digits}")
  string(APPEND bytes "${listed}\n")
endmacro()

# The paths lie together, and so do the search's own files, so that a lookup touches few pages.
foreach(file IN LISTS files)
  string(HEX "${file}" digits)
  add_part(row_of_${file} "${digits}")
endforeach()
set(rows "")
foreach(file IN LISTS files)
  file(READ ${catalog}/${file} digits HEX)
  add_part(row_of_${file} "${digits}")
  add_part(row_of_${file} "${tree_of_${file}}")
  string(APPEND rows "    {${row_of_${file}}},\n")
endforeach()

file(WRITE ${output} "#include \"read/catalog/embedded.hpp\"

namespace nvfind {

constexpr unsigned char bytes[] = {
${bytes}};

constexpr EmbeddedFile files[] = {
${rows}};

std::span<const EmbeddedFile> embedded_catalog() { return files; }
const char* embedded_bytes() { return reinterpret_cast<const char*>(bytes); }

}  // namespace nvfind
")

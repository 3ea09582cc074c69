# Writes the catalog's text into a C++ file: cmake -D catalog=DIR -D output=FILE -P EmbedCatalog.cmake
file(GLOB_RECURSE files RELATIVE ${catalog} ${catalog}/*.yaml ${catalog}/VERSION)
list(SORT files)
set(rows "")
foreach(file IN LISTS files)
  file(READ ${catalog}/${file} text)
  string(APPEND rows "    {\"${file}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${output} "#include \"catalog/embedded.hpp\"

namespace nvfind {

constexpr EmbeddedFile files[] = {
${rows}};

std::span<const EmbeddedFile> embedded_catalog() { return files; }

}  // namespace nvfind
")

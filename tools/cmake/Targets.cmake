# The sources that `patterns` match, without those for another OS.
function(nvfind_sources output)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_(linux|posix)\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  set(${output} ${sources} PARENT_SCOPE)
endfunction()

# The settings that all of the project's own code is compiled with.
function(nvfind_settings target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NVFIND_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj /permissive- /W4 $<$<BOOL:${NVFIND_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffunction-sections
                                             $<$<BOOL:${NVFIND_WERROR}>:-Werror>)
  endif()
  if(NVFIND_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${NVFIND_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS NVFIND_SANITIZED)
    # A shared runtime would have to come before whatever the tests preload.
    target_link_options(${target} PRIVATE -fsanitize=${NVFIND_SANITIZE}
                        "$<$<CXX_COMPILER_ID:GNU>:-static-libasan;-static-libubsan;-static-libtsan>")
  endif()
  if(WIN32)
    target_compile_definitions(${target} PRIVATE _WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
  endif()
  # GCC 12 sees overlapping copies in std::string's operator+ where there are none (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # Clang blames the caller for what libstdc++ 12's own stable_sort uses.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# File by file, most of the time would go to these headers. The project's own are not among them, so a missing
# include still shows.
function(nvfind_precompile target)
  if(NOT NVFIND_UNITY)
    target_precompile_headers(${target} PRIVATE <algorithm> <deque> <functional> <map> <memory> <optional> <set>
                              <stdexcept> <string> <unordered_map> <variant> <vector> ${ARGN})
  endif()
endfunction()

# A process gets one libstdc++, the first loaded. A binary that brings none leaves that choice to the libraries
# that it loads, which may need a newer one than the system's.
function(nvfind_own_runtime target)
  if(MINGW)
    target_link_options(${target} PRIVATE -static)
  elseif(NOT MSVC)
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endfunction()

function(nvfind_program target)
  add_executable(${target} ${ARGN})
  nvfind_settings(${target})
  nvfind_own_runtime(${target})
  target_link_libraries(${target} PRIVATE nvfind::nvfind)
endfunction()

# The engine as a shared library that exports the C API, and on Linux also the symbols that `patterns` match.
function(nvfind_shared_library target type patterns)
  add_library(${target} ${type} $<TARGET_OBJECTS:nvfind_objects> $<TARGET_OBJECTS:nvfind_embedded>)
  target_link_libraries(${target} PRIVATE ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
  set(exports ${CMAKE_CURRENT_BINARY_DIR}/${target})
  if(WIN32)
    set(header ${PROJECT_SOURCE_DIR}/engine/include/nvfind/nvfind.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(READ ${header} text)
    string(REGEX MATCHALL "nvfind_[a-z_]+\\(" names "${text}")
    string(REPLACE "(;" "\n" names "${names};")
    file(CONFIGURE OUTPUT ${exports}.def CONTENT "EXPORTS\n${names}")
    target_sources(${target} PRIVATE ${exports}.def)
  else()
    list(PREPEND patterns "nvfind_*")
    file(CONFIGURE OUTPUT ${exports}.map CONTENT "{ global: ${patterns}; local: *; };\n")
    # Its own calls stay its own, whatever other copy of nvfind the process has.
    target_link_options(${target} PRIVATE "LINKER:--version-script=${exports}.map" LINKER:-Bsymbolic-functions
                                          LINKER:--gc-sections)
  endif()
endfunction()

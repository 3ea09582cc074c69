# The settings that all of the project's own code is compiled with.
function(nvfind_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffunction-sections
                                           $<$<BOOL:${NVFIND_WERROR}>:-Werror>)
  # GCC 12 sees overlapping copies in std::string's operator+ where there are none (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# A process gets one libstdc++, the first loaded. A program that brings none leaves that choice to the libraries
# that it loads, which may need a newer one than the system's.
function(nvfind_program target)
  add_executable(${target} ${ARGN})
  nvfind_settings(${target})
  target_link_libraries(${target} PRIVATE nvfind::nvfind)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endfunction()

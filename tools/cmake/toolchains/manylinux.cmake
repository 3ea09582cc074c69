# conda-forge's GCC with glibc 2.28. tools/setup/manylinux-toolchain.sh copies this file into the folder manylinux-ARCH,
# beside the compilers.
string(REGEX REPLACE ".*-" "" manylinux_arch "${CMAKE_CURRENT_LIST_DIR}")
set(manylinux_compilers ${CMAKE_CURRENT_LIST_DIR}/compilers)
set(manylinux_triple ${manylinux_arch}-conda-linux-gnu)

# For this machine's own processor it is no cross build, so the build can run its generator of parsed catalog files.
if(NOT manylinux_arch STREQUAL CMAKE_HOST_SYSTEM_PROCESSOR)
  set(CMAKE_SYSTEM_NAME Linux)
  set(CMAKE_SYSTEM_PROCESSOR ${manylinux_arch})
endif()
set(CMAKE_C_COMPILER ${manylinux_compilers}/bin/${manylinux_triple}-gcc)
set(CMAKE_CXX_COMPILER ${manylinux_compilers}/bin/${manylinux_triple}-g++)
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-L\"${CMAKE_CURRENT_LIST_DIR}/lib\"")

# Programs come from this machine, and all else from the sysroot or the given prefixes.
list(APPEND CMAKE_FIND_ROOT_PATH ${manylinux_compilers}/${manylinux_triple}/sysroot ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# dpkg-shlibdeps would answer for this machine's libraries. libgcc1 is the name up to Debian 10.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28), libgcc-s1 | libgcc1, libstdc++6 (>= 8)")
if(manylinux_arch STREQUAL aarch64)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
else()
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)
endif()

cmake_minimum_required(VERSION 3.22)
# -O3 gains nothing here, and has GCC warn of faults that are not there.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags used by the CXX compiler during RELEASE builds")
endif()
project(nvfind VERSION 0.3.0 LANGUAGES C CXX
        DESCRIPTION "Finds and loads NVIDIA libraries, headers and tools wherever they were installed")

# Inside another project, only the library that it links is built, and nothing is installed.
option(NVFIND_BUILD_TESTS "Build the tests and the example" ${PROJECT_IS_TOP_LEVEL})
option(NVFIND_BUILD_PROGRAM "Build the nvfind command" ${PROJECT_IS_TOP_LEVEL})
option(NVFIND_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})
option(NVFIND_UNITY "Compile many files as one unit, which takes far less time in all" ON)
option(NVFIND_WERROR "Treat warnings as errors" OFF)
set(NVFIND_SANITIZE "" CACHE STRING "Build with these sanitizers, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # The build tree has the shape of an install, so an edit to the catalog counts at once. Where Windows refuses
  # the link, the embedded catalog serves.
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/nvfind)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/catalog ${PROJECT_BINARY_DIR}/share/nvfind/catalog SYMBOLIC RESULT linked)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(NVFIND_INSTALL)
  include(GNUInstallDirs)
endif()
include(tools/cmake/Dependencies.cmake)
include(tools/cmake/Targets.cmake)
include(tools/cmake/nvfindImport.cmake)

add_subdirectory(engine)
if(NVFIND_BUILD_PROGRAM OR NVFIND_BUILD_TESTS)
  add_subdirectory(tools)
endif()

if(SKBUILD)
  add_subdirectory(tools/python)
elseif(NVFIND_INSTALL)
  include(tools/cmake/Install.cmake)
endif()

if(NVFIND_BUILD_TESTS)
  enable_testing()
  if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(schema)
  endif()
  add_subdirectory(tests)
endif()

cmake_minimum_required(VERSION 3.22)
project(nvfind VERSION 0.1.0 LANGUAGES C CXX)

option(NVFIND_BUILD_TESTS "Build the tests and the example" ${PROJECT_IS_TOP_LEVEL})
option(NVFIND_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(tools/cmake/Dependencies.cmake)
include(tools/cmake/Targets.cmake)

add_subdirectory(engine)
add_subdirectory(tools)

if(NVFIND_BUILD_TESTS)
  enable_testing()
  add_subdirectory(schema)
  add_subdirectory(tests)
endif()

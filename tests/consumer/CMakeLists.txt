cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
find_package(nvfind REQUIRED)

add_executable(program ../../tools/examples/compile_kernel.cpp)
target_link_libraries(program PRIVATE nvfind::nvfind)
target_link_options(program PRIVATE -static-libstdc++ -static-libgcc)

add_library(plugin SHARED ../../tools/examples/compile_kernel.cpp)
target_link_libraries(plugin PRIVATE nvfind::nvfind)
target_link_options(plugin PRIVATE LINKER:--no-undefined)

# Static, position-independent builds of the dependencies, from the sources that static-deps.sh unpacks.
cmake_minimum_required(VERSION 3.22)
project(static_deps C CXX)
include(CMakePackageConfigHelpers)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_options(-w -ffunction-sections -fdata-sections)
include_directories(SYSTEM ${CMAKE_INSTALL_PREFIX}/include)

file(GLOB yaml_sources ${SOURCES}/yaml-cpp/src/*.cpp)
add_library(yaml-cpp STATIC ${yaml_sources})
set_target_properties(yaml-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_definitions(yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE)
target_include_directories(yaml-cpp INTERFACE $<INSTALL_INTERFACE:include>)
install(TARGETS yaml-cpp EXPORT yaml-cpp DESTINATION lib)
install(EXPORT yaml-cpp FILE yaml-cppConfig.cmake DESTINATION lib/cmake/yaml-cpp)
write_basic_package_version_file(yaml-cppConfigVersion.cmake VERSION ${YAML_CPP_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/yaml-cppConfigVersion.cmake DESTINATION lib/cmake/yaml-cpp)

add_library(headers INTERFACE)
target_include_directories(headers INTERFACE $<INSTALL_INTERFACE:include>)
file(GLOB boost_sources ${SOURCES}/boost/libs/filesystem/src/*.cpp)
add_library(filesystem STATIC ${boost_sources})
set_target_properties(filesystem PROPERTIES OUTPUT_NAME boost_filesystem)
target_compile_definitions(filesystem PUBLIC BOOST_ALL_NO_LIB BOOST_FILESYSTEM_STATIC_LINK=1
                           PRIVATE BOOST_FILESYSTEM_NO_CXX20_ATOMIC_REF)
target_link_libraries(filesystem PUBLIC headers)
install(TARGETS filesystem headers EXPORT Boost DESTINATION lib)
install(EXPORT Boost NAMESPACE Boost:: FILE BoostConfig.cmake DESTINATION lib/cmake/Boost)
write_basic_package_version_file(BoostConfigVersion.cmake VERSION ${BOOST_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/BoostConfigVersion.cmake DESTINATION lib/cmake/Boost)

# Only what unpacks.
set(zlib ${SOURCES}/zlib)
add_library(z STATIC ${zlib}/adler32.c ${zlib}/crc32.c ${zlib}/inffast.c ${zlib}/inflate.c ${zlib}/inftrees.c ${zlib}/zutil.c)
add_library(minizip STATIC ${zlib}/contrib/minizip/ioapi.c ${zlib}/contrib/minizip/unzip.c)
target_include_directories(minizip PRIVATE ${zlib})
install(TARGETS z minizip DESTINATION lib)
install(FILES ${zlib}/zconf.h ${zlib}/zlib.h DESTINATION include)
install(FILES ${zlib}/contrib/minizip/ioapi.h ${zlib}/contrib/minizip/unzip.h DESTINATION include/minizip)

# Only SHA-2, which asks nothing of libmd's configure on a little-endian processor.
file(TOUCH ${PROJECT_BINARY_DIR}/config.h)
add_library(md STATIC ${SOURCES}/libmd/src/sha2.c)
target_include_directories(md PRIVATE ${PROJECT_BINARY_DIR} ${SOURCES}/libmd/include)
install(TARGETS md DESTINATION lib)
install(FILES ${SOURCES}/libmd/include/sha2.h DESTINATION include)

# Catch2 2 is one header, but its CMake package will not load without this archive.
if(EXISTS ${CMAKE_INSTALL_PREFIX}/lib/cmake/Catch2)
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(Catch2WithMain STATIC ${PROJECT_BINARY_DIR}/catch_main.cpp)
  target_compile_options(Catch2WithMain PRIVATE -O1) # At -O0 MinGW's ar and ld take half a minute over it.
  install(TARGETS Catch2WithMain DESTINATION lib)
endif()

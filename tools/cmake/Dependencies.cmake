# A shared yaml-cpp or Boost would bring the system's libstdc++ into the program, so archives are preferred.
find_package(Threads REQUIRED)
find_package(yaml-cpp 0.7 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2.1 REQUIRED)

set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 QUIET CONFIG COMPONENTS filesystem)
if(NOT Boost_FOUND)
  set(Boost_USE_STATIC_LIBS OFF)
  find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
endif()

if(TARGET yaml-cpp::yaml-cpp)
  set(nvfind_yaml_cpp yaml-cpp::yaml-cpp)
else()
  set(nvfind_yaml_cpp yaml-cpp)
endif()
get_target_property(nvfind_yaml_cpp_file ${nvfind_yaml_cpp} LOCATION)
get_target_property(nvfind_yaml_cpp_includes ${nvfind_yaml_cpp} INTERFACE_INCLUDE_DIRECTORIES)
cmake_path(REPLACE_FILENAME nvfind_yaml_cpp_file libyaml-cpp.a OUTPUT_VARIABLE nvfind_yaml_cpp_archive)
if(EXISTS ${nvfind_yaml_cpp_archive})
  set(nvfind_yaml_cpp_file ${nvfind_yaml_cpp_archive})
endif()

if(NOT Boost_USE_STATIC_LIBS OR NOT nvfind_yaml_cpp_file MATCHES "\\.a$")
  message(WARNING "yaml-cpp or Boost.Filesystem has no static library here. nvfind will work, but a library that "
                  "needs a newer libstdc++ than theirs will not load into it.")
endif()

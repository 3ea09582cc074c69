find_package(Catch2 REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(nvfind_test_support STATIC ${support_sources})
nvfind_settings(nvfind_test_support)
target_include_directories(nvfind_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_include_directories(nvfind_test_support SYSTEM PUBLIC ${nvfind_yaml_cpp_includes})
target_link_libraries(nvfind_test_support PUBLIC nvfind::nvfind nlohmann_json::nlohmann_json Catch2::Catch2WithMain
                                                 Threads::Threads)
target_compile_options(nvfind_test_support PUBLIC -O0)
target_compile_definitions(
  nvfind_test_support
  PUBLIC NVFIND_PROGRAM="$<TARGET_FILE:nvfind_cli>" NVFIND_EXAMPLE="$<TARGET_FILE:compile_kernel>"
         NVFIND_SOURCE="${PROJECT_SOURCE_DIR}" NVFIND_OBJECTS="${CMAKE_CURRENT_BINARY_DIR}/objects"
         NVFIND_CC="${CMAKE_C_COMPILER}")
add_dependencies(nvfind_test_support nvfind_cli compile_kernel)

function(nvfind_test_program target)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${target} ${sources})
  nvfind_settings(${target})
  target_link_libraries(${target} PRIVATE nvfind_test_support)
endfunction()

nvfind_test_program(nvfind_tests unit/*.cpp layouts/*.cpp)
# Needs NVIDIA's own packages, so it is not among CTest's tests: `make test-real` runs it.
nvfind_test_program(nvfind_real_tests real/*.cpp)

# One process for each test case: what one loads must not be seen by the next.
include(Catch)
catch_discover_tests(nvfind_tests TEST_SPEC ~layouts PROPERTIES SKIP_REGULAR_EXPRESSION skipped:)

file(GLOB layouts CONFIGURE_DEPENDS layouts/*.yaml)
foreach(layout IN LISTS layouts)
  cmake_path(GET layout STEM name)
  add_test(NAME "layouts: ${name}" COMMAND nvfind_tests layouts -c ${name})
endforeach()

add_test(NAME schemas COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/schema/run.sh $<TARGET_FILE:nvfind_cli>
                              $<TARGET_FILE:write_schemas> ${CMAKE_C_COMPILER})
set_tests_properties(schemas PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME "an install serves find_package" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/consumer/run.sh ${CMAKE_COMMAND}
                                                       ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})

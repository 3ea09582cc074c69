# A user of the installed package, for the cross builds.
cmake_minimum_required(VERSION 3.22)
project(consumer C CXX)
find_package(nvfind REQUIRED)
enable_testing()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE nvfind::nvfind)
target_link_options(consumer PRIVATE $<$<BOOL:${MINGW}>:-static>)
add_test(NAME "the installed package links and runs" COMMAND consumer)

# Lazy linking, whose assembly is another on each platform.
cmake_path(SET lazy NORMALIZE ${PROJECT_SOURCE_DIR}/../../lazy)
add_library(acme SHARED ${lazy}/acme.c)
set_target_properties(acme PROPERTIES LIBRARY_OUTPUT_DIRECTORY kit/lib RUNTIME_OUTPUT_DIRECTORY kit/bin)
add_custom_command(
  OUTPUT gen/nvfind_lazy.c
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:nvfind::program> lazy acme --catalog ${lazy}/catalog --prefix kit --to gen
  DEPENDS acme)
add_executable(lazy_user ${lazy}/user.c gen/nvfind_lazy.c)
target_include_directories(lazy_user PRIVATE ${PROJECT_BINARY_DIR}/gen)
target_compile_options(lazy_user PRIVATE -Wall -Wextra -Werror)
target_link_libraries(lazy_user PRIVATE nvfind::nvfind)
target_link_options(lazy_user PRIVATE $<$<BOOL:${MINGW}>:-static>)
function(add_lazy_test name first variable expected)
  add_test(NAME "${name}" COMMAND lazy_user ${first})
  set_tests_properties("${name}" PROPERTIES ENVIRONMENT "NVFIND_CATALOG_PATH=${lazy}/catalog;${variable}"
                                            PASS_REGULAR_EXPRESSION "${expected}")
endfunction()
add_lazy_test("a lazy call keeps its arguments" sum NVFIND_PREFIX=kit "sum 49.5")
add_lazy_test("a lazy library is used" all NVFIND_PREFIX=kit "start 0: fine.*available 1 0")
add_lazy_test("a lazy library may be absent" all NVFIND_PREFIX= "start 7: libacme.* not found.*available 0 0")

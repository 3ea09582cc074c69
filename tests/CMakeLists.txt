find_package(Catch2 REQUIRED)

set(emulator "")
if(CMAKE_CROSSCOMPILING_EMULATOR AND NOT WIN32)
  list(POP_FRONT CMAKE_CROSSCOMPILING_EMULATOR name)
  find_program(NVFIND_EMULATOR ${name} REQUIRED)
  list(PREPEND CMAKE_CROSSCOMPILING_EMULATOR ${NVFIND_EMULATOR})
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
endif()

set(skip_code 77)

nvfind_sources(support_sources support/*.cpp)
add_library(nvfind_test_support STATIC ${support_sources})
nvfind_settings(nvfind_test_support)
nvfind_precompile(nvfind_test_support <filesystem> <nlohmann/json.hpp>)
target_include_directories(nvfind_test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine)
target_link_libraries(nvfind_test_support PUBLIC nvfind::nvfind nvfind_dependency_headers Catch2::Catch2WithMain
                                                 Threads::Threads)
# MinGW's linker is slower over unoptimized objects than its compiler is at -O1.
target_compile_options(nvfind_test_support PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:$<IF:$<BOOL:${MINGW}>,-O1,-O0>>)
target_compile_definitions(
  nvfind_test_support
  PUBLIC NVFIND_PROGRAM="$<TARGET_FILE:nvfind_cli>" NVFIND_EXAMPLE="$<TARGET_FILE:compile_kernel>"
         NVFIND_SOURCE="${PROJECT_SOURCE_DIR}" NVFIND_OBJECTS="${CMAKE_CURRENT_BINARY_DIR}/objects"
         NVFIND_CC="${CMAKE_C_COMPILER}" NVFIND_EMULATOR="${emulator}" NVFIND_SANITIZE="${NVFIND_SANITIZE}"
         NVFIND_CMAKE="${CMAKE_COMMAND}" NVFIND_SKIP_CODE=${skip_code})

function(nvfind_test_program target)
  nvfind_sources(sources ${ARGN})
  add_executable(${target} ${sources})
  nvfind_settings(${target})
  target_link_libraries(${target} PRIVATE nvfind_test_support)
endfunction()

nvfind_test_program(nvfind_tests unit/*.cpp layouts/*.cpp)
add_dependencies(nvfind_tests nvfind_cli)
nvfind_precompile(nvfind_tests <filesystem> <nlohmann/json.hpp> support/catch.hpp)

if(WIN32)
  nvfind_own_runtime(nvfind_tests)
  add_library(nvfind_probe SHARED probe/probe_windows.cpp)
  nvfind_settings(nvfind_probe)
  nvfind_own_runtime(nvfind_probe)
  set_target_properties(nvfind_probe PROPERTIES PREFIX "")
  add_dependencies(nvfind_tests nvfind_probe)
  set(archives ${CMAKE_CURRENT_BINARY_DIR}/archives)
  file(WRITE ${archives}/release/VERSION "2031.1")
  file(WRITE ${archives}/release/more/acme.yaml "library: acme64_2.dll")
  execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf release.tar.gz release WORKING_DIRECTORY ${archives})
  execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf release.zip --format=zip release WORKING_DIRECTORY ${archives})
  target_compile_definitions(nvfind_tests PRIVATE NVFIND_ARCHIVES="${archives}")
else()
  nvfind_program(load_twice probe/load_twice_posix.cpp)
  add_dependencies(nvfind_tests load_twice)
  target_compile_definitions(nvfind_tests PRIVATE NVFIND_LOAD_TWICE="$<TARGET_FILE:load_twice>")
  # The command with all exported that a shared dependency could ask of it.
  add_executable(nvfind_exporting $<TARGET_OBJECTS:nvfind_cli>)
  set_target_properties(nvfind_exporting PROPERTIES LINKER_LANGUAGE CXX ENABLE_EXPORTS ON)
  get_target_property(cli_link_options nvfind_cli LINK_OPTIONS)
  target_link_options(nvfind_exporting PRIVATE ${cli_link_options})
  target_link_libraries(nvfind_exporting PRIVATE nvfind::nvfind)
  add_dependencies(nvfind_tests nvfind_exporting)
  target_compile_definitions(nvfind_tests PRIVATE NVFIND_EXPORTING="$<TARGET_FILE:nvfind_exporting>")
  nvfind_test_program(nvfind_thread_tests threads/*.cpp)

  set(libraries nvfind)
  if(NVFIND_INSTALL AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND libraries nvfind_shared)
  endif()
  set(late_callers "")
  foreach(library IN LISTS libraries)
    add_executable(late_${library} probe/late_caller.c)
    target_link_libraries(late_${library} PRIVATE ${library} Threads::Threads)
    nvfind_settings(late_${library})
    set_target_properties(late_${library} PROPERTIES LINKER_LANGUAGE CXX)
    add_dependencies(nvfind_tests late_${library})
    string(APPEND late_callers "\"$<TARGET_FILE:late_${library}>\",")
  endforeach()
  target_compile_definitions(nvfind_tests PRIVATE "NVFIND_LATE_CALLERS=${late_callers}")
endif()

if(MINGW)
  # What a real linker made, and what objdump reads in it, for the test of the PE reader.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++-6.dll OUTPUT_VARIABLE linked_dll
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${linked_dll} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/linked.txt)
  target_compile_definitions(nvfind_tests PRIVATE NVFIND_LINKED_DLL="${linked_dll}"
                                                  NVFIND_LINKED_DUMP="${CMAKE_CURRENT_BINARY_DIR}/linked.txt")
endif()

# One process for each test case: what one loads must not be seen by the next.
include(Catch)
catch_discover_tests(nvfind_tests TEST_SPEC ~layouts PROPERTIES SKIP_RETURN_CODE ${skip_code})
if(NOT WIN32)
  catch_discover_tests(nvfind_thread_tests PROPERTIES LABELS threads SKIP_RETURN_CODE ${skip_code})
endif()

file(GLOB layouts CONFIGURE_DEPENDS layouts/*.yaml)
foreach(layout IN LISTS layouts)
  cmake_path(GET layout STEM name)
  add_test(NAME "layouts: ${name}" COMMAND nvfind_tests layouts -c ${name})
  set_tests_properties("layouts: ${name}" PROPERTIES SKIP_RETURN_CODE ${skip_code})
endforeach()

if(CMAKE_CROSSCOMPILING OR WIN32)
  set(name "releases, whose records need a native Linux build")
  add_test(NAME "${name}" COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties("${name}" PROPERTIES SKIP_RETURN_CODE 1)
  return()
endif()

# Needs NVIDIA's own packages, so it is not among CTest's tests: `make test-real` runs it.
nvfind_test_program(nvfind_real_tests real/*.cpp)
add_dependencies(nvfind_real_tests nvfind_cli compile_kernel)

# `make fuzz` builds it, with clang. libFuzzer's main comes before Catch2's.
nvfind_test_program(nvfind_fuzzer fuzz/*.cpp)
target_link_options(nvfind_fuzzer PRIVATE -fsanitize=fuzzer LINKER:--allow-multiple-definition)
set_target_properties(nvfind_real_tests nvfind_fuzzer PROPERTIES EXCLUDE_FROM_ALL ON)

add_test(NAME schemas COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/schema/run.sh $<TARGET_FILE:nvfind_cli>
                              $<TARGET_FILE:write_schemas> ${CMAKE_C_COMPILER})
set_tests_properties(schemas PROPERTIES SKIP_RETURN_CODE ${skip_code})

# Without install rules, nothing else would build the shared library.
add_dependencies(nvfind_tests nvfind_shared)
add_test(NAME releases COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/releases/run.sh check.py $<TARGET_FILE:nvfind_cli>
                               $<TARGET_FILE:nvfind_shared> ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER} ${NVFIND_SANITIZE})

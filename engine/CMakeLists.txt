nvfind_sources(sources base/*.cpp read/*/*.cpp decide/*/*.cpp act/*/*.cpp admin/*/*.cpp api/*/*.cpp)
file(GLOB_RECURSE catalog_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/catalog/*)

# Compiled once, for the static library, the shared one and the wheel's.
add_library(nvfind_objects OBJECT ${sources})
nvfind_settings(nvfind_objects)
nvfind_precompile(nvfind_objects)
set_target_properties(nvfind_objects PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                                VISIBILITY_INLINES_HIDDEN "${UNIX}" UNITY_BUILD_MODE GROUP)
# Few units, since more would repeat the templates that they share.
nvfind_sources(deciding decide/*/*.cpp read/packages/*.cpp read/search/*.cpp)
nvfind_sources(acting act/*/*.cpp api/*/*.cpp)
nvfind_sources(admin admin/*/*.cpp read/validate/*.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP reading)
foreach(group deciding acting admin)
  set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_compile_definitions(nvfind_objects PRIVATE NVFIND_VERSION="${PROJECT_VERSION}")
target_include_directories(nvfind_objects PRIVATE include .)
target_link_libraries(nvfind_objects PRIVATE nvfind_dependency_headers)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_catalog.cpp)
set(embed_script ${PROJECT_SOURCE_DIR}/tools/cmake/EmbedCatalog.cmake)
set(trees "")
# qemu can run the generator. Wine would have to be set up first.
if(CMAKE_CROSSCOMPILING AND (WIN32 OR NOT CMAKE_CROSSCOMPILING_EMULATOR))
  message(STATUS "nvfind: this cross build cannot parse the catalog ahead, so its lookups take a few milliseconds longer")
else()
  add_executable(nvfind_pack_catalog read/catalog/generator/pack_catalog.cpp $<TARGET_OBJECTS:nvfind_objects>)
  nvfind_settings(nvfind_pack_catalog)
  nvfind_own_runtime(nvfind_pack_catalog)
  set_target_properties(nvfind_pack_catalog PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(nvfind_pack_catalog PRIVATE include .)
  target_link_libraries(nvfind_pack_catalog PRIVATE ${nvfind_program_dependencies} ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
  set(trees ${CMAKE_CURRENT_BINARY_DIR}/trees.cmake)
  add_custom_command(OUTPUT ${trees} COMMAND nvfind_pack_catalog ${PROJECT_SOURCE_DIR}/catalog ${trees}
                     DEPENDS ${catalog_files} nvfind_pack_catalog VERBATIM)
endif()
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -D catalog=${PROJECT_SOURCE_DIR}/catalog -D output=${embedded} -D trees=${trees} -P ${embed_script}
  DEPENDS ${catalog_files} ${embed_script} ${trees}
  VERBATIM)
add_library(nvfind_embedded OBJECT ${embedded})
nvfind_settings(nvfind_embedded)
set_target_properties(nvfind_embedded PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(nvfind_embedded PRIVATE .)

add_library(nvfind STATIC $<TARGET_OBJECTS:nvfind_objects> $<TARGET_OBJECTS:nvfind_embedded>)
foreach(for_program for_library IN ZIP_LISTS nvfind_program_dependencies nvfind_shared_dependencies)
  target_link_libraries(
    nvfind PRIVATE $<BUILD_INTERFACE:$<IF:$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>,${for_program},${for_library}>>)
endforeach()
target_link_libraries(nvfind PRIVATE ${CMAKE_THREAD_LIBS_INIT} ${CMAKE_DL_LIBS})
if(NOT MSVC)
  # A project that is all C has no C++ compiler to link with.
  target_link_libraries(nvfind INTERFACE $<$<LINK_LANGUAGE:C>:stdc++> $<$<LINK_LANGUAGE:C>:m>)
endif()

nvfind_shared_library(nvfind_shared SHARED "_ZN6nvfind*;_ZNK6nvfind*;_ZT?N6nvfind*")
target_link_libraries(nvfind_shared PRIVATE ${nvfind_shared_dependencies})
set_target_properties(nvfind_shared PROPERTIES OUTPUT_NAME nvfind VERSION ${PROJECT_VERSION} SOVERSION 0 EXPORT_NAME shared)
if(nvfind_shared_dependencies MATCHES "libyaml-cpp\\.so")
  target_sources(nvfind_shared PRIVATE read/catalog/shared/on_load.cpp)
  target_include_directories(nvfind_shared PRIVATE .)
endif()
if(WIN32)
  nvfind_own_runtime(nvfind_shared)
  set_target_properties(nvfind PROPERTIES OUTPUT_NAME nvfind_static)
endif()
if(SKBUILD OR NOT NVFIND_INSTALL)
  set_target_properties(nvfind_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

if(NOT WIN32)
  # No C library, no sanitizer and none of the user's flags that would need either.
  file(GLOB audit_sources CONFIGURE_DEPENDS act/audit/*.c)
  add_library(nvfind_audit MODULE ${audit_sources})
  target_compile_options(nvfind_audit PRIVATE -std=gnu11 -O2 -ffreestanding -fno-stack-protector -fno-sanitize=all -fno-lto
                         -U_FORTIFY_SOURCE -Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${NVFIND_WERROR}>:-Werror>)
  target_link_options(nvfind_audit PRIVATE -nostdlib -fno-sanitize=all LINKER:-z,defs LINKER:-z,noseparate-code LINKER:-z,norelro)
  set_target_properties(nvfind_audit PROPERTIES OUTPUT_NAME nvfind-audit C_VISIBILITY_PRESET hidden UNITY_BUILD ON
                                                LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/nvfind)
  target_compile_definitions(nvfind_audit PRIVATE _GNU_SOURCE)
  if(NOT NVFIND_BUILD_PROGRAM AND NOT NVFIND_INSTALL)
    set_target_properties(nvfind_audit PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

foreach(target nvfind nvfind_shared)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  target_compile_features(${target} INTERFACE cxx_std_17)
endforeach()
add_library(nvfind::nvfind ALIAS nvfind)
add_library(nvfind::shared ALIAS nvfind_shared)

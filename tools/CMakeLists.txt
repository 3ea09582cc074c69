find_package(CLI11 2.1 REQUIRED)

nvfind_sources(cli_sources cli/*.cpp)
nvfind_program(nvfind_cli ${cli_sources})
set_target_properties(nvfind_cli PROPERTIES OUTPUT_NAME nvfind EXPORT_NAME program PDB_NAME nvfind_cli)
target_link_options(nvfind_cli PRIVATE $<$<BOOL:${MSVC}>:/INCREMENTAL:NO>) # The DLL has the same name.
target_link_libraries(nvfind_cli PRIVATE CLI11::CLI11)
set_source_files_properties(cli/memory_posix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TARGET nvfind_audit)
  add_dependencies(nvfind_cli nvfind_audit)
endif()
if(MINGW)
  target_link_options(nvfind_cli PRIVATE -municode)
endif()

if(NVFIND_BUILD_TESTS)
  nvfind_program(compile_kernel examples/compile_kernel.cpp)
endif()

find_package(CLI11 2.1 REQUIRED)

nvfind_sources(cli_sources cli/*.cpp)
nvfind_program(nvfind_cli ${cli_sources})
set_target_properties(nvfind_cli PROPERTIES OUTPUT_NAME nvfind EXPORT_NAME program PDB_NAME nvfind_cli)
target_link_options(nvfind_cli PRIVATE $<$<BOOL:${MSVC}>:/INCREMENTAL:NO>) # The DLL has the same name.
target_link_libraries(nvfind_cli PRIVATE CLI11::CLI11)
# A shared yaml-cpp would have the linker export our libstdc++'s new and delete to every library that is loaded.
if(NOT WIN32 AND NOT NVFIND_SANITIZE)
  file(CONFIGURE OUTPUT nvfind_cli.map CONTENT "{ local: _Znw*; _Zna*; _Zdl*; _Zda*; };\n")
  target_link_options(nvfind_cli PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/nvfind_cli.map")
endif()
if(TARGET nvfind_audit)
  add_dependencies(nvfind_cli nvfind_audit)
endif()
if(MINGW)
  target_link_options(nvfind_cli PRIVATE -municode)
endif()

if(NVFIND_BUILD_TESTS)
  nvfind_program(compile_kernel examples/compile_kernel.cpp)
endif()

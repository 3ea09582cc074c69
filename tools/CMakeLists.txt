file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
nvfind_program(nvfind_cli ${cli_sources})
set_target_properties(nvfind_cli PROPERTIES OUTPUT_NAME nvfind)
target_link_libraries(nvfind_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS nvfind_cli)

if(NVFIND_BUILD_TESTS)
  nvfind_program(compile_kernel examples/compile_kernel.cpp)
endif()

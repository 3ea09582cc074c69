# The wheel's binaries. The package's directory is their prefix, so they share its catalog.
nvfind_shared_library(nvfind_python MODULE "")
nvfind_own_runtime(nvfind_python)
set_target_properties(nvfind_python PROPERTIES PREFIX "" OUTPUT_NAME _nvfind)
target_link_libraries(nvfind_python PRIVATE ${nvfind_program_dependencies})
if(NOT WIN32)
  target_sources(nvfind_python PRIVATE own_thread_flag.c)
  install(TARGETS nvfind_audit DESTINATION nvfind/lib/nvfind)
  if(NOT nvfind_program_dependencies MATCHES "^([^;]*\\.a;)*[^;]*\\.a$")
    message(FATAL_ERROR "The wheel needs static yaml-cpp, Boost.Filesystem, minizip, zlib and libmd, and found ${nvfind_program_dependencies}")
  endif()
endif()

install(TARGETS nvfind_python DESTINATION nvfind/lib)
install(TARGETS nvfind_cli DESTINATION nvfind/bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/catalog DESTINATION nvfind/share/nvfind)
nvfind_install_notices(nvfind/share/doc)

# Into the environment's own share/, where bash-completion looks for a command in its bin/.
include(${PROJECT_SOURCE_DIR}/tools/completion/Install.cmake)
nvfind_install_completions(${SKBUILD_DATA_DIR}/share)

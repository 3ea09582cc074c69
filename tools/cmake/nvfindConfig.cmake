# Before project() there are no targets to be had, and nvfind_toolkit() needs only the program.
if(DEFINED PROJECT_NAME)
  include(${CMAKE_CURRENT_LIST_DIR}/nvfindTargets.cmake)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/nvfindImport.cmake)

# Puts the completions where bash and zsh look for them, under a prefix's share/.
function(nvfind_install_completions share)
  if(WIN32)
    return()
  endif()
  install(FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/nvfind.bash DESTINATION ${share}/bash-completion/completions RENAME nvfind)
  # Under /usr, Debian's zsh reads only the second.
  foreach(folder site-functions vendor-completions)
    install(FILES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/nvfind.zsh DESTINATION ${share}/zsh/${folder} RENAME _nvfind)
  endforeach()
endfunction()

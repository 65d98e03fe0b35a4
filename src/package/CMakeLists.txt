# What `cmake --install` puts in place, and the packages that CPack makes of it.

include(GNUInstallDirs)

if(WIN32)
  add_subdirectory(windows)
elseif(EMSCRIPTEN)
  add_subdirectory(web)
endif()

function(mazebound_install_program name section)
  install(TARGETS ${name} RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
  configure_file(${name}.${section}.in ${name}.${section} @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.${section}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}")
endfunction()

mazebound_install_program(mazetool 1)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/starters" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/mazebound"
        FILES_MATCHING PATTERN "*.py" PATTERN "__pycache__" EXCLUDE)
if(MAZEBOUND_GAME)
  mazebound_install_program(mazebound 6)
  install(FILES mazebound.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES mazebound.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
  # The typeface is inside the program, and its licence must travel with it.
  install(FILES "${PROJECT_SOURCE_DIR}/fonts/OFL.txt" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/mazebound")
  set(CPACK_PACKAGE_NAME mazebound)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS mazetool)
  set(CPACK_PACKAGE_DESCRIPTION "Every board is proven winnable before you see it. With the game comes mazetool,
which makes and solves mazes on the command line.")
else()
  set(CPACK_PACKAGE_NAME mazetool)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Makes and solves mazes on the command line")
  set(CPACK_PACKAGE_DESCRIPTION "Mazebound's engine, without the game's window.")
endif()

string(TOLOWER "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
               CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "${PROJECT_NAME}")
set(CPACK_PACKAGE_CONTACT "${PROJECT_NAME}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)

# Only dpkg-shlibdeps knows which packages hold the libraries, and CPack needs `file` to call it.
find_program(FILE_PROGRAM file)
find_program(SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(SHLIBDEPS_PROGRAM AND FILE_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

include(CPack)

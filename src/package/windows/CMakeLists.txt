# The icon, version information and manifest inside each Windows program.

enable_language(RC)

find_program(RSVG_PROGRAM rsvg-convert)
find_program(ICOTOOL_PROGRAM icotool)
if(RSVG_PROGRAM AND ICOTOOL_PROGRAM)
  set(HAS_ICON ON)
  set(drawing "${PROJECT_SOURCE_DIR}/src/package/mazebound.svg")
  foreach(side 16 24 32 48 64 256)
    add_custom_command(OUTPUT ${side}.png COMMAND "${RSVG_PROGRAM}" -w ${side} -h ${side} -o ${side}.png "${drawing}"
                       DEPENDS "${drawing}" VERBATIM)
    list(APPEND pictures ${side}.png)
  endforeach()
  set(icon "${CMAKE_CURRENT_BINARY_DIR}/mazebound.ico")
  add_custom_command(OUTPUT "${icon}" DEPENDS ${pictures} VERBATIM
                     COMMAND "${ICOTOOL_PROGRAM}" -c -o mazebound.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png)
  add_custom_target(icon DEPENDS "${icon}")
else()
  message(WARNING "Without rsvg-convert and icotool the programs' files get no icon.")
endif()
configure_file(program.manifest program.manifest COPYONLY)

function(mazebound_add_resources PROGRAM TITLE)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${PROGRAM}.rc")
  configure_file(program.rc.in "${script}" @ONLY)
  set_property(SOURCE "${script}" PROPERTY OBJECT_DEPENDS ${icon} "${CMAKE_CURRENT_BINARY_DIR}/program.manifest")
  add_library(${PROGRAM}_resources OBJECT "${script}")
  if(HAS_ICON)
    add_dependencies(${PROGRAM}_resources icon)
  endif()
  target_link_libraries(${PROGRAM} PRIVATE ${PROGRAM}_resources)
endfunction()

mazebound_add_resources(mazetool "Mazebound's command line")
if(MAZEBOUND_GAME)
  mazebound_add_resources(mazebound Mazebound)
endif()

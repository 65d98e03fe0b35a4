# Each bench_*.c is a program, and `cmake --build build --target bench` builds them all. No other build does.

add_custom_target(bench)

file(GLOB sources CONFIGURE_DEPENDS "bench_*.c")
foreach(source IN LISTS sources)
  get_filename_component(target "${source}" NAME_WE)
  add_executable(${target} "${source}")
  target_link_libraries(${target} PRIVATE tool $<TARGET_NAME_IF_EXISTS:app>)
  mazebound_configure_test(${target})
  add_dependencies(${target} mazetool)
  add_dependencies(bench ${target})
endforeach()

# mazebound_rival(NAME): a program that bench_queries runs, and knows as RIVAL_NAME.
function(mazebound_rival name)
  add_executable(rival_${name} queries/rival.c queries/rival_${name}.c)
  target_link_libraries(rival_${name} PRIVATE maze)
  mazebound_configure_test(rival_${name})
  string(TOUPPER "RIVAL_${name}" macro)
  target_compile_definitions(bench_queries PRIVATE ${macro}="$<TARGET_FILE:rival_${name}>")
  add_dependencies(bench_queries rival_${name})
endfunction()

target_sources(bench_queries PRIVATE queries/maps.c)
target_compile_definitions(bench_queries PRIVATE MAZETOOL="$<TARGET_FILE:mazetool>"
                                                 OWN_MAPS="${CMAKE_CURRENT_BINARY_DIR}/maps")
mazebound_rival(bfs)

find_path(LIBTCOD_INCLUDE_DIR libtcod/path.h)
find_library(LIBTCOD_LIBRARY tcod)
if(LIBTCOD_INCLUDE_DIR AND LIBTCOD_LIBRARY)
  mazebound_rival(libtcod)
  target_compile_definitions(rival_libtcod PRIVATE HAVE_LIBTCOD)
  target_include_directories(rival_libtcod SYSTEM PRIVATE "${LIBTCOD_INCLUDE_DIR}")
  target_link_libraries(rival_libtcod PRIVATE "${LIBTCOD_LIBRARY}")
endif()

# Each bench_*.c is a program, and `cmake --build build --target bench` builds them all. No other build does.

add_custom_target(bench)

file(GLOB sources CONFIGURE_DEPENDS "bench_*.c")
find_library(CMOCKA_LIBRARY cmocka)
if(NOT (TARGET app AND CMOCKA_LIBRARY AND CMAKE_SYSTEM_NAME STREQUAL "Linux"))
  list(FILTER sources EXCLUDE REGEX "/bench_(cost|lab|waiting)\\.c$")
endif()
if(NOT TARGET app)
  list(FILTER sources EXCLUDE REGEX "/bench_play\\.c$")
endif()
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

target_sources(bench_puzzles PRIVATE ../support/puzzle_oracle.c)

if(TARGET bench_lab)
  target_link_libraries(bench_lab PRIVATE app_test_support)
  target_link_libraries(bench_waiting PRIVATE app_test_support)
  target_compile_definitions(bench_waiting PRIVATE _GNU_SOURCE)
endif()

if(TARGET bench_cost)
  add_executable(bare_window cost/bare.c)
  add_library(probe MODULE cost/probe.c)
  target_link_libraries(bare_window PRIVATE render)
  target_link_libraries(probe PRIVATE ${CMAKE_DL_LIBS})
  target_include_directories(probe SYSTEM PRIVATE $<TARGET_PROPERTY:render,INCLUDE_DIRECTORIES>)
  mazebound_configure_test(bare_window)
  mazebound_configure_test(probe)
  target_compile_definitions(probe PRIVATE _GNU_SOURCE)

  target_sources(bench_cost PRIVATE cost/playing.c cost/processes.c)
  target_link_libraries(bench_cost PRIVATE app_test_support)
  target_compile_definitions(bench_cost PRIVATE _GNU_SOURCE MAZEBOUND="$<TARGET_FILE:mazebound>"
                             BARE_WINDOW="$<TARGET_FILE:bare_window>" PROBE="$<TARGET_FILE:probe>")
  add_dependencies(bench_cost mazebound bare_window probe)
endif()

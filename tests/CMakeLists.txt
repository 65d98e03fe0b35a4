# Tests are found by name: test_*.c is a cmocka program and test_*.sh a bash script. CTest names either after its
# path, as in engine.levels.coins.coins. The benchmarks are built only when asked for.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
set(TEST_SECONDS 240)
set(SKIPPED_STATUS 77)

function(mazebound_configure_test target)
  mazebound_configure(${target})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

# mazebound_support(NAME FOLDER [LIBRARY...]): the helpers in FOLDER, which may have none.
function(mazebound_support name folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.c")
  if(sources)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
    mazebound_configure_test(${name})
  else()
    add_library(${name} INTERFACE)
    target_link_libraries(${name} INTERFACE ${ARGN})
  endif()
endfunction()

# Sets `name` from the path of a test.
macro(mazebound_name_test path)
  file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${path}")
  string(REGEX REPLACE "/(test_)?" "." name "${name}")
  string(REGEX REPLACE "\\.c$" "" name "${name}")
endmacro()

# mazebound_programs(LAYER LIBRARY [VARIABLE=VALUE...]): the test engine.game is the target test_engine_game.
function(mazebound_programs layer library)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer}/test_*.c")
  foreach(source IN LISTS sources)
    mazebound_name_test("${source}")
    string(REPLACE "." "_" target "test_${name}")
    add_executable(${target} "${source}")
    target_link_libraries(${target} PRIVATE ${library})
    mazebound_configure_test(${target})
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${TEST_SECONDS} ENVIRONMENT "${ARGN}")
  endforeach()
endfunction()

# A script gets the build folder and the source folder.
function(mazebound_scripts)
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS "test_*.sh")
  if(NOT TARGET app)
    list(FILTER scripts EXCLUDE REGEX "/tests/(window|app|lab)/")
  endif()
  foreach(script IN LISTS scripts)
    mazebound_name_test("${script}")
    add_test(NAME ${name} COMMAND "${BASH_PROGRAM}" "${script}" "${PROJECT_BINARY_DIR}" "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT ${TEST_SECONDS} SKIP_RETURN_CODE ${SKIPPED_STATUS})
  endforeach()
endfunction()

add_subdirectory(bench EXCLUDE_FROM_ALL)
if(UNIX)
  add_subdirectory(fuzz)
endif()

find_program(BASH_PROGRAM bash)
if(BASH_PROGRAM)
  mazebound_scripts()
endif()

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(STATUS "cmocka was not found, so the C tests are left out; './run test' installs it")
  return()
endif()
add_library(cmocka_library UNKNOWN IMPORTED)
set_target_properties(cmocka_library PROPERTIES IMPORTED_LOCATION "${CMOCKA_LIBRARY}"
                                                INTERFACE_INCLUDE_DIRECTORIES "${CMOCKA_INCLUDE_DIR}")

mazebound_support(test_support support tool cmocka_library)
foreach(layer base system maze engine store toolkit tool)
  mazebound_programs(${layer} test_support)
endforeach()

if(TARGET app)
  mazebound_support(app_test_support app/support app test_support)
  foreach(layer render ui game lab app)
    mazebound_programs(${layer} app_test_support SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
                       SDL_RENDER_DRIVER=software)
  endforeach()

  add_executable(shoot EXCLUDE_FROM_ALL pictures/shoot.c)
  target_link_libraries(shoot PRIVATE app_test_support)
  mazebound_configure_test(shoot)
endif()

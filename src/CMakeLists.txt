# Each folder is a layer and a target, which links only the layers below it. docs/architecture.md has the table.

function(mazebound_configure target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include" PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE MAZEBOUND_VERSION="${PROJECT_VERSION}")
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
                                             -Wmissing-prototypes -Wvla -pedantic)
    if(MAZEBOUND_STRICT)
      target_compile_options(${target} PRIVATE -Werror)
    endif()
  endif()
endfunction()

# mazebound_layer(NAME [LIBRARY...]): every C file under src/NAME but main.c.
function(mazebound_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  mazebound_configure(${name})
endfunction()

if(EMSCRIPTEN)
  # One archive has all the libraries of the web page, which has no threads, and JavaScript in place of browser.c.
  add_library(web_libraries INTERFACE)
  target_include_directories(web_libraries SYSTEM INTERFACE "${MAZEBOUND_WEB_LIBRARIES}/include")
  target_link_libraries(web_libraries INTERFACE "${MAZEBOUND_WEB_LIBRARIES}/libraries.a")
  add_library(PNG::PNG ALIAS web_libraries)
  set_source_files_properties(system/browser.c system/process.c PROPERTIES HEADER_FILE_ONLY ON)
else()
  find_package(PNG 1.6.29 REQUIRED)
  find_package(Threads REQUIRED)
endif()

mazebound_layer(base)
mazebound_layer(maze base)
mazebound_layer(engine maze)
mazebound_layer(system base $<TARGET_NAME_IF_EXISTS:Threads::Threads> $<$<PLATFORM_ID:Darwin>:iconv>)
mazebound_layer(store engine system)
mazebound_layer(toolkit store PNG::PNG)
mazebound_layer(tool toolkit)

add_executable(mazetool tool/main.c)
target_link_libraries(mazetool PRIVATE tool)
mazebound_configure(mazetool)

if(NOT MAZEBOUND_GAME)
  return()
endif()

# Older distributions ship SDL2_ttf without CMake files, so pkg-config is the fallback.
find_package(SDL2 CONFIG QUIET)
find_package(SDL2_ttf CONFIG QUIET)
if(EMSCRIPTEN)
  set(sdl web_libraries)
elseif(TARGET SDL2::SDL2 AND TARGET SDL2_ttf::SDL2_ttf)
  set(sdl SDL2::SDL2 SDL2_ttf::SDL2_ttf)
elseif(TARGET SDL2::SDL2-static AND TARGET SDL2_ttf::SDL2_ttf-static)
  set(sdl SDL2_ttf::SDL2_ttf-static SDL2::SDL2-static)
else()
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(SDL IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.0.18)
  endif()
  if(NOT TARGET PkgConfig::SDL)
    message(FATAL_ERROR "The game needs SDL2 and SDL2_ttf, 2.0.18 or later. ./run installs them; "
                        "-DMAZEBOUND_GAME=OFF builds mazetool alone.")
  endif()
  set(sdl PkgConfig::SDL)
endif()
find_library(MATH_LIBRARY m)
if(MATH_LIBRARY)
  list(APPEND sdl m)
endif()

set(fonts "${PROJECT_SOURCE_DIR}/fonts")
add_custom_command(
  OUTPUT fonts.c
  COMMAND "${CMAKE_COMMAND}" "-DFONTS=${fonts}" -DOUTPUT=fonts.c -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_fonts.cmake"
  DEPENDS embed_fonts.cmake "${fonts}/JetBrainsMono-Regular.ttf" "${fonts}/JetBrainsMono-Bold.ttf"
  VERBATIM)

add_library(sdl INTERFACE)
target_link_libraries(sdl INTERFACE ${sdl})
# SDL.h would pull in the processor's intrinsics, which nothing here uses and which take most of a compile.
foreach(header IMMINTRIN MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN)
  target_compile_definitions(sdl INTERFACE SDL_DISABLE_${header}_H)
endforeach()

mazebound_layer(render engine sdl)
target_sources(render PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/fonts.c")
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Drawing reads neither errno nor floating-point traps, and without them several pixels are painted at once.
  target_compile_options(render PUBLIC -fno-math-errno -fno-trapping-math)
endif()
mazebound_layer(ui render store)
mazebound_layer(game ui toolkit)
mazebound_layer(lab game)
mazebound_layer(app game lab)

# WIN32 means no console window on Windows, and nothing elsewhere. system_start does the work of SDL's own main.
add_executable(mazebound WIN32 app/main.c)
target_compile_definitions(mazebound PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(mazebound PRIVATE app)
mazebound_configure(mazebound)

cmake_minimum_required(VERSION 3.16)
project(Mazebound VERSION 1.0.0 DESCRIPTION "A maze game in four levels" LANGUAGES C)

option(MAZEBOUND_GAME "Build the game, which needs SDL2 and SDL2_ttf; mazetool needs neither" ON)
option(MAZEBOUND_TESTS "Build the tests, where cmocka is installed" ON)
option(MAZEBOUND_STRICT "Treat warnings as errors" OFF)
option(MAZEBOUND_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MAZEBOUND_FUZZ "Link the fuzz targets with clang's libFuzzer and the sanitizers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(MAZEBOUND_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()
if(MAZEBOUND_SANITIZE OR MAZEBOUND_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)

if(MAZEBOUND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

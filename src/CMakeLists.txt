# Each folder is a layer and a target. A layer links only the layers below it, and only render and app
# link SDL, so a dependency that runs the wrong way fails to build.

function(mazebound_configure target)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include")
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

mazebound_layer(maze)
mazebound_layer(engine maze)
mazebound_layer(formats engine)
mazebound_layer(tool formats)

add_executable(mazetool tool/main.c)
target_link_libraries(mazetool PRIVATE tool)
mazebound_configure(mazetool)

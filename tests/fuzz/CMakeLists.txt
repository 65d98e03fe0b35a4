# fuzz_NAME.c is a target for libFuzzer. Without MAZEBOUND_FUZZ it runs only its seeds, as the test fuzz.NAME.

mazebound_support(fuzz_support support formats)
target_compile_definitions(fuzz_support PUBLIC _POSIX_C_SOURCE=200809L)

# mazebound_fuzzer(NAME LIBRARY [PATTERN...]): the patterns name more seeds than those in seeds/NAME.
function(mazebound_fuzzer name library)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support ${library})
  mazebound_configure_test(fuzz_${name})
  if(MAZEBOUND_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE seed_runner.c)
  endif()
  file(GLOB seeds CONFIGURE_DEPENDS "seeds/${name}/*" ${ARGN})
  add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${seeds})
  set_tests_properties(fuzz.${name} PROPERTIES TIMEOUT ${TEST_SECONDS})
endfunction()

foreach(name maze puzzle code)
  mazebound_fuzzer(${name} formats)
endforeach()
mazebound_fuzzer(replay formats "${PROJECT_SOURCE_DIR}/tests/replays/*.replay")
if(TARGET app)
  foreach(name settings record typed)
    mazebound_fuzzer(${name} app)
  endforeach()
endif()

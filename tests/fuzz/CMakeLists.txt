# They share the instrumented libraries with the tests, and each has libFuzzer's own main.
foreach(target project import filter)
  add_executable(${target}_fuzz ${target}_fuzz.cpp)
  target_link_libraries(${target}_fuzz PRIVATE oddfloor_core)
  if(ODDFLOOR_FUZZ)
    target_link_options(${target}_fuzz PRIVATE -fsanitize=fuzzer)
  else()
    # Elsewhere they are only there to be linted.
    set_target_properties(${target}_fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()
target_sources(project_fuzz PRIVATE json_mutator.cpp)
target_sources(import_fuzz PRIVATE json_mutator.cpp)

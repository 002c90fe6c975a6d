find_package(benchmark REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(pugixml REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_program(JSONSCHEMA jsonschema HINTS /usr/bin REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(oddfloor_test_support STATIC ${support_sources})
target_include_directories(oddfloor_test_support SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(oddfloor_test_support
  PUBLIC oddfloor_core GTest::gmock
  PRIVATE TinyGLTF::TinyGLTF ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
target_compile_definitions(oddfloor_test_support PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
compile_by_folder(oddfloor_test_support)

# Tests spend their time in the libraries that they call; optimising their own code only slows the build.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp cli/*.cpp)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE oddfloor_test_support oddfloor_commands liboddfloor GTest::gtest_main rapidcheck
  pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
target_precompile_headers(core_tests PRIVATE <filesystem> <gmock/gmock.h> <nlohmann/json.hpp> <tl/expected.hpp>)
compile_by_folder(core_tests)
gtest_discover_tests(core_tests PROPERTIES LABELS core ENVIRONMENT_MODIFICATION DISPLAY=unset: DISCOVERY_TIMEOUT 60)

add_executable(core_bench bench/core_bench.cpp bench/export_bench.cpp bench/method_bench.cpp)
target_compile_definitions(core_bench PRIVATE CLI_PATH="$<TARGET_FILE:oddfloor-cli>")
add_dependencies(core_bench oddfloor-cli)
target_link_libraries(core_bench PRIVATE oddfloor_test_support benchmark::benchmark)
# The linker keeps the first copy of each template, so an unoptimised benchmark would slow the library that it times.
target_compile_options(core_bench PRIVATE -O2)

add_test(NAME core_links_no_qt COMMAND ldd $<TARGET_FILE:core_tests> $<TARGET_FILE:oddfloor-cli>)
set_tests_properties(core_links_no_qt PROPERTIES FAIL_REGULAR_EXPRESSION libQt)

add_test(NAME signals_and_limits_leave_nothing_behind COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/process_test.sh
  $<TARGET_FILE:oddfloor-cli> ${CMAKE_CURRENT_SOURCE_DIR}/data/minimal.oddfloor)
set_tests_properties(signals_and_limits_leave_nothing_behind PROPERTIES TIMEOUT 300)

add_test(NAME the_lint_holds_the_layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh ${PROJECT_SOURCE_DIR})

set(schemas ${PROJECT_SOURCE_DIR}/resources/schema)
file(GLOB projects CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.oddfloor data/*.oddfloor data/version_1/*.oddfloor)
list(TRANSFORM projects PREPEND --instance=)
add_test(NAME projects_match_their_schema COMMAND ${JSONSCHEMA} ${projects} ${schemas}/project.schema.json)
foreach(sample office heist)
  add_test(NAME ${sample}_manifest_is_written
    COMMAND oddfloor-cli generate ${PROJECT_SOURCE_DIR}/resources/samples/${sample}.oddfloor --out ${sample}.json)
  add_test(NAME ${sample}_manifest_matches_its_schema
    COMMAND ${JSONSCHEMA} --instance=${sample}.json ${schemas}/level.schema.json)
  set_tests_properties(${sample}_manifest_is_written PROPERTIES FIXTURES_SETUP ${sample})
  set_tests_properties(${sample}_manifest_matches_its_schema PROPERTIES FIXTURES_REQUIRED ${sample})
endforeach()

add_subdirectory(engines)
add_subdirectory(fuzz)

if(ODDFLOOR_EDITOR)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  find_program(XVFB_RUN xvfb-run REQUIRED)
  file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS gui/*.cpp widgets/*.cpp)
  add_executable(gui_tests ${gui_sources})
  target_link_libraries(gui_tests PRIVATE oddfloor_test_support oddfloor_editor oddfloor_commands liboddfloor Qt6::Test)
  target_precompile_headers(gui_tests PRIVATE <QMainWindow> <QTest> <gmock/gmock.h> <nlohmann/json.hpp>)
  compile_by_folder(gui_tests)

  add_executable(screenshots EXCLUDE_FROM_ALL screenshots/screenshots.cpp gui/editor_fixture.cpp gui/main.cpp)
  target_link_libraries(screenshots PRIVATE oddfloor_test_support oddfloor_editor Qt6::Test)

  add_executable(editor_bench bench/editor_bench.cpp bench/walk_bench.cpp)
  target_link_libraries(editor_bench PRIVATE oddfloor_test_support oddfloor_editor Qt6::Test benchmark::benchmark)
  target_compile_options(editor_bench PRIVATE -O2)

  add_test(NAME editor COMMAND ${XVFB_RUN} -a -s "-screen 0 1600x900x24" $<TARGET_FILE:gui_tests> --gtest_filter=-NoOpenGl.*)
  add_test(NAME editor_without_opengl COMMAND gui_tests --gtest_filter=NoOpenGl.*)
  set_tests_properties(editor PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb TIMEOUT 900)
  set_tests_properties(editor_without_opengl PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=offscreen ENVIRONMENT_MODIFICATION DISPLAY=unset: TIMEOUT 300)
endif()

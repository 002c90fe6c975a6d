# Neither Unreal nor Unity can run in a test, so their scripts run against stand-ins that record what they are told.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
find_program(MCS mcs REQUIRED)
find_program(MONO mono REQUIRED)
find_file(NEWTONSOFT Newtonsoft.Json.dll PATHS /usr/lib/cli/Newtonsoft.Json-5.0 REQUIRED)

set(engines ${PROJECT_SOURCE_DIR}/resources/engines)
set(project ${PROJECT_SOURCE_DIR}/tests/data/engines.oddfloor)
file(GLOB_RECURSE unity_sources CONFIGURE_DEPENDS ${engines}/unity/*.cs unity/*.cs)
add_custom_command(OUTPUT unity_test.exe DEPENDS ${unity_sources}
  COMMAND ${MCS} -warnaserror -out:unity_test.exe -r:${NEWTONSOFT} -r:System.Numerics ${unity_sources})
add_custom_target(unity_stand_in ALL DEPENDS unity_test.exe)

add_test(NAME kit_manifest_is_written COMMAND oddfloor-cli generate ${project} --kit art --out kit.oddlevel)
add_test(NAME kit_manifest_matches_its_schema COMMAND ${JSONSCHEMA} --instance=kit.oddlevel ${schemas}/level.schema.json)
add_test(NAME unity_importer COMMAND ${MONO} unity_test.exe kit.oddlevel)
add_test(NAME unreal_script COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/unreal/import_test.py)
set_tests_properties(unreal_script PROPERTIES ENVIRONMENT "PYTHONPATH=${engines}/unreal;MANIFEST=kit.oddlevel")
set_tests_properties(kit_manifest_is_written PROPERTIES FIXTURES_SETUP kit)
set_tests_properties(kit_manifest_matches_its_schema unity_importer unreal_script PROPERTIES FIXTURES_REQUIRED kit)

add_executable(generate_level ${PROJECT_SOURCE_DIR}/docs/example/generate_level.c)
target_link_libraries(generate_level PRIVATE Oddfloor::Oddfloor)
add_test(NAME installed_tree_works COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed_test.sh ${PROJECT_BINARY_DIR})

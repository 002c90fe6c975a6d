find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(RapidJSON REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# Built into the library. The first sample is the default one.
set(RESOURCE_ENTRIES "")
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources
  ${PROJECT_SOURCE_DIR}/resources/*.gd ${PROJECT_SOURCE_DIR}/resources/*.py ${PROJECT_SOURCE_DIR}/resources/*.cs)
foreach(resource catalog.json blocks.json samples/office.oddfloor samples/starter.oddfloor samples/heist.oddfloor
    samples/hotel.oddfloor samples/night.oddfloor samples/realm.oddfloor samples/halls.oddfloor samples/tower.oddfloor ${scripts})
  set(file ${PROJECT_SOURCE_DIR}/resources/${resource})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REPEAT "." 64 line)
  string(REGEX REPLACE "(${line})" "\\1\"sv\n\"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
  string(APPEND RESOURCE_ENTRIES "{\"${resource}\", \"${escaped}\"sv},\n")
endforeach()
configure_file(base/resources.cpp.in resources.cpp @ONLY)

# The generator is what a game links. The core adds what only the editor and the command line need.
set(layers ${PROJECT_SOURCE_DIR}/layers.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${layers})
file(STRINGS ${layers} game_folders REGEX "^core/.* game$")
list(TRANSFORM game_folders REPLACE "^core/(.*) game$" "\\1/*.cpp")
file(GLOB generator_sources CONFIGURE_DEPENDS ${game_folders})
file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM tool_sources ${generator_sources} ${CMAKE_CURRENT_SOURCE_DIR}/api/oddfloor.cpp)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Generation is mostly small loops over the four sides, which only this level inlines and unrolls.
  # In a unit as large as a folder, its usual budget for inlining runs out before it gets to them.
  add_compile_options("$<$<CONFIG:Release>:-O3;--param=inline-unit-growth=200>")
endif()
set(common_headers <algorithm> <filesystem> <functional> <map> <set> <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp>)

add_library(oddfloor_generator STATIC ${generator_sources} ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
set_target_properties(oddfloor_generator PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(oddfloor_generator PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(oddfloor_generator SYSTEM PUBLIC ${PCG_INCLUDE_DIR} ${RAPIDJSON_INCLUDE_DIRS})
target_link_libraries(oddfloor_generator
  PUBLIC glm::glm nlohmann_json::nlohmann_json tl::expected Threads::Threads
  PRIVATE Boost::headers PkgConfig::xxhash)
target_precompile_headers(oddfloor_generator PRIVATE ${common_headers})
compile_by_folder(oddfloor_generator)
if(ODDFLOOR_HEADER_ONLY)
  # Boost 1.74 does not know that libc++ has dropped std::unary_function.
  target_compile_definitions(oddfloor_generator PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
  target_link_libraries(oddfloor_generator PUBLIC fmt::fmt-header-only)
else()
  target_link_libraries(oddfloor_generator PUBLIC fmt::fmt)
endif()

add_subdirectory(api)

if(ODDFLOOR_TOOLS)
  find_package(pugixml REQUIRED)
  find_package(ZLIB REQUIRED)
  pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
  add_library(oddfloor_core STATIC ${tool_sources})
  target_link_libraries(oddfloor_core
    PUBLIC oddfloor_generator
    PRIVATE Boost::headers pugixml::pugixml PkgConfig::stb PkgConfig::zstd ZLIB::ZLIB)
  compile_by_folder(oddfloor_core)
endif()

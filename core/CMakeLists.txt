find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# Built into the library. The first sample is the default one.
set(RESOURCE_ENTRIES "")
foreach(resource catalog.json samples/office.oddfloor samples/starter.oddfloor samples/heist.oddfloor
    samples/hotel.oddfloor samples/realm.oddfloor samples/halls.oddfloor)
  set(file ${PROJECT_SOURCE_DIR}/resources/${resource})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REPEAT "." 64 line)
  string(REGEX REPLACE "(${line})" "\\1\"sv\n\"" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
  string(APPEND RESOURCE_ENTRIES "{\"${resource}\", \"${escaped}\"sv},\n")
endforeach()
configure_file(base/resources.cpp.in resources.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(oddfloor_core STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
target_include_directories(oddfloor_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(oddfloor_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
target_link_libraries(oddfloor_core
  PUBLIC fmt::fmt glm::glm nlohmann_json::nlohmann_json tl::expected Threads::Threads
  PRIVATE Boost::headers pugixml::pugixml TinyGLTF::TinyGLTF PkgConfig::xxhash)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Generation is mostly small loops over the four sides, which only this level inlines and unrolls.
  target_compile_options(oddfloor_core PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
target_precompile_headers(oddfloor_core PRIVATE
  <algorithm> <filesystem> <functional> <map> <set> <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp>)

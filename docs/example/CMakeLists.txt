cmake_minimum_required(VERSION 3.25)
project(OddfloorExample LANGUAGES C)

set(ODDFLOOR_GIT "" CACHE STRING "The URL of Oddfloor's repository, to build it here; empty to use an installed one")
set(ODDFLOOR_GIT_TAG main CACHE STRING "The commit that your designers' editor was built from")

if(ODDFLOOR_GIT)
  include(FetchContent)
  FetchContent_Declare(Oddfloor GIT_REPOSITORY ${ODDFLOOR_GIT} GIT_TAG ${ODDFLOOR_GIT_TAG})
  FetchContent_MakeAvailable(Oddfloor)
else()
  find_package(Oddfloor REQUIRED)
endif()

add_executable(generate_level generate_level.c)
target_link_libraries(generate_level PRIVATE Oddfloor::Oddfloor)

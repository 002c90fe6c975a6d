cmake_minimum_required(VERSION 3.25)
project(Oddfloor VERSION 0.1.0 LANGUAGES CXX)

option(ODDFLOOR_EDITOR "Build the editor, which needs Qt 6" ON)
option(ODDFLOOR_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(ODDFLOOR_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  add_compile_options(-Wall -Wextra)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ODDFLOOR_WERROR})

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # These settings let it cache files that use precompiled headers, and share them between checkouts.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

add_subdirectory(core)
add_subdirectory(app/cli)
if(ODDFLOOR_EDITOR)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport 3DCore 3DRender 3DExtras)
  find_package(QCustomPlotQt6 REQUIRED)
  add_subdirectory(widgets)
  add_subdirectory(app/editor)
endif()
if(ODDFLOOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(liboddfloor SHARED oddfloor.cpp)
add_library(Oddfloor::Oddfloor ALIAS liboddfloor)
set_target_properties(liboddfloor PROPERTIES PREFIX "" EXPORT_NAME Oddfloor DEFINE_SYMBOL ODDFLOOR_BUILDING
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} CXX_VISIBILITY_PRESET hidden)
target_include_directories(liboddfloor PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(liboddfloor PRIVATE oddfloor_generator)
if(LINUX)
  # The standard library's templates would otherwise be exported too, and could clash with a game's.
  target_link_options(liboddfloor PRIVATE $<$<NOT:$<BOOL:${ODDFLOOR_FUZZ}>>:LINKER:--no-undefined>
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Oddfloor)
write_basic_package_version_file(OddfloorConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS liboddfloor EXPORT Oddfloor)
install(EXPORT Oddfloor FILE OddfloorConfig.cmake NAMESPACE Oddfloor:: DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/OddfloorConfigVersion.cmake DESTINATION ${package_dir})
install(FILES include/oddfloor.h TYPE INCLUDE)

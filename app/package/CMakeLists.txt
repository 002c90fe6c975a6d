include(GNUInstallDirs)

set(resources ${PROJECT_SOURCE_DIR}/resources)
install(TARGETS oddfloor-cli)
install(DIRECTORY ${resources}/samples ${resources}/schema ${resources}/engines
  DESTINATION ${CMAKE_INSTALL_DATADIR}/oddfloor PATTERN __pycache__ EXCLUDE)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/oddfloor)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
# The manual links to these.
install(DIRECTORY ${resources}/schema DESTINATION ${manual}/resources)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})

if(ODDFLOOR_EDITOR)
  install(TARGETS oddfloor)
  install(FILES oddfloor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES oddfloor.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ${resources}/icons/oddfloor.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  # Qt loads these as plug-ins, so no binary names them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6, qt6-qpa-plugins")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, libgl1-mesa-dri, shared-mime-info")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Oddfloor developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level generator for game designers")
set(CPACK_PACKAGE_DESCRIPTION "Paint room templates, set rules, compare seeds, walk the result, and export it
to Godot, Unreal, Unity or Tiled. With a command line and a C library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nightmare)

install(TARGETS nightmare_static EXPORT nightmare)
if(TARGET nightmare_shared)
  install(TARGETS nightmare_shared EXPORT nightmare)
endif()
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples dist TYPE DOC PATTERN nightmare.1 EXCLUDE)
if(NIGHTMARE_PROGRAM)
  install(TARGETS nightmare)
  install(FILES docs/nightmare.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

install(EXPORT nightmare NAMESPACE nightmare:: FILE nightmare-config.cmake
        DESTINATION ${package_folder})
# Every later version keeps this one's API, whatever its major number.
write_basic_package_version_file(nightmare-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/nightmare-config-version.cmake DESTINATION ${package_folder})

# Relative to the file itself, so that it holds under any prefix given at install time.
file(RELATIVE_PATH pc_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/nightmare.pc.in nightmare.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/nightmare.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(is_top_level)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Nightmare maintainers")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_PACKAGE_FILE_NAME nightmare-${PROJECT_VERSION})
  string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" source_pattern "${PROJECT_SOURCE_DIR}")
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*|\\.git)(/|$)" /__pycache__/)
  include(CPack)
endif()

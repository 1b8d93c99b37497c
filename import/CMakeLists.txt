# Images, ROS maps and the radius. It always builds, and tells a user of any library it was without.
option(NIGHTMARE_YAML "Read ROS maps, if libyaml is found" ON)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(nightmare_import STATIC ${sources})
add_library(nightmare::import ALIAS nightmare_import)
target_link_libraries(nightmare_import PUBLIC nightmare::nightmare)
target_include_directories(nightmare_import PRIVATE ../src)
set_target_properties(nightmare_import PROPERTIES EXPORT_NAME import
  C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
nightmare_warnings(nightmare_import)

set(pc_requires nightmare)
set(pc_libs "")
set(has_png OFF)
set(has_yaml OFF)
if(NOT MSVC)
  target_link_libraries(nightmare_import PRIVATE m)
  set(pc_libs " -lm")
endif()

if(NIGHTMARE_PNG)
  find_package(PNG 1.6 QUIET)
endif()
if(NIGHTMARE_PNG AND PNG_FOUND)
  set(has_png ON)
  string(APPEND pc_requires " libpng")
  target_compile_definitions(nightmare_import PRIVATE HAVE_PNG)
  target_link_libraries(nightmare_import PRIVATE PNG::PNG)
else()
  message(STATUS "Building without libpng: images must be PGM")
endif()

if(NIGHTMARE_YAML)
  find_path(YAML_INCLUDE_DIR yaml.h)
  find_library(YAML_LIBRARY yaml)
endif()
if(NIGHTMARE_YAML AND YAML_INCLUDE_DIR AND YAML_LIBRARY)
  set(has_yaml ON)
  string(APPEND pc_requires " yaml-0.1")
  target_compile_definitions(nightmare_import PRIVATE HAVE_YAML)
  target_include_directories(nightmare_import SYSTEM PRIVATE ${YAML_INCLUDE_DIR})
  target_link_libraries(nightmare_import PRIVATE $<BUILD_INTERFACE:${YAML_LIBRARY}>)
else()
  message(STATUS "Building without libyaml: ROS maps cannot be read")
endif()

# A package of its own, so that find_package(nightmare) needs neither library.
if(NIGHTMARE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/nightmare-import)
  install(TARGETS nightmare_import EXPORT nightmare_import)
  install(FILES ../include/nightmare_import.h TYPE INCLUDE)
  install(EXPORT nightmare_import NAMESPACE nightmare:: FILE nightmare-import-targets.cmake
          DESTINATION ${folder})
  configure_file(nightmare-import-config.cmake.in nightmare-import-config.cmake @ONLY)
  write_basic_package_version_file(nightmare-import-config-version.cmake
                                   COMPATIBILITY AnyNewerVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nightmare-import-config.cmake
                ${CMAKE_CURRENT_BINARY_DIR}/nightmare-import-config-version.cmake
          DESTINATION ${folder})
  configure_file(nightmare-import.pc.in nightmare-import.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/nightmare-import.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

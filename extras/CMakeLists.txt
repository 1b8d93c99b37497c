# What the front ends share. It sees the core's public header alone.
add_subdirectory(import)

file(GLOB sources CONFIGURE_DEPENDS text/*.c draw/*.c generate/*.c threads/*.c)
add_library(nightmare_extras STATIC ${sources})
target_include_directories(nightmare_extras PUBLIC .)
target_link_libraries(nightmare_extras PUBLIC nightmare::import nightmare::nightmare)
set_target_properties(nightmare_extras PROPERTIES POSITION_INDEPENDENT_CODE ON)
nightmare_warnings(nightmare_extras)
if(NOT WIN32)
  find_package(Threads REQUIRED)
  target_link_libraries(nightmare_extras PUBLIC Threads::Threads m)
endif()

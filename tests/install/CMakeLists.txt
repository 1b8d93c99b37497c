# A user's project. It fetches the library if given a git URL, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.16)
project(client C)

if(URL)
  include(FetchContent)
  FetchContent_Declare(nightmare GIT_REPOSITORY ${URL} GIT_TAG ${TAG})
  FetchContent_MakeAvailable(nightmare)
else()
  find_package(nightmare 1.0 REQUIRED)
  find_package(nightmare-import REQUIRED)
  add_executable(robot robot_trip.c)
  target_link_libraries(robot nightmare::import)
endif()

add_executable(with_static game_loop.c)
target_link_libraries(with_static nightmare::nightmare)
add_executable(with_shared game_loop.c)
target_link_libraries(with_shared nightmare::shared)

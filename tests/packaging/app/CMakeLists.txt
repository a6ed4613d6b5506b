# A user's project. It fetches gridlet from GIT_URL, adds BUNDLE as a folder, or finds a package.
cmake_minimum_required(VERSION 3.18)
project(app C)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridlet GIT_REPOSITORY "${GIT_URL}" GIT_TAG "${GIT_COMMIT}")
  FetchContent_MakeAvailable(gridlet)
elseif(BUNDLE)
  add_subdirectory("${BUNDLE}" gridlet)
else()
  find_package(gridlet 0.1 REQUIRED)
endif()

if(CMAKE_CROSSCOMPILING)
  add_executable(app firmware/demo.c firmware/boards/common.c firmware/boards/cortex_m.c firmware/boards/${BOARD}.c)
  target_include_directories(app PRIVATE firmware)
  target_link_options(app PRIVATE -nostartfiles --specs=nano.specs -Wl,--gc-sections,-z,noexecstack
                      -L${PROJECT_SOURCE_DIR}/firmware/boards -T${BOARD}.ld)
else()
  add_executable(app queens.c)
endif()
target_link_libraries(app PRIVATE gridlet::gridlet)

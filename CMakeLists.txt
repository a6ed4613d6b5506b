# Builds the target gridlet::gridlet with Cargo, by the same recipe as the Makefile.
cmake_minimum_required(VERSION 3.18)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(gridlet VERSION ${version} LANGUAGES C)

file(STRINGS recipe.mk settings REGEX "^[A-Z_]+ = ")
foreach(setting IN LISTS settings)
  string(REGEX MATCH "^([A-Z_]+) = (.*)" _ "${setting}")
  separate_arguments(${CMAKE_MATCH_1} UNIX_COMMAND "${CMAKE_MATCH_2}")
endforeach()

include(packaging/gridletRustTarget.cmake)
gridlet_rust_target(target)
set(profile ${HOST_PROFILE})
if(target MATCHES "-none")
  set(profile ${CHIP_PROFILE})
endif()
if(NOT target STREQUAL "host")
  list(APPEND CARGO_FLAGS --target ${target})
endif()

find_program(GRIDLET_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT GRIDLET_CARGO)
  message(FATAL_ERROR "gridlet: building from source needs cargo. The bundle from `make dist` needs no Rust.")
endif()

set(cargo_folder "${PROJECT_BINARY_DIR}/${target}")
set(object "${cargo_folder}/gridlet.o")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs)
add_custom_command(
  OUTPUT "${object}"
  COMMAND "${GRIDLET_CARGO}" rustc ${CARGO_FLAGS} --crate-type staticlib --profile ${profile}
          --target-dir "${cargo_folder}" -- ${RUSTC_FLAGS} --emit "obj=${object}"
  DEPENDS ${sources} Cargo.toml Cargo.lock build.rs recipe.mk
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building gridlet for ${target}"
  VERBATIM)
set_source_files_properties("${object}" PROPERTIES EXTERNAL_OBJECT TRUE)

add_library(gridlet STATIC "${object}")
add_library(gridlet::gridlet ALIAS gridlet)
set_target_properties(gridlet PROPERTIES LINKER_LANGUAGE C)
target_include_directories(gridlet INTERFACE "${PROJECT_SOURCE_DIR}/include")

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  configure_file(packaging/gridletConfigVersion.cmake.in gridletConfigVersion.cmake @ONLY)
  install(TARGETS gridlet ARCHIVE DESTINATION lib)
  install(FILES include/gridlet.h include/gridlet.hpp DESTINATION include)
  install(FILES packaging/gridletConfig.cmake packaging/gridletRustTarget.cmake
                "${PROJECT_BINARY_DIR}/gridletConfigVersion.cmake" DESTINATION lib/cmake/gridlet)
endif()

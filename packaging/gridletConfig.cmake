# Defines gridlet::gridlet. An install has one archive in lib/, and a bundle one for each target.
if(TARGET gridlet::gridlet)
  return()
endif()

get_filename_component(_gridlet_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(_gridlet_archive "${_gridlet_root}/lib/libgridlet.a")
if(NOT EXISTS "${_gridlet_archive}")
  include("${CMAKE_CURRENT_LIST_DIR}/gridletRustTarget.cmake")
  gridlet_rust_target(_gridlet_target)
  set(_gridlet_archive "${_gridlet_root}/lib/${_gridlet_target}/libgridlet.a")
endif()
if(NOT EXISTS "${_gridlet_archive}")
  set(gridlet_FOUND FALSE)
  set(gridlet_NOT_FOUND_MESSAGE "This bundle has no archive for ${_gridlet_target}. Build gridlet from source for it.")
  return()
endif()

add_library(gridlet::gridlet STATIC IMPORTED)
set_target_properties(gridlet::gridlet PROPERTIES
  IMPORTED_LOCATION "${_gridlet_archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${_gridlet_root}/include")

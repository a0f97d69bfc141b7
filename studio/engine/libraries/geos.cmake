# GEOS, for the outlines of cut files.
file(STRINGS ${SOURCES}/geos/Version.txt settings REGEX "^[A-Z_]+=")
foreach(setting IN LISTS settings)
  string(REGEX MATCH "^([A-Z_]+)=(.*)" setting "${setting}")
  set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()
set(GEOS_VERSION ${GEOS_VERSION_MAJOR}.${GEOS_VERSION_MINOR}.${GEOS_VERSION_PATCH})
set(GEOS_VERSION_NOPATCH ${GEOS_VERSION})
configure_file(${SOURCES}/geos/include/geos/version.h.in ${GENERATED}/geos/version.h @ONLY)
configure_file(/usr/include/geos_c.h ${GENERATED}/geos_c.h COPYONLY)

library(geos FOLDER geos HEADERS include DEFINES NDEBUG USE_UNSTABLE_GEOS_CPP_API
        FILES capi/*.cpp src/deps/ryu/d2s.c src/*/*.cpp src/*/*/*.cpp src/*/*/*/*.cpp)
target_include_directories(geos PRIVATE ${SOURCES}/geos/src/deps)
target_compile_options(geos PRIVATE -O1 "$<$<COMPILE_LANGUAGE:CXX>:-std=c++14;-includecstdint>")

# Compiling a folder as one file is several times as quick. In these folders, private names would clash.
set(apart "/(capi|ryu|geom|geom/prep|io|operation/overlayng|operation/valid|precision)$")
set_target_properties(geos PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
get_target_property(geos_files geos SOURCES)
foreach(file IN LISTS geos_files)
  get_filename_component(folder ${file} DIRECTORY)
  if(NOT folder MATCHES "${apart}")
    file(RELATIVE_PATH group ${SOURCES}/geos/src ${folder})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
  endif()
endforeach()
# This file turns GEOS_DEBUG on, and those after it would then print every node.
set_source_files_properties(${SOURCES}/geos/src/geomgraph/DirectedEdgeStar.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

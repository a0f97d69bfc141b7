# The engine's libraries for WebAssembly, from the sources in SOURCES. Their own build systems spend minutes
# on questions to the compiler, and most lack this target, so the files and the answers are listed here.
cmake_minimum_required(VERSION 3.18)
project(libraries LANGUAGES C CXX)

add_compile_options(-O2 -w -ffp-contract=off -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
set(GENERATED ${PROJECT_BINARY_DIR}/generated)
include_directories(${GENERATED})

# FILES are patterns under FOLDER, less those that match EXCEPT. HEADERS are folders that its users see too.
# HAS lists what a configure script would have found, without the HAVE_.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "FOLDER;EXCEPT" "FILES;HEADERS;DEFINES;HAS;USES")
  list(TRANSFORM its_FILES PREPEND ${SOURCES}/${its_FOLDER}/)
  list(TRANSFORM its_HEADERS PREPEND ${SOURCES}/${its_FOLDER}/)
  list(TRANSFORM its_HAS PREPEND HAVE_)
  file(GLOB files ${its_FILES})
  if(its_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/[^/]*(${its_EXCEPT})[^/]*$")
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PUBLIC ${its_HEADERS} INTERFACE ${GENERATED})
  target_compile_definitions(${name} PRIVATE ${its_DEFINES} ${its_HAS})
  target_link_libraries(${name} PUBLIC ${its_USES})
  export(TARGETS ${name} APPEND FILE ${PROJECT_BINARY_DIR}/libraries.cmake)
endfunction()

# Writes a header of definitions, each given as "NAME VALUE".
function(header_of_definitions path)
  list(TRANSFORM ARGN PREPEND "#define ")
  list(JOIN ARGN "\n" text)
  file(CONFIGURE OUTPUT ${GENERATED}/${path} CONTENT "${text}\n" @ONLY)
endfunction()

file(REMOVE ${PROJECT_BINARY_DIR}/libraries.cmake)
include(formats.cmake)
include(glib.cmake)
include(fonts.cmake)
include(graphics.cmake)
include(pango.cmake)
include(geos.cmake)

# The engine as WebAssembly: the library's own sources, with the browser for a Host.
cmake_minimum_required(VERSION 3.18)
project(engine LANGUAGES C CXX)
get_filename_component(ROOT ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)

include(${LIBRARIES}/objects/libraries.cmake)
include(${ROOT}/cmake/engine.cmake)
list(FILTER ENGINE_SOURCES EXCLUDE REGEX "/src/host/")

file(GLOB bridge CONFIGURE_DEPENDS bridge/*.c)
add_executable(engine ${bridge} ${ENGINE_SOURCES})
target_include_directories(engine PRIVATE ${ROOT}/include ${ROOT}/src)
target_compile_options(engine PRIVATE -O2 -Werror -Wno-missing-prototypes -Wno-version-check -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
target_link_libraries(engine PRIVATE pango hpdf yaml deflate cjson gif csv geos)

file(STRINGS exports.txt exports REGEX "^[a-z]")
list(TRANSFORM exports PREPEND _)
list(JOIN exports "," exports)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.txt)
set_target_properties(engine PROPERTIES SUFFIX .mjs LINKER_LANGUAGE CXX LINK_DEPENDS ${PROJECT_SOURCE_DIR}/bridge/imports.js)
target_link_options(engine PRIVATE
  -O2 -Wno-version-check --no-entry -fwasm-exceptions -sSUPPORT_LONGJMP=wasm
  -sEMULATE_FUNCTION_POINTER_CASTS # GObject calls functions through pointers of other types
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=4MB
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS
  --js-library=${PROJECT_SOURCE_DIR}/bridge/imports.js)

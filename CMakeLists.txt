cmake_minimum_required(VERSION 3.18)
set(ROOT ${CMAKE_CURRENT_SOURCE_DIR})
include(cmake/engine.cmake)
project(mazepress VERSION ${MAZEPRESS_VERSION} LANGUAGES C
        DESCRIPTION "Mazes, puzzle books, worksheets and cut files")

option(MAZEPRESS_WERROR "Treat warnings as errors" OFF)
option(MAZEPRESS_FUZZ "Build the fuzzers, which needs Clang" OFF)
set(MAZEPRESS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MAZEPRESS_WERROR)
  add_compile_options(-Werror)
endif()
string(COMPARE NOTEQUAL "${MAZEPRESS_SANITIZE}" "" sanitized)
if(sanitized)
  add_compile_options(-fsanitize=${MAZEPRESS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MAZEPRESS_SANITIZE})
endif()

if(MAZEPRESS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
  # These loop over letters or pixels, where watching each comparison is slow and tells a fuzzer nothing.
  set_source_files_properties(src/base/spelling.c src/image/line_art.c src/image/patches.c src/image/regions.c
                              src/image/tracing.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
                  glib-2.0>=2.68 cairo pangocairo pangoft2 fontconfig yaml-0.1 libpng zlib libdeflate libcjson
                  librsvg-2.0>=2.52 gdk-pixbuf-2.0 libjpeg lcms2 geos>=3.11)
find_path(HPDF_INCLUDE_DIR hpdf.h REQUIRED)
find_library(HPDF_LIBRARY hpdf REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(GIF 5 REQUIRED)

add_library(core STATIC ${ENGINE_SOURCES})
# One set of objects serves the program and the shared library, at no cost to calls within them.
set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(core PRIVATE -fno-semantic-interposition)
target_include_directories(core PUBLIC include src)
target_include_directories(core SYSTEM PUBLIC ${HPDF_INCLUDE_DIR})
target_link_libraries(core PUBLIC ${HPDF_LIBRARY} ${CSV_LIBRARY} PkgConfig::LIBRARIES GIF::GIF m)

# The soname's number rises whenever a struct or a function of the header changes.
add_library(library SHARED $<TARGET_OBJECTS:core>)
set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
set_target_properties(library PROPERTIES OUTPUT_NAME mazepress SOVERSION 0 LINK_DEPENDS ${exports})
target_link_options(library PRIVATE LINKER:--version-script=${exports})
target_link_libraries(library PRIVATE core)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(mazepress ${cli_sources})
target_compile_definitions(mazepress PRIVATE SANITIZED=${sanitized})
target_link_libraries(mazepress PRIVATE core)

include(cmake/package.cmake)

pkg_check_modules(TEST_LIBRARIES IMPORTED_TARGET cmocka poppler-glib)
if(TEST_LIBRARIES_FOUND)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
endif()

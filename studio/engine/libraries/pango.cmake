# Pango, with its Cairo and fontconfig parts.
set(pango ${SOURCES}/pango1.0/pango)
foreach(header pango-features.h pango-enum-types.h)
  configure_file(/usr/include/pango-1.0/pango/${header} ${pango}/${header} COPYONLY)
endforeach()

file(READ ${pango}/meson.build build_file)
string(REGEX MATCH "pango_headers = [^]]*" public_headers "${build_file}")
string(REGEX MATCHALL "pango[-a-z]*\\.h" public_headers "${public_headers}")
execute_process(COMMAND glib-mkenums --template pango-enum-types.c.template ${public_headers}
                WORKING_DIRECTORY ${pango} OUTPUT_VARIABLE enum_types)
file(CONFIGURE OUTPUT ${pango}/pango-enum-types.c CONTENT "${enum_types}" @ONLY)

header_of_definitions(pango-build/config.h "HAVE_CAIRO_FREETYPE 1" "HAVE_FREETYPE 1" "PANGO_INTERFACE_AGE 0"
                      "PANGO_BINARY_AGE (100 * PANGO_VERSION_MINOR + PANGO_VERSION_MICRO)"
                      "SYSCONFDIR \"/etc\"" "LIBDIR \"/lib\"")
library(pango FOLDER pango1.0 FILES pango/*.c pango/json/*.c
        EXCEPT "win32|coretext|xft|pango-ot-|pangoft2|scanner|break-(arabic|indic|latin|thai)" HEADERS .
        DEFINES _GNU_SOURCE PANGO_COMPILATION G_DISABLE_CAST_CHECKS G_LOG_DOMAIN="Pango"
        USES cairo harfbuzz fribidi gobject)
target_include_directories(pango BEFORE PRIVATE pango ${GENERATED}/pango-build ${pango})

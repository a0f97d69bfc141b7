# Cairo, with its image, recording and SVG surfaces.
library(pixman FOLDER pixman/pixman FILES *.c EXCEPT "arm-|mips-|mmx|sse|vmx|region\\.c" HEADERS .
        DEFINES PACKAGE PIXMAN_NO_TLS HAS BUILTIN_CLZ)

set(cairo_features FC_FONT FT_FONT USER_FONT PNG_FUNCTIONS
                   IMAGE_SURFACE MIME_SURFACE OBSERVER_SURFACE RECORDING_SURFACE SVG_SURFACE)
list(TRANSFORM cairo_features REPLACE ".+" "CAIRO_HAS_\\0 1")
header_of_definitions(cairo-features.h CAIRO_FEATURES_H ${cairo_features})
# The release holds that header as made for Windows, and a stub for the version. Either would be found first.
file(REMOVE ${SOURCES}/cairo/src/cairo-features.h)
configure_file(${SOURCES}/cairo/cairo-version.h ${SOURCES}/cairo/src/cairo-version.h COPYONLY)

execute_process(COMMAND make --silent --file=Makefile.sources list
                        "--eval=list:;@echo $(cairo_sources) $(cairo_png_sources) $(cairo_svg_sources) $(cairo_ft_sources)"
                WORKING_DIRECTORY ${SOURCES}/cairo/src OUTPUT_VARIABLE cairo_files)
separate_arguments(cairo_files UNIX_COMMAND "${cairo_files}")
library(cairo FOLDER cairo/src FILES ${cairo_files} HEADERS .
        DEFINES _GNU_SOURCE CAIRO_NO_MUTEX SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8
        HAS STDINT_H UINT64_T UNISTD_H CXX11_ATOMIC_PRIMITIVES FT_DONE_MM_VAR FT_GET_VAR_DESIGN_COORDINATES
            FT_GET_X11_FONT_FORMAT FT_GLYPHSLOT_EMBOLDEN FT_GLYPHSLOT_OBLIQUE FT_LOAD_SFNT_TABLE
        USES pixman png fontconfig)

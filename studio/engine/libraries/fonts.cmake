# What reads, finds and shapes fonts.
set(freetype_base system init debug base bbox bdf bitmap cid fstype gasp glyph mm stroke synth type1 winfnt)
list(TRANSFORM freetype_base REPLACE ".+" "src/base/ft\\0.c")
set(freetype_modules autofit cff psaux pshinter psnames sfnt smooth truetype)
list(TRANSFORM freetype_modules REPLACE ".+" "src/\\0/\\0.c")
file(CONFIGURE OUTPUT ${GENERATED}/freetype-modules.h @ONLY CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
library(freetype FOLDER freetype FILES ${freetype_base} ${freetype_modules} src/gzip/ftgzip.c HEADERS include
        DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H=<freetype-modules.h> USES z)

foreach(header fcalias fcaliastail fcftalias fcftaliastail)
  header_of_definitions(${header}.h)
endforeach()
execute_process(COMMAND cpp -P -I.. fcobjshash.gperf.h
                COMMAND sed "/CUT_OUT_BEGIN/,/CUT_OUT_END/d; s/^ *//; s/ *, */,/; /^#/d; /^$/d"
                COMMAND gperf --pic -m 100
                WORKING_DIRECTORY ${SOURCES}/fontconfig/src OUTPUT_VARIABLE names_of_properties)
file(CONFIGURE OUTPUT ${GENERATED}/fcobjshash.h CONTENT "${names_of_properties}" @ONLY)
library(fontconfig FOLDER fontconfig FILES src/*.c EXCEPT fcarch HEADERS .
        DEFINES _GNU_SOURCE FC_NO_MT FC_GPERF_SIZE_T=size_t FLEXIBLE_ARRAY_MEMBER=
                SIZEOF_VOID_P=4 ALIGNOF_VOID_P=4 ALIGNOF_DOUBLE=8
                FC_CACHEDIR="/cache" FC_DEFAULT_FONTS="" FONTCONFIG_PATH="/etc/fonts"
                CONFIGDIR="/etc/fonts/conf.d" FC_TEMPLATEDIR="/etc/fonts/conf.avail"
        HAS DIRENT_H FCNTL_H STDINT_H UNISTD_H LSTAT MKDTEMP MKSTEMP RANDOM READLINK FT_DONE_MM_VAR
            FT_GET_BDF_PROPERTY FT_GET_PS_FONT_INFO FT_GET_X11_FONT_FORMAT FT_HAS_PS_GLYPH_NAMES
        USES expat freetype)

library(harfbuzz FOLDER harfbuzz FILES src/harfbuzz.cc HEADERS src
        DEFINES HB_NO_MT HB_NO_PRAGMA_GCC_DIAGNOSTIC
        HAS FREETYPE FT_DONE_MM_VAR FT_GET_TRANSFORM FT_GET_VAR_BLEND_COORDINATES FT_SET_VAR_BLEND_COORDINATES
        USES freetype)
target_compile_options(harfbuzz PRIVATE -O1 -std=c++17 -fno-exceptions -fno-rtti)

configure_file(/usr/include/fribidi/fribidi-config.h ${GENERATED}/fribidi-config.h COPYONLY)
library(fribidi FOLDER fribidi FILES lib/*.c HEADERS lib DEFINES STDC_HEADERS HAS STDLIB_H STRING_H STRINGIZE)

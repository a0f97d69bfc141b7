# Readers and writers of file formats.
library(z FOLDER zlib FILES *.c HEADERS . HAS UNISTD_H)
library(deflate FOLDER libdeflate FILES lib/*.c HEADERS .)
library(csv FOLDER libcsv FILES libcsv.c HEADERS .)
library(gif FOLDER giflib HEADERS .
        FILES egif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c)
library(yaml FOLDER libyaml FILES src/*.c HEADERS include
        DEFINES YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5 YAML_VERSION_STRING="0.2.5")

configure_file(${SOURCES}/cjson/cJSON.h ${GENERATED}/cjson/cJSON.h COPYONLY)
library(cjson FOLDER cjson FILES cJSON.c HEADERS .)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${GENERATED}/pnglibconf.h COPYONLY)
library(png FOLDER libpng1.6 FILES png*.c EXCEPT pngtest HEADERS . USES z)

# Debian's patches add an hpdf_config.h that is found before this one, so the setting cannot stand in it.
header_of_definitions(hpdf_config.h)
library(hpdf FOLDER libharu FILES src/*.c HEADERS include DEFINES LIBHPDF_HAVE_NOPNGLIB USES z)

header_of_definitions(expat_config.h "BYTEORDER 1234" XML_POOR_ENTROPY "XML_DTD 1" XML_NS "XML_GE 1"
                      "XML_CONTEXT_BYTES 1024")
library(expat FOLDER expat/expat/lib FILES xmlparse.c xmlrole.c xmltok.c HEADERS .)

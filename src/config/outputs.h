/* The kinds of file that a run writes. */
#pragma once

#include <stdbool.h>

typedef enum {
    OUTPUT_PDF,
    OUTPUT_SVG,
    OUTPUT_PNG,
    OUTPUT_JSON,
    OUTPUT_TXT,
    OUTPUT_BITS,
    OUTPUT_GIF,
    OUTPUT_DXF,
    OUTPUT_PREVIEW,
    OUTPUT_PAGES,
    OUTPUT_CUT_PDF,
    OUTPUT_STL,
    OUTPUT_COUNT
} Output;
/* The names are also the files' extensions, unless a Format has its own. */
const char *output_choices(int index);

typedef enum { BACKGROUND_WHITE, BACKGROUND_NONE } Background;

typedef struct {
    unsigned outputs; /* a bit for each Output */
    int dpi;
    int background; /* a Background */
    bool text_as_outlines;
} FilesSpec;

static inline bool files_include(const FilesSpec *files, Output output) {
    return files->outputs & 1U << output;
}

/* Whether it has a format that is a cut file even without the key `laser`. */
static inline bool files_need_cuts(const FilesSpec *files) {
    return files_include(files, OUTPUT_DXF) || files_include(files, OUTPUT_CUT_PDF);
}

static inline bool files_include_cut_files(const FilesSpec *files) {
    return files_include(files, OUTPUT_SVG) || files_need_cuts(files);
}

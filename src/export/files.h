/* Makes the files of a build, each of which can be made alone. */
#pragma once

#include "export/format.h"
#include "laser/nest.h"

#include <mazepress.h>

/* In the order in which they are made. */
typedef enum {
    FILE_PAGES, /* a PDF whose pages are shared among the threads */
    FILE_WHOLE, /* another that is about the whole book */
    FILE_PAGE,  /* a picture of one */
    FILE_MAZE,
    FILE_KIT_PART,
    FILE_SHEET,
    FILE_SHEET_PREVIEW,
} FileKind;

typedef struct {
    char *name;
    FileKind kind;
    GBytes *(*encode)(const Publication *publication, Report *report); /* for the first two kinds */
    const Format *format;                                              /* for the others */
    guint index; /* of its puzzle, its page or its sheet */
    KitPiece piece;
    bool solved;
    int page_size;    /* which of the config's it has */
    const Book *book; /* of a FILE_PAGE */
    Volume volume;
} OutputFile;

/* NULL if it fails or is cancelled. */
GBytes *output_file_encode(const Publication *publication, const OutputFile *file, Report *report);

/* Sends the bytes to a sink, which may be NULL, and reports its complaint. */
void send_file(MazepressFileSink sink, void *context, const char *name, GBytes *bytes, Report *report);
/* Makes and sends them all, on the Host's threads. */
bool output_files_send(const Publication *publication, const GArray *files, MazepressFileSink sink,
                       void *context, Report *report);

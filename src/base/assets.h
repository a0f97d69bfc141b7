/* The files of templates/ and samples/, embedded when the program is built. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const char *text;
} Asset;

/* In order of path; ends with a NULL path. */
extern const Asset ASSETS[];

/* The text of an embedded file, or NULL. */
const char *asset_text(const char *path);
/* The name of each YAML or SVG file in a folder, without its ending, then NULL. */
const char *asset_name(const char *folder, int index);

/* The fonts that one project can use: the Host's, and the files that its config names. */
#pragma once

#include <pango/pango.h>

#include "base/host.h"
#include "base/report.h"

/* Safe to share between threads. Neither fontconfig nor Pango is started until a font is needed. */
typedef struct Fonts Fonts;
Fonts *fonts_new(const Host *host);
void fonts_free(Fonts *fonts);

/* The family to ask for, given a family or a font file, which then has a family to itself among these fonts.
 * NULL, with a report, if there is no such font. The text lasts as long as `fonts`. */
const char *fonts_find(Fonts *fonts, const char *name, Place named_at, Report *report);
/* The same, but a file stands for the family that it names, so an installed face of that may be used. */
const char *fonts_find_family(Fonts *fonts, const char *name, Place named_at, Report *report);

/* Pango's objects may be used by one thread at a time, so a map and all that comes of it need this lock. */
void fonts_lock(Fonts *fonts);
/* A map with what the Host has for these words in this family. */
PangoFontMap *fonts_map_for(Fonts *fonts, const char *family, const char *words);
void fonts_unlock(Fonts *fonts);

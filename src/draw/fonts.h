/* Finds fonts, through fontconfig. */
#pragma once

#include "base/host.h"
#include "base/report.h"

/* The fonts that one project can use. */
typedef struct Fonts Fonts;
Fonts *fonts_new(const Host *host);
void fonts_free(Fonts *fonts);

/* The family to ask for, given a family or a font file, which is added to those that fontconfig knows. NULL,
 * with a report, if there is no such font. */
const char *font_family(const char *name, Place named_at, Report *report);
bool names_a_font_file(const char *name);

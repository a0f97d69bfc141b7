/* The files that show a whole book. Each function gives NULL if it fails or is cancelled. */
#pragma once

#include "export/publication.h"

/* These two use all of the Host's threads, and give nothing if the report has a fault, old or new. */
GBytes *book_pdf(const Publication *publication, Report *report);
GBytes *answers_pdf(const Publication *publication, Report *report);

GBytes *quick_key_pdf(const Publication *publication, Report *report);
GBytes *cover_pdf(const Publication *publication, Report *report);
GBytes *cover_png(const Publication *publication, Report *report);
GBytes *preview_png(const Publication *publication, Report *report);
GBytes *page_png(const FilesSpec *files, const Book *book, Volume volume, guint index, Report *report);

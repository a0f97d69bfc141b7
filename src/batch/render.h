/* Draws a batch into its files. Without a Staging everything is drawn and checked, and nothing is kept. */
#pragma once

#include "batch/batch.h"
#include "batch/staging.h"
#include "output/pdf.h"

bool render_pages(const Batch *batch, const Book *book, Volume volume, Pdf *pdf, Report *report);
bool render_volume(const Batch *batch, const Book *book, Volume volume, const char *name, Staging *staging,
                   Report *report);
/* With its answers, its cover and its preview, as far as they are wanted. Pupils' booklets are left to
 * render_booklets. */
bool render_book(const Batch *batch, const Book *book, Staging *staging, Report *report);
bool render_maze_files(const Batch *batch, Staging *staging, Report *report);

/* The words on each piece: the key `title`, with its placeholders filled. */
#pragma once

#include "export/batch.h"

/* Warns of braces that will be engraved as they are. */
void piece_titles_check(const Plan *plan, Report *report);
/* NULL if the piece has none or, with a report, if a placeholder has no value. */
char *piece_title(const Batch *batch, guint index, Report *report);

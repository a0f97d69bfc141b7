/* The pages that tell how marble kits go together. */
#pragma once

#include "export/publication.h"

/* For a kit whose parts are all in one file. */
Page *kit_instructions_page(const Publication *publication, guint index);
/* A page for each kit, which names the files under kit/ that have its parts. */
GBytes *kit_instructions_pdf(const Publication *publication, Report *report);

#pragma once

#include "export/batch.h"
#include "output/pdf.h"

/* A cover, like a kit's instructions, keeps its colours whatever the paper, and has no bookmarks. */
PdfOptions batch_pdf_options(const Batch *batch, bool for_cover);

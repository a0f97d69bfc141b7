#include "export/format.h"
#include "output/cut_pdf.h"

/* With no `encode`, it is a cut file of any maze. */
const Format FORMAT_CUT_PDF = {.encode_cutting = cut_pdf_encode,
                               .shows_solution = true,
                               .must_be_asked_ahead = true,
                               .name = "the format cut-pdf",
                               .extension = "pdf",
                               .cut_keys = "laser"};

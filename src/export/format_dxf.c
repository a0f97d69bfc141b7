#include "export/format.h"
#include "output/dxf.h"

/* With no `encode`, it is a cut file of any maze. */
const Format FORMAT_DXF = {.encode_cutting = dxf_encode,
                           .shows_solution = true,
                           .must_be_asked_ahead = true,
                           .name = "a DXF",
                           .cut_keys = "laser|dxf-version"};

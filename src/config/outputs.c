#include "config/outputs.h"

#include "base/spelling.h"

DEFINE_CHOICES(output_choices, "pdf", "svg", "png", "json", "txt|text", "bits", "gif", "dxf", "preview",
               "pages", "cut-pdf", "stl")

#include "output/cut_pdf.h"

#include "laser/preview.h"
#include "output/pdf.h"

GBytes *cut_pdf_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec, Report *report) {
    Drawing *drawing = preview_layers(cutting, layers, spec, laser_stroke_width(spec));
    return pdf_encode(page_new(drawing), &(PdfOptions){.colors = PDF_RGB, .no_scaling = true}, report);
}

/* A picture as an image in a PDF. */
#pragma once

#include "draw/picture.h"
#include "output/pdf_objects.h"
#include "output/pdf_options.h"

/* With a soft mask if the picture has alpha. NULL if it gives no pixels, or if cancelled. */
HPDF_Dict pdf_image(PdfFile *file, const Picture *picture, PixelSize size, const PdfOptions *options);
/* The picture's own JPEG, untouched. */
HPDF_Dict pdf_jpeg_image(PdfFile *file, const Picture *picture);

/* What a JPEG's markers tell, without decoding it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    bool is_jpeg;
    bool is_whole; /* decoders fill the rest of a short file with grey, and say nothing */
    bool is_plain; /* upright, and grey or sRGB, so that any reader of PDF or SVG shows it alike */
    int channels;
} JpegFacts;

JpegFacts jpeg_facts(GBytes *file);

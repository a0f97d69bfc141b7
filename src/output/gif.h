/* Drawings of one size as the frames of a GIF that loops, through giflib. */
#pragma once

#include "draw/drawing.h"

enum { GIF_MOST_COLORS = 9 };

typedef struct Gif Gif;

/* The palette holds the colours and the blends of each two. A point is a pixel. */
Gif *gif_new(Size size, const Color *colors, int color_count);
void gif_add(Gif *gif, const Drawing *drawing, int hundredths);
/* Frees the Gif. NULL if anything has gone wrong, or if cancelled. */
GBytes *gif_finish(Gif *gif);

/* Clip art is a picture cropped to its ink, which turns into line art where there is only black ink. */
#pragma once

#include "draw/drawing.h"

/* The picture must be cropped already. One of pixels has no line art. */
Drawing *clip_art_new(const Drawing *picture);
/* Facing the other way. */
Drawing *clip_art_mirrored(const Drawing *clip_art);
/* A white edge of this width, as a sticker has, to be drawn under it. One of pixels gets none. */
void clip_art_add_halo(Drawing *drawing, const Drawing *clip_art, Transform transform, double width);
/* The same, and in black ink a heavy outline too, so that it stands out from other line art. */
void clip_art_add_emphasis(Drawing *drawing, const Drawing *clip_art, Transform transform, double width);

/* Clip art is a picture cropped to its ink, which turns into line art where there is only black ink. */
#pragma once

#include "draw/drawing.h"

/* The picture must be cropped already. One of pixels has no line art. */
Drawing *clip_art_new(const Drawing *picture);
/* Facing the other way. */
Drawing *clip_art_mirrored(const Drawing *clip_art);
/* A white edge, as a sticker has, to be drawn under it. Its width is a share of the picture's size. One of
 * pixels gets none. */
void clip_art_add_halo(Drawing *drawing, const Drawing *clip_art, Transform transform, double share);
/* The same, and in black ink a heavy outline too, so that it stands out from other line art. */
void clip_art_add_emphasis(Drawing *drawing, const Drawing *clip_art, Transform transform, double share);

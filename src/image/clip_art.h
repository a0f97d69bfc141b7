/* Clip art is a picture cropped to its ink, which turns into line art where there is only black ink. */
#pragma once

#include "draw/drawing.h"

/* The picture must be cropped already. One of pixels has no line art. */
Drawing *clip_art_new(const Drawing *picture);
/* Facing the other way. */
Drawing *clip_art_mirrored(const Drawing *clip_art);

/* Clip art often comes with a wide margin, which would make it print small. */
#pragma once

#include "draw/drawing.h"

/* A new drawing of the picture's ink, without the clear or plain white margin. */
Drawing *drawing_cropped_to_ink(const Drawing *picture);

#pragma once

#include "figure/look.h"

/* A clock's face that shows this time, in a square of the given width. */
Drawing *clock_face_new(const Look *look, int hours, int minutes, double width);

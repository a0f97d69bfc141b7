/* One label, set to fit a room: words, maths, a picture or a clock. */
#pragma once

#include "figure/look.h"

typedef struct {
    const char *text;
    const Drawing *picture;  /* or NULL */
    bool is_typed;           /* by the user, as against made by a lesson */
    bool has_decimal_points; /* as its list does */
} Label;

/* With the picture that the maze's material has for this text. */
Label label_of(const Maze *maze, const char *text);

Font label_font(const Look *look, double size, bool bold);
/* Long words wrap at the room's width, and a picture fills what they leave of it. The drawing's size is the
 * label's, which is more than the room if the type is too large. */
Drawing *label_set(Label label, const Look *look, Font font, Size room);
/* Whether it does in bold type of this size, with no word split. */
bool label_fits(Label label, const Look *look, double size, Size room);
void label_place(Drawing *drawing, const Drawing *label, Point center);
bool label_has_picture(Label label);

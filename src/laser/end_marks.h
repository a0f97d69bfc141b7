/* What shows the start and the goal on a piece: an arrow or a picture outside a gate, or else a dot, a star
 * or a picture in the cell. */
#pragma once

#include "figure/look.h"
#include "laser/cutting.h"
#include "laser/surround.h"

typedef enum { SIGN_NONE, SIGN_ARROW, SIGN_DOT, SIGN_STAR, SIGN_PICTURE } Sign;

typedef struct {
    Sign sign;
    const End *end;
    const Drawing *picture;
    bool is_outside;
    Point outward; /* from its gate */

    /* The disc that it fills, in points. end_marks_lay_out sets these. */
    Point center;
    double radius;
    double reach; /* from the maze's border to the far side of a mark that is outside */
} EndMark;

enum { MARK_START, MARK_GOAL, END_MARKS };

/* Both have SIGN_NONE unless the spec asks for marks. */
void end_marks_choose(EndMark marks[END_MARKS], const Surround *surround, const Look *look);
/* `drop` is how far from the border an outside mark must keep. */
void end_marks_lay_out(EndMark marks[END_MARKS], const Surround *surround, double drop);
/* Reports a picture that cannot be made into lines. */
bool end_mark_add(Cutting *part, const EndMark *mark, const Maze *maze, Report *report);

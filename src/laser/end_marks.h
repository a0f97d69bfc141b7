/* What shows the start and the goal on a piece: a picture or an arrow, perhaps with a word, outside a gate;
 * or else a dot, a star or a picture in the cell. */
#pragma once

#include "figure/look.h"
#include "laser/cutting.h"
#include "laser/region.h"
#include "laser/surround.h"

typedef enum { SIGN_NONE, SIGN_ARROW, SIGN_DOT, SIGN_STAR, SIGN_PICTURE } Sign;

typedef struct {
    Sign sign;
    const End *end;
    const Drawing *picture;
    const Text *word; /* that stands beyond an arrow, or NULL */
    bool is_start, is_outside, has_stroked_word;
    Point outward; /* from its gate */

    /* The disc that it fills, in points. end_marks_lay_out sets these. */
    Point center;
    double radius;
    Box word_box;
    double reach; /* from the maze's border to the far side of a mark that is outside */
} EndMark;

/* With its word. */
Box end_mark_bounds(const EndMark *mark);

enum { MARK_START, MARK_GOAL, END_MARKS };

/* Both have SIGN_NONE unless the spec asks for marks. */
void end_marks_choose(EndMark marks[END_MARKS], const Surround *surround, const Look *look);
/* `drop` is how far from the border an outside mark must keep. */
void end_marks_lay_out(EndMark marks[END_MARKS], const Surround *surround, double drop);
/* Reports a picture that cannot be made into lines. */
bool end_mark_add(Cutting *part, const EndMark *mark, Geos *geos, Report *report);

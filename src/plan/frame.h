/* The room that a maze has on its page. It goes by the page alone and not by the template's margins or parts,
 * so that restyling a book leaves its mazes as they are. A change here changes what stored configs give. */
#pragma once

#include "book/book.h"

typedef struct {
    Size size;
    int per_page;
    Size page;
    bool has_scene;   /* whose characters take room above and below */
    bool is_sideways; /* they take it at the sides instead */
} Frame;

/* What stands round a maze's walls. */
typedef struct {
    bool is_large_print, has_instruction, has_blanks, has_side_markers;
} Surroundings;

Frame frame_of(const BookSpec *book, bool has_scene);
Frame frame_with_ends(Frame frame, Ends ends);
/* Its height, for a width of 100. */
int frame_proportion(Frame frame);
/* What edition 1 takes to be left for the walls, once markers and a worksheet's words have had theirs. */
Size frame_within_markers(Frame frame);
/* What the built-in templates leave for the walls. */
typedef struct {
    Size least; /* in any of them, with pictures at the gates */
    Size usual; /* in a plain one, with arrows */
} WallRoom;

WallRoom frame_for_walls(Frame frame, Surroundings surroundings);

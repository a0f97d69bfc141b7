/* The room that a maze has on its page. It goes by the page alone and not by the template's margins or parts,
 * so that restyling a book leaves its mazes as they are. A change here changes what stored configs give. */
#pragma once

#include "book/book.h"

typedef struct {
    Size size;
    int per_page;
} Frame;

Frame frame_of(const BookSpec *book);
/* Its height, for a width of 100. */
int frame_proportion(Frame frame);
/* What is left for the walls, once markers and a worksheet's words have taken theirs. */
Size frame_within_markers(Frame frame);

#include "book/composer.h"

#include "book/layout.h"

void composer_draw_part(Composer *composer, Part part, Box box) {
    bool fits = layout_part(&composer->context, composer->book->design.template->parts[part], box);
    if (!fits && !composer->maze_room)
        diagnostic_hint(report_blame(composer->report, NULL,
                                     "the text of %s does not fit, even in its smallest type",
                                     part_choices((int)part)),
                        "shorten it, use a larger page, or put fewer on a page");
}

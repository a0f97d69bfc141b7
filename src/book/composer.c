#include "book/composer.h"

#include "book/layout.h"

static void check_wording(const Composer *composer, Part part, double smallest_type) {
    /* A pupil's answer is for the teacher. */
    double least = reader_least_type(composer->book, part == PART_ANSWER ? NULL : composer->puzzle);
    if (smallest_type < least - TYPE_TOLERANCE)
        diagnostic_hint(
            report_warning(composer->report, "template",
                           "a heading or an instruction is in type of %.1f pt, and its reader needs %.3g pt",
                           floor(smallest_type * 10) / 10, least),
            "raise the size and the least of its style in the template, or lower the template's least-type");
}

void composer_draw_part(Composer *composer, Part part, Box box) {
    double smallest_wording = INFINITY;
    composer->context.smallest_wording = &smallest_wording;
    bool fits = layout_part(&composer->context, composer->book->design.template->parts[part], box);
    composer->context.smallest_wording = NULL;
    if (composer->maze_room)
        return;
    check_wording(composer, part, smallest_wording);
    if (!fits)
        diagnostic_hint(report_blame(composer->report, NULL,
                                     "the text of %s does not fit, even in its smallest type",
                                     part_choices((int)part)),
                        "shorten it, use a larger page, or put fewer on a page");
}

/* A page design, read from YAML. docs/templates.md gives the format. */
#pragma once

#include "book/element.h"
#include "book/template_files.h"
#include "words/words.h"

typedef enum {
    PART_TITLE_PAGE,
    PART_DIVIDER,
    PART_PUZZLE_PAGE,
    PART_SHARED_PAGE,
    PART_PUZZLE,
    PART_ANSWER_PAGE,
    PART_ANSWER,
    PART_COPYRIGHT_PAGE,
    PART_BELONGS_TO_PAGE,
    PART_HOW_TO_PLAY_PAGE,
    PART_CONTENTS_PAGE,
    PART_CONTENTS_LINE,
    PART_OWN_PAGE,
    PART_CLOSING_PAGE,
    PART_CERTIFICATE_PAGE,
    PART_PAGE_BACKGROUND, /* which a template need not have */
    PART_COVER_FRONT,
    PART_COVER_TITLES,
    PART_COVER_BACK,
    /* A template need not have these other designs. */
    PART_COVER_BANNER,
    PART_COVER_POSTER,
    PART_COVER_SCENE,
    PART_COVER_SCENE_BACK,
    PART_COUNT
} Part;
const char *part_choices(int index);

typedef struct {
    double top, bottom, inner, outer;
} Margins;

static inline Box box_within_margins(Box trim, Margins margins, bool left_hand) {
    double left = left_hand ? margins.outer : margins.inner;
    double right = left_hand ? margins.inner : margins.outer;
    return (Box){trim.left + left, trim.top + margins.top, trim.right - right, trim.bottom - margins.bottom};
}

typedef struct {
    Margins margins;
    double gap;        /* between the pieces on a page */
    double least_zoom; /* the margins shrink with the page no further than this */
    double least_type; /* that its readers should be given */
    bool cut_lines;
    double wall_weight, least_wall;
    bool dashed_solution;
    Color wall_color, answer_wall_color, solution_color, marker_color;
    Style marker_style, spine_style;
    Color cover_color, cover_accent;
    Color new_cover_color, new_cover_accent; /* that it names for a cover which its base designed */
    bool has_own_pattern_color;
    Element cover_pattern;
    Element *parts[PART_COUNT];
} Template;

/* `font` replaces all of the template's fonts, unless it is NULL. The files and the pictures must outlive the
 * Template. */
Template *template_read(const TemplateFiles *files, const Node *font, const Words *words,
                        Typesetter *typesetter, PictureLoader pictures, Report *report);
void template_free(Template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Template, template_free)

/* A page design, read from YAML. docs/templates.md gives the format. */
#pragma once

#include "base/document.h"
#include "book/element.h"
#include "book/words.h"

typedef enum {
    PART_TITLE_PAGE,
    PART_DIVIDER,
    PART_PUZZLE_PAGE,
    PART_SHARED_PAGE,
    PART_PUZZLE,
    PART_ANSWER_PAGE,
    PART_ANSWER,
    PART_COUNT
} Part;
const char *part_choices(int index);

typedef struct {
    double top, bottom, inner, outer;
} Margins;

/* The files of a template: its own, then the one that it is based on, and so on. */
typedef GPtrArray TemplateFiles;

typedef struct {
    Margins margins;
    double gap; /* between the pieces on a page */
    double wall_weight, least_zoom;
    bool cut_lines, dashed_solution;
    Color wall_color, solution_color, marker_color;
    Style marker_style;
    Element *parts[PART_COUNT];
} Template;

const char *template_choices(int index);
/* `name` is a built-in template or a file; NULL for the classic one. */
TemplateFiles *template_open(const Node *name, Report *report);
/* The config keys that one of the files sets defaults for, or NULL. */
const Node *template_defaults(const TemplateFiles *files, guint index);

/* `font` replaces all of the template's fonts, unless it is NULL. The files must outlive the Template. */
Template *template_read(const TemplateFiles *files, const Node *font, const Words *words,
                        Typesetter *typesetter, Report *report);
void template_free(Template *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Template, template_free)

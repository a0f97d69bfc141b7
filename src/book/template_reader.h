/* The state of reading a template, and the looking up of its named colours, fonts, styles and parts. */
#pragma once

#include "book/element.h"
#include "book/template_files.h"
#include "words/words.h"

typedef struct {
    const TemplateFiles *files;
    const Node *font; /* replaces all of the template's fonts; may be NULL */
    const Words *words;
    Typesetter *typesetter;
    PictureLoader pictures;
    Report *report;
    GHashTable *families; /* by the Node that names each, so that a font is looked for once */
    GHashTable *included; /* the Nodes of the parts that others include */
    int element_count;
    bool is_over_limit;
} TemplateReader;

/* What a name stands for in a section. NULL, with a report, if it is not defined. */
const Node *template_resolve(TemplateReader *reader, const char *section, const Node *name);
/* Each leaves its result alone if `name` is NULL. */
void template_color(TemplateReader *reader, const Node *name, Color *color);
void template_style(TemplateReader *reader, const Node *name, Style *style);
/* The cover's `color` or `accent` as its design has it, before any recolouring; or NULL. */
const Node *template_designed_color(const TemplateFiles *files, const char *key);
